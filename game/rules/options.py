"""What a room plays. A rule set is a value of `Options`, and the defaults are Classic."""

from dataclasses import dataclass
from enum import StrEnum, auto

from game.rules.refusal import Reason, require

CLASSIC_CATEGORIES = ("name", "city", "animal", "plant", "object")
CLASSIC_ROUNDS = (3, 5, 8)
CLASSIC_SECONDS = (45, 60, 90)


class StopRule(StrEnum):
    COUNTDOWN = auto()
    FULL_TIME = auto()


class Points(StrEnum):
    CLASSIC = auto()
    STOP = auto()


@dataclass(frozen=True, slots=True)
class Options:
    language: str = "en"
    """The language of the words, whatever language each player reads the page in."""
    categories: tuple[str, ...] = CLASSIC_CATEGORIES
    rounds: int = 5
    seconds: int = 60
    skip_hard_letters: bool = False
    stop_rule: StopRule = StopRule.COUNTDOWN
    points: Points = Points.CLASSIC


def require_classic(options: Options) -> None:
    require(
        options.categories == CLASSIC_CATEGORIES
        and options.rounds in CLASSIC_ROUNDS
        and options.seconds in CLASSIC_SECONDS
        and options.points is Points.CLASSIC,
        Reason.NO_SUCH_OPTION,
    )
