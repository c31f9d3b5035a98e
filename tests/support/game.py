"""A room on a clock that the test turns, with no database."""

from contextlib import suppress
from dataclasses import asdict, replace
from itertools import chain, repeat
from random import Random
from string import ascii_uppercase

import pytest

from game.rules import (
    advice,
    challenge,
    guesses,
    judging,
    last_word,
    late_sheets,
    lobby,
    reveal,
    rule_sets,
    seating,
    timing,
    vote,
    writing,
)
from game.rules.advance import advance, next_due
from game.rules.claim import Ruling
from game.rules.match import Phase
from game.rules.options import Options, RuleSet
from game.rules.refusal import Refusal
from game.rules.sheet import Answer, Fault, Verdict
from game.rules.world import AiJudge, World
from wordlists.languages.alphabets import ENGLISH, is_word_like

A, B, C, D, E = range(101, 106)
NAMES = dict(zip((A, B, C, D, E), "ABCDE", strict=True))
STOP = asdict(rule_sets.switch(Options(), RuleSet.STOP))
PARTY = asdict(replace(rule_sets.switch(Options(), RuleSet.PARTY), fresh=""))
AI = AiJudge("small", ("en", "fr"), accepts_in=("en",))


def answer(text, letter):
    """Every word is listed, unless it ends in a question mark.

    "Bat~t?" misspells "Bat", and the built-in judge doubts "Bzz!?". The filter hid "B#?".
    """
    return Answer(
        text,
        ENGLISH.key(text) + "?" * text.endswith("?"),
        ENGLISH.initial(text) == letter,
        ENGLISH.initial(text) == letter and is_word_like(ENGLISH.key(text)),
        listed=bool(text) and not text.endswith("?"),
        meant=text.partition("~")[0] if "~" in text else "",
        meant_key=ENGLISH.key(text.partition("~")[0]) if "~" in text else "",
        doubted="!" in text,
        unmasked=text if "#" in text else "",
    )


class Referee:
    def __init__(self, stock=None):
        self.stock = stock

    def letter_stock(self, options):
        return self.stock or dict.fromkeys(
            ascii_uppercase, dict.fromkeys(filter(None, options.lists), 10)
        )

    def overlap(self, category, other):
        return category[0] == other[0]

    def everyday_words(self, options, letter):
        return {c: [f"{letter}botword{c}{n}" for n in range(10)] for c in options.lists if c}

    def bot_names(self, options):
        return ["Quill", "Blot", "Inky", "Nib", "Doodle", "Smudge"]

    def faults(self, options, letter, words):
        return [Fault.NONE if answer(w, letter).plausible else Fault.UNFINISHED for w in words]

    def check(self, options, letter, sheets):
        def under_options(answer):
            further = sum(word[0].upper() == letter for word in answer.text.split()[1:])
            flaw = Verdict.MISSPELT if options.strict_spelling and answer.meant else None
            return replace(answer, further_words=further * options.alliteration, flaw=flaw)

        return [tuple(under_options(answer(text, letter)) for text in sheet) for sheet in sheets]

    def mask(self, options, sheets):
        return sheets

    def is_offensive(self, options, name):
        return "rude" in name


class Game:
    """A hosts. Everyone who is `online` keeps being heard from, and hands in unless `slow`."""

    def __init__(self, *guests, bots=(), capacity=4, seed=0, referee=None, ai=None, **options):
        self.now, self.rng, self.referee = 1000.0, Random(seed), referee or Referee()
        self.online, self.heard, self.drafts, self.scored = {A}, {A: self.now}, {}, {}
        self.slow, self.outage, self.ai = set(), 0.0, ai
        self.room = lobby.open_room(capacity, Options(**options), self.referee, A, "A")
        for guest in guests:
            self.arrive(guest)
        for level in bots:
            self.play(lobby.add_bot(self.room, self.world, A, level))

    @property
    def world(self):
        return World(
            self.now, self.rng, self.heard, self.referee, self._sheets, 1, self.outage, self.ai
        )

    @property
    def due(self):
        """When the sweep would wake the room: as it asks, or when someone has fallen silent."""
        silences = (heard + timing.AWAY_AFTER for heard in self.heard.values())
        return min([next_due(self.room, self.world), *(at for at in silences if at > self.now)])

    @property
    def phase(self):
        return self.room.phase

    @property
    def letter(self):
        return self.room.round.letter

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
            due = self.due
            self.now = min(due, end)
            self.heard.update(dict.fromkeys(self.online, self.now))
            if due <= end:
                self.play(self.room)
        return self

    def until(self, phase):
        for _ in range(2000):
            if self.phase is phase:
                return self
            self.wait(self.due - self.now)
        raise AssertionError(f"Stuck in {self.phase}")

    def arrive(self, player, name=None):
        self.online.add(player)
        self.heard[player] = self.now
        return self.play(seating.arrive(self.room, player, name or NAMES.get(player, f"P{player}")))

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

    def stop(self, player, words=None):
        words = self.drafts.get(player, ["word"]) if words is None else words
        return self.play(writing.stop(self.room, self.world, player, words))

    def hand_in(self, player):
        return self.play(writing.hand_in(self.room, self.world, player))

    def hand_in_late(self, player, *words):
        self.arrive(player).write(player, *words)
        return self.play(late_sheets.hand_in(self.room, self.world, player, self.drafts[player]))

    def vote(self, player, up, ballot=0):
        return self.play(vote.cast(self.room, player, ballot, up))

    def claim(self, word):
        """The number of the answer under review."""
        texts = [claim.answer.text for claim in self.room.round.claims]
        return word if isinstance(word, int) else texts.index(word.replace("*", self.letter))

    def challenge(self, player, word=0, on=True):
        return self.play(challenge.challenge(self.room, player, self.claim(word), on))

    def give_up(self, player, word=0):
        return self.play(challenge.give_up(self.room, player, self.claim(word)))

    def reply_to_guess(self, player, is_same, entry=0):
        return self.play(guesses.reply(self.room, self.world, player, entry, is_same))

    def done(self, *players):
        for player in players:
            if showing := self.room.reveal:
                self.play(reveal.say_done(self.room, player, showing.step, True))
            else:
                self.play(challenge.say_done(self.room, player, True))
        return self

    def ballot(self, word):
        """The number of an answer in the category that is on show."""
        if isinstance(word, int):
            return word
        boxes = [(ballot.column, ballot.answer.text) for ballot in self.room.round.ballots]
        return boxes.index((self.room.reveal.column, word.replace("*", self.letter)))

    def object(self, player, word, on=True):
        return self.play(reveal.object_to(self.room, player, self.ballot(word), on))

    def heart(self, player, word, on=True):
        return self.play(reveal.give_heart(self.room, player, self.ballot(word), on))

    def pair(self, player, word, other, on=True):
        return self.play(reveal.pair(self.room, player, self.ballot(word), self.ballot(other), on))

    def go_on(self, player=A):
        return self.play(reveal.go_on(self.room, self.world, player, self._step))

    def go_back(self, player=A):
        return self.play(reveal.go_back(self.room, self.world, player, self._step))

    @property
    def _step(self):
        return self.room.reveal.step if self.room.reveal else 0

    def amend(self, action, column, author, other=None, host=A):
        seats = (getattr(self.seat(each), "id", None) for each in (author, other or author))
        return self.play(last_word.amend(self.room, self.world, host, action, column, *seats))

    def sheets(self, *sheets):
        """Start, and write one sheet for each person in turn."""
        self.writing()
        for seat, words in zip(self.room.people, sheets, strict=False):
            self.write(seat.player, *words)
        return self

    def points(self, player):
        return [points for _, points in self.marks(player)]

    def rule(self, *findings, ground="model", detail="Just so"):
        rulings = [Ruling(finding, ground, detail) for finding in findings]
        by_number = dict(
            zip(judging.disputes(self.room), chain(rulings, repeat(None)), strict=False)
        )
        return self.play(judging.deliver(self.room, self.world, by_number))

    def advise(self, *findings, is_final=True):
        return self.play(advice.deliver(self.room, dict(enumerate(findings)), is_final=is_final))

    def propose(self, column, *words):
        words = [word.replace("*", self.letter) for word in words]
        return self.play(writing.take_proposals(self.room, self.world, column, words))

    def marks(self, player):
        score = self.room.round.scores[self.seat(player).id]
        return [(mark.verdict, mark.points) for mark in score.marks]

    def _sheets(self):
        blank = [""] * len(self.room.options.categories)
        return {seat.player: self.drafts.get(seat.player, blank) for seat in self.room.seats}


def crowd(size, **options):
    """Its players are A, A + 1, and so on."""
    return Game(*range(A + 1, A + size), capacity=30, **options)


def refused(reason):
    return pytest.raises(Refusal, check=lambda refusal: refusal.reason is reason)
