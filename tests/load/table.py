"""One room of the benchmark: six seats, a match of three rounds, and what was measured in it."""

import asyncio
import time
from collections import Counter
from functools import cache
from random import Random

from game.rules.options import CLASSIC_CATEGORIES
from tests.load.robot import Robot
from tests.support import audit
from wordlists.shipped import DATA_DIR, read_entries

ROUNDS = 3
SEATS = 6
BALLOTS = 6
STOP_AFTER = (30, 45)
# Phases that end by the clock in this workload. The others end on someone's command.
TIMED = ("reel", "writing", "scores")
# Commands that crossed a change of phase, which the page does not show either.
HARMLESS = ("stale", "out_of_phase", "sheet_locked")


@cache
def words_by_letter(category):
    """Listed words of about seven letters."""
    words = {}
    for entry in read_entries(DATA_DIR / "en" / f"{category}.tsv"):
        if entry.word.isascii() and entry.word.isalpha() and 6 <= len(entry.word) <= 8:
            words.setdefault(entry.word[0].upper(), []).append(entry.word)
    return words


class Table:
    def __init__(self, number, host_cookies, urls, tally, pace):
        self.number, self.tally, self.pace, self.rng = number, tally, pace, Random(number)
        self.bots = 2 if number % 5 == 4 else 0
        source = f"127.1.{number // 250}.{number % 250 + 1}"
        url = urls[number % len(urls)]  # One web process for a room, as docs/nginx.conf has it.
        self.robots = [Robot(url, source, self) for _ in range(SEATS - self.bots)]
        self.host = self.robots[0]
        self.host.http.cookies.update(host_cookies)
        self.round, self._deadlines, self._stop = 0, {}, None

    async def play(self):
        await self.host.create_room()
        self.tally.rooms_opened += 1
        for robot in self.robots[1:]:
            await robot.join(self.host.code)
        for _ in range(self.bots):
            await self.host.send("add_bot", level="easy")
        await self.host.send("options", rounds=ROUNDS, skip_hard_letters=True)
        await self.host.send("start")
        for self.round in range(1, ROUNDS + 1):
            await self._play_round()
        await asyncio.gather(*(robot.reach("finished") for robot in self.robots))
        await asyncio.gather(*(robot.close() for robot in self.robots))

    def sheet_for(self, robot):
        """The first words of each sheet are unlisted, so that the room has six ballots."""
        letter, place = robot.pulse["letter"], self.robots.index(robot)
        unlisted = len(range(place, BALLOTS, len(self.robots)))
        return [
            letter + "".join(self.rng.choices("qxzjkv", k=6))
            if column < unlisted
            else self.rng.choice(words_by_letter(category)[letter])
            for column, category in enumerate(CLASSIC_CATEGORIES)
        ]

    def note_clock(self, before, moment, clock):
        """A pulse gives the time left, so the quickest of a phase's pulses dates its deadline."""
        now = time.time()
        if before != moment and before in self._deadlines and before[1] in TIMED:
            self.tally.timers.append(max(0, now - self._deadlines[before]))
        if clock:
            deadline = now + clock["left"]
            self._deadlines[moment] = min(deadline, self._deadlines.get(moment, deadline))

    def hear_stop(self, robot):
        sent_at, untold = self._stop
        if robot in untold:
            untold.remove(robot)
            if not untold:
                self.tally.stops.append(time.time() - sent_at)

    def audit(self, site):
        boxes = audit.stored_boxes(site, self.host.code)
        sheets, totals = audit.stored_sheets(boxes), audit.recomputed_totals(boxes)
        voted = Counter(box.round for box in boxes if box.votes)
        if any(voted[round] < BALLOTS for round in range(1, ROUNDS + 1)):
            self.tally.errors.append(f"Room {self.host.code} voted on too few answers: {voted}")
        for robot in self.robots:
            for round in range(1, ROUNDS + 1):
                typed = robot.typed.get(round, [None] * 5)
                stored = sheets.get((round, robot.seat), [""] * 5)
                self.tally.lost_answers += sum(a != b for a, b in zip(typed, stored, strict=True))
            shown, stored = robot.shown_totals, audit.stored_totals(boxes)
            if not shown == stored == totals:
                self.tally.errors.append(f"Shown {shown} and stored {stored}, for {totals}")
            self.tally.errors += [r for r in robot.refusals if r not in HARMLESS]

    async def _play_round(self):
        await self.host.reach("writing")
        await asyncio.sleep(self.rng.uniform(*STOP_AFTER) * self.pace)
        stopper = self.rng.choice([r for r in self.robots if r.socket.state.name == "OPEN"])
        self._stop = time.time(), set(self.robots) - {stopper}
        stopper.press_stop()
        await self.host.reach("scores", seconds=60)
        self.tally.rounds += 1
