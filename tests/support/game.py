"""A room on a clock that the test turns, with no database."""

from contextlib import suppress
from random import Random
from string import ascii_uppercase

import pytest

from game.rules import lobby, seating, vote, writing
from game.rules.advance import advance, next_due
from game.rules.match import Phase
from game.rules.options import Options
from game.rules.refusal import Refusal
from game.rules.sheet import Answer
from game.rules.world import World
from wordlists.alphabets import ENGLISH

A, B, C, D, E = range(101, 106)
NAMES = dict(zip((A, B, C, D, E), "ABCDE", strict=True))


def answer(text, letter):
    """Every word is listed, unless it ends in a question mark."""
    return Answer(
        text,
        ENGLISH.key(text) + "?" * text.endswith("?"),
        ENGLISH.initial(text) == letter,
        ENGLISH.is_plausible(text, letter),
        listed=bool(text) and not text.endswith("?"),
    )


class Referee:
    def __init__(self, stock=None):
        self.stock = stock

    def letter_stock(self, options):
        return self.stock or dict.fromkeys(ascii_uppercase, dict.fromkeys(options.categories, 10))

    def everyday_words(self, options, letter):
        return {c: [f"{letter}botword{c}{n}" for n in range(10)] for c in options.categories}

    def check(self, options, letter, sheets):
        return [tuple(answer(text, letter) for text in sheet) for sheet in sheets]


class Game:
    """A hosts. Everyone who is `online` keeps being heard from, and hands in unless `slow`."""

    def __init__(self, *guests, bots=(), capacity=4, seed=0, referee=None, **options):
        self.now, self.rng, self.referee = 1000.0, Random(seed), referee or Referee()
        self.online, self.heard, self.drafts, self.scored = {A}, {A: self.now}, {}, {}
        self.slow, self.outage = set(), 0.0
        self.room = lobby.open_room(capacity, Options(**options), self.referee, A, "A")
        for guest in guests:
            self.arrive(guest)
        for level in bots:
            self.play(lobby.add_bot(self.room, A, level))

    @property
    def world(self):
        return World(self.now, self.rng, self.heard, self.referee, self._sheets, 1, self.outage)

    @property
    def phase(self):
        return self.room.phase

    @property
    def left(self):
        return self.room.current.deadline - self.now

    @property
    def host(self):
        return next((s.player for s in self.room.seats if s.id == self.room.host), None)

    def seat(self, player):
        return self.room.seat_of(player)

    def total(self, player):
        return self.room.current.totals.get(self.seat(player).id, 0)

    def play(self, room):
        turn, self.room = self.room.turn, advance(room, self.world)
        if self.room.turn != turn:
            self.drafts = {}
        if self.room.match and self.room.round.scores:
            self.scored[self.room.turn] = self.room.round.scores
        if self.phase is Phase.PENS_DOWN and not self.room.closed:
            for player in sorted(self.online - self.slow):
                with suppress(Refusal):
                    return self.hand_in(player)
        return self

    def jump(self, seconds):
        """One late wake-up, as after an outage."""
        self.now += seconds
        return self.play(self.room)

    def wait(self, seconds):
        """Time passes, and the room is woken only when it asked to be."""
        end = self.now + seconds
        while self.now < end and not self.room.closed:
            due = next_due(self.room, self.world)
            self.now = min(due, end)
            self.heard.update(dict.fromkeys(self.online, self.now))
            if due <= end:
                self.play(self.room)
        return self

    def until(self, phase):
        for _ in range(2000):
            if self.phase is phase:
                return self
            self.wait(next_due(self.room, self.world) - self.now)
        raise AssertionError(f"Stuck in {self.phase}")

    def arrive(self, player, name=None):
        self.online.add(player)
        self.heard[player] = self.now
        return self.play(seating.arrive(self.room, player, name or NAMES[player]))

    def lag(self, *players):
        self.slow |= set(players)
        return self

    def drop(self, *players):
        self.online -= set(players)
        return self

    def leave(self, player):
        return self.drop(player).play(seating.leave(self.room, player))

    def start(self, player=A):
        return self.play(lobby.start(self.room, self.world, player))

    def writing(self):
        return self.start().until(Phase.WRITING)

    def write(self, player, *words):
        """A word that begins with "*" begins with the round's letter."""
        words = [word.replace("*", self.room.round.letter) for word in words]
        self.drafts[player] = words + [""] * (len(self.room.options.categories) - len(words))
        return self

    def stop(self, player, filled=1):
        return self.play(writing.stop(self.room, self.world, player, filled))

    def hand_in(self, player):
        return self.play(writing.hand_in(self.room, self.world, player))

    def vote(self, player, up, ballot=0):
        return self.play(vote.cast(self.room, player, ballot, up))

    def _sheets(self):
        blank = [""] * len(self.room.options.categories)
        return {seat.player: self.drafts.get(seat.player, blank) for seat in self.room.seats}


def refused(reason):
    return pytest.raises(Refusal, check=lambda refusal: refusal.reason is reason)
