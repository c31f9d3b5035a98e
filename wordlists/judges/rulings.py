"""What every judge is asked, and what it answers."""

from dataclasses import dataclass
from enum import StrEnum, auto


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
    FITS = auto()
    DOES_NOT_FIT = auto()
    CANNOT_TELL = auto()
    BUSY = auto()
    """The model was not asked: its queue was full, or the hour's requests were spent."""
    MODEL = auto()
    """In matches that 0.1.0 stored. `detail` is a model's own reason, in the word language."""


OF_THE_MODEL = (Ground.FITS, Ground.DOES_NOT_FIT, Ground.CANNOT_TELL, Ground.BUSY, Ground.MODEL)


@dataclass(frozen=True, slots=True)
class Ruling:
    finding: Finding
    ground: Ground
    detail: str = ""
    meant_key: str = ""
    """For a misspelling, the key of the entry that it misspells."""
    respelled: str = ""
    """The word that a model takes a valid answer to misspell."""
