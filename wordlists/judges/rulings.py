"""What every judge is asked, and what it answers."""

from collections.abc import Sequence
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
    NONSENSE = auto()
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
    """There is no ruling on any of the cases."""


class Judge(Protocol):
    async def rule(self, language: str, cases: Sequence[Case]) -> list[Ruling]:
        """One ruling for each case, in order. Raises `JudgeFailed`."""
