"""A match: its phase, its clock and its totals."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto

from game.rules.options import Category
from game.rules.round import Round
from game.rules.seat import Seat, SeatId


class Phase(StrEnum):
    LOBBY = auto()
    REEL = auto()
    WRITING = auto()
    PENS_DOWN = auto()
    """Writing is over and the final sheets are on their way."""
    REVIEW = auto()
    JUDGING = auto()
    SCORES = auto()
    FINISHED = auto()


class Result(StrEnum):
    WON = auto()
    DREW = auto()
    LOST = auto()
    LEFT = auto()
    UNDECIDED = auto()
    """The match ended before any round was scored."""


@dataclass(frozen=True, slots=True)
class Standing:
    seat: Seat
    total: int
    result: Result


class Feat(StrEnum):
    MOST_LOVED = auto()
    RAREST_WORD = auto()
    FASTEST_STOP = auto()
    BEST_ROUND = auto()


@dataclass(frozen=True, slots=True)
class Award:
    feat: Feat
    seat: SeatId
    measure: float
    """Hearts, rarity, seconds or points."""
    word: str = ""
    category: Category = ""
    co_authors: tuple[SeatId, ...] = ()


@dataclass(frozen=True, slots=True)
class Upcoming:
    """A round that is drawn early, so that the host can replace one of its fresh categories."""

    letter: str
    categories: tuple[Category, ...]


@dataclass(frozen=True, slots=True)
class Match:
    phase: Phase
    began_at: float
    """When this phase began, as if it had never been paused."""
    deadline: float
    round: Round
    drawn: tuple[str, ...]
    """The letters drawn so far, including skipped ones."""
    totals: Mapping[SeatId, int] = field(default_factory=dict)
    leavers: tuple[Seat, ...] = ()
    standings: tuple[Standing, ...] = ()
    idle: tuple[SeatId, ...] = ()
    """In a random room, the seats whose last sheet was blank."""
    last_starter: SeatId = 0
    """The highest seat id when the match began. Any higher seat joined mid-match."""
    is_held: bool = False
    """The host is keeping the reveal or the score table up."""
    awards: tuple[Award, ...] = ()
    """Of the rounds that are over, since a late sheet may yet change this one."""
    writers: tuple[tuple[SeatId, ...], ...] = ()
    """Who wrote anything, in each of the rounds that are over."""
    asked: tuple[Category, ...] = ()
    """The categories of the rounds that are over, where they had their own."""
    joined_seats: tuple[tuple[SeatId, SeatId], ...] = ()
    """A (spare, kept) pair for each two seats that turned out to be one person's."""
    team_totals: Mapping[int, int] = field(default_factory=dict)
    upcoming: Upcoming | None = None
