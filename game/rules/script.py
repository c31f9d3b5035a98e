"""What is fixed beforehand when one person plays alone: the rounds, and any rival's sheets."""

from dataclasses import dataclass
from enum import StrEnum, auto

from game.rules.match import Upcoming
from game.rules.sheet import Verdict


class Solo(StrEnum):
    DAILY = auto()
    PRACTICE = auto()
    DUEL = auto()
    """Against a recording. Players know it as a challenge, which in the code is of a word."""


BY_RARITY = (Solo.DAILY, Solo.PRACTICE)


@dataclass(frozen=True, slots=True)
class Recording:
    """A sheet as someone once played it."""

    words: tuple[str, ...]
    verdicts: tuple[Verdict, ...]
    pace: tuple[float, ...]
    """The seconds after which one box was filled, then two, and so on."""


@dataclass(frozen=True, slots=True)
class Script:
    kind: Solo
    rounds: tuple[Upcoming, ...]
    recordings: tuple[Recording, ...] = ()
    """In a duel, one for each round."""
    day: int | None = None
    """The id of a daily sheet's day."""
