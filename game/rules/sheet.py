"""A sheet once writing is over: its answers, and what they scored."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import TypeAlias, TypeVar

from game.rules.seat import SeatId


class Verdict(StrEnum):
    BLANK = auto()
    WRONG_LETTER = auto()
    LISTED = auto()
    VOTED_IN = auto()
    VOTED_OUT = auto()
    UNCHALLENGED = auto()
    GIVEN_UP = auto()
    STRUCK = auto()
    JUDGED_VALID = auto()
    JUDGED_INVALID = auto()
    JUDGED_UNSURE = auto()
    UNJUDGED = auto()
    """The judge failed, or took too long."""
    REPEATED = auto()
    """The word has already been accepted in an earlier box of the sheet."""
    MISSPELT = auto()
    FOREIGN = auto()
    FILTERED = auto()
    HOST_ACCEPTED = auto()
    HOST_REJECTED = auto()

    @property
    def is_accepted(self) -> bool:
        return self in ACCEPTED


ACCEPTED = frozenset(
    {
        Verdict.LISTED,
        Verdict.VOTED_IN,
        Verdict.UNCHALLENGED,
        Verdict.JUDGED_VALID,
        Verdict.JUDGED_UNSURE,
        Verdict.UNJUDGED,
        Verdict.HOST_ACCEPTED,
    }
)


@dataclass(frozen=True, slots=True)
class Answer:
    """One box, with what the alphabet and the word list said of it when writing closed."""

    text: str = ""
    key: str = ""
    """Equal for answers that count as the same."""
    starts: bool = False
    plausible: bool = False
    listed: bool = False
    meant: str = ""
    """The word that it seems to misspell."""
    meant_key: str = ""
    """That word's key, in the categories where another spelling is not another answer."""
    doubted: bool = False
    """The built-in judge finds it invalid, or cannot tell and knows no such word."""
    unmasked: str = ""
    """What was written, if `text` is a mask over something offensive. No screen shows it."""
    rank: int | None = None
    """Its place among the category's everyday words, commonest first, if it is one."""
    further_words: int = 0
    """Under `Options.alliteration`, how many words after the first start with the letter."""
    common_keys: tuple[str, ...] = ()
    """Under `Options.one_box_a_word`, keys that do not depend on any list."""
    flaw: Verdict | None = None
    """Why it is out with no review: strict spelling, the family filter, or a recorded verdict."""
    worth: int = 0
    """Its points by rarity, on a sheet that has no rival to be compared with."""

    @property
    def is_eligible(self) -> bool:
        return self.starts and self.flaw is None

    @property
    def spelling(self) -> str:
        """Equal for answers that differ only in case."""
        return self.written.casefold()

    @property
    def written(self) -> str:
        return self.unmasked or self.text

    @property
    def counts_as(self) -> str:
        """The key that it scores under, so that a misspelling never makes it unique."""
        return self.meant_key or self.key


Sheet: TypeAlias = tuple[Answer, ...]


class Fault(StrEnum):
    """What can be said against a box while it is being written, without any list."""

    NONE = ""
    UNFINISHED = auto()
    WRONG_LETTER = auto()
    NO_WORD = auto()
    REPEATED = auto()


class Guess(StrEnum):
    """The author's reply, when their answer is taken for a misspelling of a rival's."""

    NONE = ""
    OPEN = auto()
    CONFIRMED = auto()
    DECLINED = auto()


@dataclass(frozen=True, slots=True)
class Entry:
    """An answer with everyone who wrote it, since the same answer gets one review."""

    column: int
    answer: Answer
    authors: tuple[SeatId, ...]
    """Empty if a late sheet replaced the answer. The entry stays, as moves refer to it by index."""
    guess: Guess = field(default=Guess.NONE, kw_only=True)

    def is_on(self, author: SeatId, column: int) -> bool:
        return column == self.column and author in self.authors


Place: TypeAlias = tuple[SeatId, int]
"""A box, by its author and its column."""

AnyEntry = TypeVar("AnyEntry", bound=Entry)


def by_box(entries: Iterable[AnyEntry]) -> dict[Place, AnyEntry]:
    return {(author, entry.column): entry for entry in entries for author in entry.authors}


@dataclass(frozen=True, slots=True)
class Mark:
    verdict: Verdict
    points: int
    bonus: int = 0
    """The part of `points` that is for further words."""
    hearts: int = 0

    @property
    def base(self) -> int:
        return self.points - self.bonus


@dataclass(frozen=True, slots=True)
class Score:
    marks: tuple[Mark, ...] = ()
    bonus: int = 0
    penalty: int = 0

    @property
    def total(self) -> int:
        return sum(mark.points for mark in self.marks) + self.bonus - self.penalty
