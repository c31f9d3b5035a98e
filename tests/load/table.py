"""One room of the benchmark: a match of three rounds, and what was measured in it."""

import asyncio
import math
import time
from functools import cache
from random import Random

from game.rules.options import CLASSIC_CATEGORIES
from tests.load.robot import Robot
from tests.support import audit
from wordlists.lists.shipped import DATA_DIR, read_entries

ROUNDS = 3
SEATS = 6
PARTY_CATEGORIES = (*CLASSIC_CATEGORIES, "food", "profession", "surname")
STOP_AFTER = (30, 45)
# Phases that end by the clock in this workload. The others end on someone's command.
TIMED = {"classic": ("reel", "writing", "scores"), "stop": ("reel", "scores")}
TIMED["party"] = TIMED["stop"]
# Commands that crossed a change of phase, which the page does not show either.
HARMLESS = ("stale", "out_of_phase", "sheet_locked", "settled")


@cache
def words_by_letter(category):
    """Listed words of about seven letters."""
    words = {}
    for entry in read_entries(DATA_DIR / "en" / f"{category}.tsv"):
        if entry.word.isascii() and entry.word.isalpha() and 6 <= len(entry.word) <= 8:
            words.setdefault(entry.word[0].upper(), []).append(entry.word)
    return words


def categories_for(rules):
    """Party's are fixed here, so that the robots know which lists to write from."""
    return PARTY_CATEGORIES if rules == "party" else CLASSIC_CATEGORIES


class Table:
    def __init__(self, number, host_cookies, urls, tally, pace, rules="classic", seats=SEATS):
        self.seats, self.categories = seats, categories_for(rules)
        self.number, self.tally, self.pace, self.rng = number, tally, pace, Random(number)
        self.urls, self.rules, self.bots = urls, rules, 2 if number % 5 == 4 else 0
        source = f"127.1.{number // 250 % 250}.{number % 250 + 1}"
        url = urls[number % len(urls)]  # One web process for a room, as docs/nginx.conf has it.
        self.robots = [Robot(url, source, self) for _ in range(seats - self.bots)]
        self.host = self.robots[0]
        self.host.http.cookies.update(host_cookies)
        self._stoppers = [self.rng.choice(self.robots) for _ in range(ROUNDS)]
        self._moments, self._deadlines, self._stop = {}, {}, (0, set())
        self._is_playing = False

    async def play(self):
        try:
            await self.gather()
            await self.play_match()
        finally:
            await self.leave()

    async def gather(self):
        await self.host.create_room()
        self.tally.rooms_opened += 1
        if self.seats > SEATS:
            await self.host.send("enlarge")
        for robot in self.robots[1:]:
            await robot.join(self.host.code)
        for _ in range(self.bots):
            await self.host.send("add_bot", level="easy")
        if self.rules == "classic":
            await self.host.send("options", rounds=ROUNDS, skip_hard_letters=True)
        else:
            options = {"rule_set": self.rules, "rounds": ROUNDS, "categories": self.categories}
            await self.host.send("options", **options, fresh="")
            have_words = set.intersection(*(set(words_by_letter(c)) for c in self.categories))
            await self.host.send("letters", on=False)
            await self.host.send("letters", on=True, letters="".join(sorted(have_words)))
        self._is_playing = True
        await self.host.send("start")
        await self.host.until(lambda: self.host.pulse["phase"] != "lobby", seconds=None)

    async def play_match(self):
        await asyncio.gather(*(robot.reach("finished", seconds=None) for robot in self.robots))
        self._is_playing = False
        self.tally.rounds += ROUNDS
        self.tally.rounds_without_bots += 0 if self.bots else ROUNDS

    async def leave(self):
        await asyncio.gather(*(robot.close() for robot in self.robots))

    def another_url(self):
        return self.rng.choice(self.urls)

    def sheet_for(self, robot):
        """One answer a seat is not listed: mashed keys, or in Stop a bluff."""
        letter, place = robot.pulse["letter"], self.robots.index(robot)
        lists = [words_by_letter(category)[letter] for category in self.categories]
        sheet = [self.rng.choice(words) for words in lists]
        for column in range(len(range(place, self.seats, len(self.robots)))):
            mashed = letter + "".join(self.rng.choices("qxzjkv", k=6))
            sheet[column] = mashed if self.rules != "stop" else self.rng.choice(lists[-1])
        return sheet

    def stop_time(self, robot):
        """By the event loop's clock, if it is this robot's turn to call STOP."""
        if self.rules != "party" and robot is self._stoppers[robot.pulse["turn"][1] - 1]:
            return asyncio.get_running_loop().time() + self.rng.uniform(*STOP_AFTER) * self.pace
        return None

    def note_stop(self, stopper):
        self._stop = time.time(), set(self.robots) - {stopper}

    def hear_stop(self, robot):
        sent_at, untold = self._stop
        if robot in untold:
            untold.remove(robot)
            if not untold:
                self.tally.stops.append(time.time() - sent_at)

    def note_clock(self, robot, moment):
        """A phase is held to its earliest deadline, so that a pause counts as a late timer."""
        before, self._moments[robot] = self._moments.get(robot), moment
        is_timed = before in self._deadlines and before[1] in TIMED[self.rules]
        if before != moment and is_timed:
            self.tally.timers.append(max(0, time.time() - self._deadlines[before]))
        if clock := robot.pulse["clock"]:
            self._deadlines[moment] = min(clock["until"], self._deadlines.get(moment, math.inf))

    def note_frame(self, frame):
        if self._is_playing and not self.bots:
            self.tally.bytes_sent["html" if frame.startswith("<") else "json"] += len(
                frame.encode()
            )

    @property
    def blank(self):
        return [""] * len(self.categories)

    def audit(self, site):
        """Count the typed answers that were not scored, and work out every total again."""
        boxes = audit.stored_boxes(site, self.host.code)
        sheets, totals = audit.stored_sheets(boxes), audit.recomputed_totals(boxes, self.rules)
        for robot in self.robots:
            for round in range(1, ROUNDS + 1):
                self._audit_sheet(robot, round, sheets.get((round, robot.seat), self.blank))
            shown, stored = robot.shown_totals, audit.stored_totals(boxes)
            if stored != totals or any(totals.get(seat, 0) != shown[seat] for seat in shown):
                self.tally.errors.append(f"Shown {shown} and stored {stored}, for {totals}")
                self.tally.evidence[self.host.code] = self.rules, boxes
            self.tally.errors += [r for r in robot.refusals if r not in HARMLESS]
        self.tally.disputes += sum(bool(box.votes or box.challengers) for box in boxes)

    def _audit_sheet(self, robot, round, stored):
        """Robots only ever add letters, so an older draft is a beginning of a newer one."""
        sheets = robot.typed.get(round, self.blank), robot.confirmed.get(round, self.blank), stored
        for typed, confirmed, scored in zip(*sheets, strict=True):
            self.tally.answers += bool(typed)
            self.tally.lost_answers += scored != typed
            if not (scored.startswith(confirmed) and typed.startswith(scored)):
                self.tally.errors.append(f"Typed {typed}, confirmed {confirmed}, scored {scored}")
