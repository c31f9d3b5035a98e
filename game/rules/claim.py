"""An answer in a review by challenge."""

from dataclasses import dataclass
from enum import StrEnum, auto

from game.rules.seat import SeatId
from game.rules.sheet import Entry


class Finding(StrEnum):
    VALID = auto()
    INVALID = auto()
    UNSURE = auto()


@dataclass(frozen=True, slots=True)
class Ruling:
    finding: Finding
    ground: str = ""
    detail: str = ""
    """The judge's reason, which the rules carry and never read."""
    meant: str = ""
    meant_key: str = ""
    """As in an `Answer`, for a misspelling that only the judge has seen."""


@dataclass(frozen=True, slots=True)
class Claim(Entry):
    challengers: tuple[SeatId, ...] = ()
    given_up_by: tuple[SeatId, ...] = ()
    is_struck: bool = False
    ruling: Ruling | None = None
    is_referred: bool = False
    """From a sheet that came after the review, so it goes to the judge without a challenge."""
    is_heard: bool = False
    """The judge has had its one chance, whether or not it ruled."""

    @property
    def is_settled(self) -> bool:
        """The players struck it, or all its authors gave it up, so no judge is needed."""
        return self.is_struck or len(self.given_up_by) == len(self.authors)

    @property
    def is_disputed(self) -> bool:
        return (bool(self.challengers) or self.is_referred) and not self.is_settled

    @property
    def is_upheld(self) -> bool:
        return bool(self.authors and self.ruling and self.ruling.finding is Finding.VALID)
