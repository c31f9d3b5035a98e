"""A player of the benchmark. It sends what the page's scripts would, at a person's pace."""

import asyncio
import json
import re
import time
from contextlib import suppress

import websockets

from tests.support.client import Client

KEY_SECONDS = 0.25
THINKING = (2.0, 6.5)
VOTING = (0.5, 2.0)
READING = (3.0, 9.0)
RECONNECTING_SHARE = 1 / 20
# As in static/js/room: sheet.js, connection.js and moves.js.
DEBOUNCE, LONGEST_WAIT, RETRY, RESEND_AFTER = 0.4, 2.0, 1.0, 2.0
TIMED_MOVES = ("vote", "challenge", "object", "heart", "seen")
NO_CONNECTION = (OSError, websockets.WebSocketException)


class Robot(Client):
    def __init__(self, url, source, table):
        super().__init__(url, source)
        self.table = table
        self.typed, self.confirmed, self.shown_totals = {}, {}, {}
        """By round, what stood on the sheet and what the server last said it had. Then by seat."""
        self.seat = None
        """In the match. One who is long away after it comes back to another."""
        self._moment = self._activity = self._handed_in = None
        self._words, self._entries, self._drafts_sent, self._unanswered = [], [], {}, {}
        self._tasks, self._moves, self._is_leaving = set(), 0, False
        self._debounce = self._longest_wait = self._step = None
        self._on_show = {}

    async def close(self):
        self._is_leaving = True
        self._do(None)
        await super().close()

    async def open_socket(self):
        socket = await super().open_socket()
        self._frames_sent = []
        self.table.tally.traffic.append((time.time(), self._frames_sent))
        return socket

    async def say(self, frame):
        self._frames_sent.append((time.time(), frame))
        # The page, too, sends nothing while its socket is closed.
        with suppress(websockets.ConnectionClosed):
            await super().say(frame)

    async def send(self, type, **fields):
        """A move is kept, and sent again, until it is answered."""
        self._moves += 1
        move = {"type": type, "turn": self.pulse["turn"], **fields, "id": self._moves}
        if type != "add_bot":  # A second one would add another.
            self._unanswered[self._moves] = move, time.time()
        if self._is_welcome:
            await self.say(json.dumps(move))

    async def hear(self, frame):
        if frame.startswith("<"):
            self._read_html(frame)
        self.table.note_frame(frame)
        await super().hear(frame)
        self.frames.clear()

    async def take(self, message):
        await super().take(message)
        match message["type"]:
            case "pulse" | "change":
                await self._follow(self.pulse)
            case "saved":
                self._note_saved(message)
            case "ack" | "refused":
                self._settle(message)
            case "trouble":
                self._is_welcome = False
            case "welcome":
                await self._resend(older_than=0)
                await (self._hand_in() if self.pulse["pensDown"] else self._save_if_needed())
            case "ping" if self._is_welcome:
                await self._resend(older_than=RESEND_AFTER)

    async def hand_in_late(self):
        """`_hand_in` sees to it."""

    async def _read(self, socket):
        while not self._is_leaving:
            await super()._read(socket)
            self._is_welcome, socket = False, None
            while not (socket or self._is_leaving):
                await asyncio.sleep(0.1)  # As the page's probe of the server takes.
                try:
                    socket = self.socket = await self.open_socket()
                except NO_CONNECTION:
                    self.url = self.table.another_url()
                    await asyncio.sleep(RETRY)

    def _read_html(self, html):
        if cards := re.findall(r'data-seat="(\d+)" data-score="(-?\d+)"', html):
            self.shown_totals = {int(seat): int(total) for seat, total in cards}
        if 'class="entries' in html:
            buttons = r'<button[^>]* data-(?:up="true"|move="challenge")[^>]*"entry-(\d+)'
            self._entries = list(map(int, re.findall(buttons, html)))
        if 'id="reveal"' in html:
            words = re.findall(r'class="word( is-listed)?" data-entry="(\d+)"', html)
            self._on_show = {int(number): bool(listed) for listed, number in words}
        if ending := re.search(r'data-ended="(\w+)"', html):
            self._is_leaving = True
            self.refusals.append(ending[1])

    async def _follow(self, pulse):
        round, phase = moment = pulse["turn"][1], pulse["phase"]
        self.table.note_clock(self, (round, "pens_down") if pulse["pensDown"] else moment)
        if pulse["stop"]:
            self.table.hear_stop(self)
        if "totals" in pulse:  # A big room's cards are painted from the pulse.
            self.shown_totals = {
                seat: pulse["totals"].get(str(seat), 0) for seat in self.shown_totals
            }
        if (moment, pulse.get("step")) != (self._moment, self._step):
            self._moment, self._step = moment, pulse.get("step")
            self._do(None)
            if phase == "writing":
                self._words = self.typed[round] = self.table.blank
                self.seat, self.seq, self._drafts_sent = pulse["seat"], 0, {}
                self._do(self._write(self.table.sheet_for(self)))
            elif self._step:
                self._do(self._watch_reveal())
            elif phase == "review":
                self._do(self._vote() if pulse["ballots"] else self._challenge())
        if pulse["pensDown"]:
            await self._hand_in()

    async def _write(self, sheet):
        rng, stop_at = self.table.rng, self.table.stop_time(self)
        drops_at = rng.randrange(5) if rng.random() < RECONNECTING_SHARE else None
        with suppress(TimeoutError):
            # An instant STOP needs a full sheet.
            async with asyncio.timeout_at(stop_at if self.table.rules == "classic" else None):
                for column, word in enumerate(sheet):
                    await asyncio.sleep(rng.uniform(*THINKING) * self.table.pace)
                    if column == drops_at:
                        self._spawn(self.socket.close())
                    for letter in word:
                        self._type(column, letter)
                        await asyncio.sleep(KEY_SECONDS * self.table.pace)
        if stop_at:
            await asyncio.sleep(stop_at - asyncio.get_running_loop().time())
            self.table.note_stop(self)
            await self._send_sheet("stop")
        elif self.table.rules == "party":
            await self.send("ready")

    def _type(self, column, letter):
        self._words[column] += letter
        later = asyncio.get_running_loop().call_later
        if self._debounce:
            self._debounce.cancel()
        self._debounce = later(DEBOUNCE, self._save_soon)
        self._longest_wait = self._longest_wait or later(LONGEST_WAIT, self._save_soon)

    def _save_soon(self):
        self._spawn(self._save_if_needed())

    async def _save_if_needed(self):
        is_writing = self._moment[1] == "writing" and not self.pulse["pensDown"]
        if is_writing and self._words != self.confirmed.get(self._moment[0], self.table.blank):
            await self._send_sheet("draft")

    async def _hand_in(self):
        """Once at pens down, and once more if the server goes on without the sheet."""
        self._do(None)
        occasion = self._moment[0], self.pulse["isLate"]
        if self._is_welcome and not self.pulse["stopped"] and self._handed_in != occasion:
            self._handed_in = occasion
            await self._send_sheet("hand_in")

    async def _send_sheet(self, type):
        for timer in filter(None, (self._debounce, self._longest_wait)):
            timer.cancel()
        self._debounce = self._longest_wait = None
        self.seq += 1
        sheet = {"seq": self.seq, "words": list(self._words)}
        if type != "draft":
            await self.send(type, **sheet)
        elif self._is_welcome:
            self._drafts_sent[self.seq] = time.time()
            await self.say(json.dumps({"type": type, "turn": self.pulse["turn"], **sheet}))

    async def _vote(self):
        rng = self.table.rng
        for number in self._entries:
            await asyncio.sleep(rng.uniform(*VOTING) * self.table.pace)
            await self.send("vote", ballot=number, up=rng.random() < 0.6)

    async def _challenge(self):
        rng = self.table.rng
        for number in rng.sample(self._entries, min(1, len(self._entries))):
            await asyncio.sleep(rng.uniform(*READING) * self.table.pace)
            await self.send("challenge", claim=number)
        await asyncio.sleep(rng.uniform(*READING) * self.table.pace)
        await self.send("done")

    async def _watch_reveal(self):
        """Give a heart, object to up to three unlisted words, and be done."""
        rng, mine = self.table.rng, self.pulse["mine"]
        rivals = [number for number in self._on_show if number not in mine]
        moves = [("heart", number) for number in rng.sample(rivals, min(1, len(rivals)))]
        moves += [("object", number) for number in rivals if not self._on_show[number]][:3]
        for type, number in moves:
            await asyncio.sleep(rng.uniform(*VOTING) * self.table.pace)
            await self.send(type, ballot=number)
        if self._on_show:
            await asyncio.sleep(rng.uniform(*READING) * self.table.pace)
            await self.send("seen", step=self._step)

    def _note_saved(self, saved):
        self.confirmed[saved["turn"][1]] = saved["words"]
        if sent_at := self._drafts_sent.pop(saved["seq"], None):
            self.table.tally.commands.append(time.time() - sent_at)

    def _settle(self, answer):
        move, sent_at = self._unanswered.pop(answer["id"], (None, None))
        if move and move["type"] in TIMED_MOVES:
            self.table.tally.commands.append(time.time() - sent_at)
        if answer.get("reply"):
            self._note_saved(answer["reply"])

    async def _resend(self, older_than):
        moves = list(self._unanswered.values())
        if moves and time.time() - moves[0][1] >= older_than:
            for move, _ in moves:
                await self.say(json.dumps(move))

    def _do(self, activity):
        if self._activity:
            self._activity.cancel()
        self._activity = activity and self._spawn(activity)

    def _spawn(self, work):
        def count_error(task):
            self._tasks.discard(task)
            if not task.cancelled() and task.exception():
                self.table.tally.errors.append(repr(task.exception()))

        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(count_error)
        return task
