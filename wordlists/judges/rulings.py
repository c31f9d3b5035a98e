"""What every judge is asked, and what it answers."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Protocol


@dataclass(frozen=True, slots=True)
class Case:
    """An answer whose first letter has been checked already."""

    text: str
    slug: str = ""
    """The category's list. A typed category has none."""
    category: str = ""
    """The name of a category that is not built in."""
    letter: str = ""
    """The round's, which tells whether the answer counts by its article."""
    is_as_written: bool = False
    """Its author says that it is no slip for another word."""


class Finding(StrEnum):
    VALID = auto()
    INVALID = auto()
    UNSURE = auto()


class Ground(StrEnum):
    """Why. Played matches store these, so they are never renamed."""

    LISTED = auto()
    MISSPELLING = auto()
    """`detail` is the word that was meant."""
    REGIONAL = auto()
    DICTIONARY = auto()
    """Not listed, but known to be of the category's kind."""
    OTHER_KIND = auto()
    """`detail` is the slug of the category that it belongs to, if there is one."""
    NOT_LISTED = auto()
    """The category is closed, and its list complete."""
    NONSENSE = auto()
    ARTICLE = auto()
    """Only its article begins with the letter, and it is no name."""
    FILTERED = auto()
    UNKNOWN = auto()
    NO_LIST = auto()
    MODEL = auto()
    """`detail` is the model's own reason, in the word language."""


@dataclass(frozen=True, slots=True)
class Ruling:
    finding: Finding
    ground: Ground
    detail: str = ""
    meant_key: str = ""
    """For a misspelling, the key of the entry that it misspells."""
    respelled: str = ""
    """The word that a model takes a valid answer to misspell."""


class JudgeFailed(Exception):
    """There are no rulings beyond those that were passed on early."""


Early = Callable[[Mapping[Case, Ruling]], Awaitable[None]]
"""Takes the rulings so far, before a judge begins a wait that may fail."""


class Judge(Protocol):
    async def rule(
        self, language: str, cases: Sequence[Case], early: Early | None = None
    ) -> list[Ruling]:
        """One ruling for each case, in order. Raises `JudgeFailed`."""
