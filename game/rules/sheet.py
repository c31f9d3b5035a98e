"""A sheet once writing is over: its answers, and what they scored."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import TypeAlias


@dataclass(frozen=True, slots=True)
class Answer:
    """One box, with what the alphabet and the word list said of it when writing closed."""

    text: str = ""
    key: str = ""
    """Equal for answers that count as the same."""
    starts: bool = False
    plausible: bool = False
    listed: bool = False


Sheet: TypeAlias = tuple[Answer, ...]


class Verdict(StrEnum):
    BLANK = auto()
    WRONG_LETTER = auto()
    LISTED = auto()
    VOTED_IN = auto()
    VOTED_OUT = auto()

    @property
    def is_accepted(self) -> bool:
        return self in (Verdict.LISTED, Verdict.VOTED_IN)


@dataclass(frozen=True, slots=True)
class Mark:
    verdict: Verdict
    points: int


@dataclass(frozen=True, slots=True)
class Score:
    marks: tuple[Mark, ...]
    bonus: int = 0

    @property
    def total(self) -> int:
        return sum(mark.points for mark in self.marks) + self.bonus
