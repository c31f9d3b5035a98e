"""A player of the benchmark. It sends what the page's scripts would, at a person's pace."""

import asyncio
import re
import time
from contextlib import suppress

import websockets

from tests.support.client import Client

KEY_SECONDS = 0.25
THINKING = (2.0, 6.5)
VOTING = (0.5, 2.0)
RECONNECTING_SHARE = 1 / 20
# As in static/js/room/sheet.js.
DEBOUNCE, LONGEST_WAIT = 0.4, 2.0


class Robot(Client):
    def __init__(self, url, source, table):
        super().__init__(url, source)
        self.table = table
        self.typed = {}
        """What stood on the sheet when each round ended."""
        self.shown_totals = {}
        self._moment = self._activity = self._stop_heard = None
        self._words, self._ballots, self._unanswered = [], [], {}
        self._sending, self._moves = set(), 0
        self._debounce = self._longest_wait = None

    @property
    def seat(self):
        return self.pulse["seat"]

    async def hear(self, frame):
        await super().hear(frame)
        self.frames.clear()
        if frame.startswith("<"):
            self._read_html(frame)
        elif frame.startswith('{"type":"pulse"'):
            self._follow(self.pulse)
        elif frame.startswith('{"type":"saved"'):
            self._note_answer(("draft", self.saved["seq"]))

    async def open_socket(self):
        socket = await super().open_socket()
        self._frames_sent = []
        self.table.tally.traffic.append((time.time(), self._frames_sent))
        return socket

    async def say(self, frame):
        self._frames_sent.append((time.time(), frame))
        await super().say(frame)

    async def send(self, type, **fields):
        self._moves += 1
        await super().send(type, **fields, **{} if type == "draft" else {"id": self._moves})

    async def hand_in_late(self):
        self._send_sheet("hand_in")

    def press_stop(self):
        self._end_writing("stop")

    def _read_html(self, html):
        if cards := re.findall(r'data-seat="(\d+)" data-score="(-?\d+)"', html):
            self.shown_totals = {int(seat): int(total) for seat, total in cards}
        if 'class="ballot"' in html:
            thumbs = re.findall(r'<button[^>]* data-up="true"[^>]*"entry-(\d+)"', html)
            self._ballots = list(map(int, thumbs))
        if "called STOP" in html and self._stop_heard != self.table.round:
            self._stop_heard = self.table.round
            self.table.hear_stop(self)

    def _follow(self, pulse):
        moment = (pulse["turn"][1], "pens_down" if pulse["pensDown"] else pulse["phase"])
        self.table.note_clock(self._moment, moment, pulse["clock"])
        for number, ballot in enumerate(pulse.get("ballots", ())):
            if ballot["mine"] is not None:
                self._note_answer(("vote", number))
        if moment == self._moment:
            return
        if moment[1] == "scores":  # The last vote is answered by the score table.
            for command in [each for each in self._unanswered if each[0] == "vote"]:
                self._note_answer(command)
        self._moment = moment
        self._do(None)
        match moment[1]:
            case "writing":
                self._words, self.seq = [""] * 5, 0
                self._unanswered.clear()
                self._do(self._write(self.table.sheet_for(self)))
            case "pens_down" if not pulse["stopped"]:
                self._end_writing("hand_in")
            case "review":
                self._do(self._vote())

    async def _write(self, sheet):
        rng = self.table.rng
        drops_at = rng.randrange(5) if rng.random() < RECONNECTING_SHARE else None
        for column, word in enumerate(sheet):
            await asyncio.sleep(rng.uniform(*THINKING) * self.table.pace)
            if column == drops_at:
                await asyncio.shield(self._reconnect())
            for letter in word:
                self._type(column, letter)
                await asyncio.sleep(KEY_SECONDS * self.table.pace)

    async def _reconnect(self):
        await self.socket.close()
        self.socket = await self.open_socket()
        self.reader = asyncio.create_task(self._read(self.socket))
        self._send_sheet("draft")

    def _type(self, column, letter):
        self._words[column] += letter
        loop = asyncio.get_running_loop()
        if self._debounce:
            self._debounce.cancel()
        self._debounce = loop.call_later(DEBOUNCE, self._send_sheet, "draft")
        self._longest_wait = self._longest_wait or loop.call_later(
            LONGEST_WAIT, self._send_sheet, "draft"
        )

    def _end_writing(self, type):
        self._do(None)
        self.typed[self.pulse["turn"][1]] = [word.strip() for word in self._words]
        self._send_sheet(type)

    def _send_sheet(self, type):
        for timer in filter(None, (self._debounce, self._longest_wait)):
            timer.cancel()
        self._debounce = self._longest_wait = None
        self._unanswered[type, self.seq + 1] = time.time()
        self._spawn(self.send_sheet(type, list(self._words)))

    async def _vote(self):
        rng = self.table.rng
        for number in self._ballots:
            await asyncio.sleep(rng.uniform(*VOTING) * self.table.pace)
            self._unanswered["vote", number] = time.time()
            await self.send("vote", ballot=number, up=rng.random() < 0.6)

    def _note_answer(self, command):
        if sent_at := self._unanswered.pop(command, None):
            self.table.tally.commands.append(time.time() - sent_at)

    def _do(self, activity):
        if self._activity:
            self._activity.cancel()
        self._activity = activity and self._spawn(activity)

    def _spawn(self, work):
        async def counting_errors():
            try:
                # The page, too, sends nothing while its socket is closed.
                with suppress(websockets.ConnectionClosedOK):
                    await work
            except Exception as error:
                self.table.tally.errors.append(repr(error))

        task = asyncio.create_task(counting_errors())
        self._sending.add(task)
        task.add_done_callback(self._sending.discard)
        return task
