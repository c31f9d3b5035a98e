"""All that the rules know of anything outside the room."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Protocol

from game.rules.claim import Ruling
from game.rules.options import Options
from game.rules.rarity import Usage
from game.rules.seat import PlayerId
from game.rules.sheet import Answer, Entry, Fault, Sheet


class Referee(Protocol):
    """The alphabet and the word lists."""

    def letter_stock(self, options: Options) -> Mapping[str, Mapping[str, int]]:
        """For each letter that can be drawn, how many everyday words each category has.

        With `Options.fresh`, it covers every category that a round may draw.
        """

    def overlap(self, category: str, other: str) -> bool:
        """Whether one holds the other's words, as Animal holds those of Bird."""

    def everyday_words(self, options: Options, letter: str) -> Mapping[str, Sequence[str]]:
        """The words that bots may write in each category, most familiar first."""

    def bot_names(self, options: Options) -> Sequence[str]:
        """In the word language, and more of them than a six-seat room can need."""

    def faults(self, options: Options, letter: str, words: Sequence[str]) -> list[Fault]:
        """Found without the lists, or STOP would tell a player which words are listed."""

    def check(self, options: Options, letter: str, sheets: Sequence[Sequence[str]]) -> list[Sheet]:
        """The facts about every box of these sheets."""

    def rule(self, options: Options, letter: str, entries: Sequence[Entry]) -> list[Ruling]:
        """The built-in judge's, at once. With no table to ask, it is unsure only where any word
        might fit.
        """

    def usage(
        self, options: Options, letter: str, day: int | None, sheet: Sequence[Answer]
    ) -> list[Usage]:
        """How usual each answer is in the lists, and on that day's sheets so far."""

    def mask(self, options: Options, sheets: Sequence[Sheet]) -> list[Sheet]:
        """The same sheets, fit to be shown to strangers."""

    def is_offensive(self, options: Options, name: str) -> bool:
        """Quick the second time, since a filtered room asks it of every name at every move."""


@dataclass(frozen=True, slots=True)
class AiJudge:
    name: str
    languages: tuple[str, ...]
    """The word languages in which it rules."""
    accepts_in: tuple[str, ...]
    """Those of them in which it may find an answer valid. In the rest it only rejects."""


@dataclass(frozen=True, slots=True)
class World:
    now: float
    rng: Random
    heard: Mapping[PlayerId, float]
    """When each person was last heard from."""
    referee: Referee
    collect_sheets: Callable[[], Mapping[PlayerId, Sequence[str]]]
    """People's final words. Called once a round, when writing is over."""
    time_scale: float = 1.0
    outage_at: float = 0.0
    """When the server last failed, so that it could not have heard from anyone."""
    ai_judge: AiJudge | None = None

    def after(self, seconds: float) -> float:
        return self.now + seconds * self.time_scale
