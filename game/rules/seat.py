"""Who is in a room."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import TypeAlias

PlayerId: TypeAlias = int
SeatId: TypeAlias = int


class Level(StrEnum):
    EASY = auto()
    MEDIUM = auto()
    HARD = auto()
    RECORDED = auto()
    """The rival in a duel, who writes what a person once did."""


@dataclass(frozen=True, slots=True)
class Seat:
    id: SeatId
    """Never used twice in one room."""
    name: str
    color: int
    player: PlayerId | None = None
    bot: Level | None = None
    away_since: float | None = None
    avatar: str = ""
    named_by: PlayerId | None = None
    """The earlier owner of a claimed seat, whose name it keeps until they delete their data."""
    team: int = 0
    """Counted from 1, in a room that has teams."""
    plays: bool = True
    """False for a host who only runs the game. Such a seat is not one of the room's capacity."""

    @property
    def crayon(self) -> int:
        """The color that it is drawn in: its team's, or else its own."""
        return self.team - 1 if self.team else self.color

    @property
    def holder(self) -> int:
        """An id for the person or bot here. A person's stays the same if they change seats."""
        return self.player or -self.id

    @property
    def is_present(self) -> bool:
        """Only people are present or away; bots are neither."""
        return self.player is not None and self.away_since is None


@dataclass(frozen=True, slots=True)
class Watcher:
    player: PlayerId
    name: str
    avatar: str = ""
    wants_seat: bool = True
    """False for a big screen."""


@dataclass(frozen=True, slots=True)
class SeatRequest:
    """Somebody in another browser says that an away seat is theirs."""

    player: PlayerId
    seat: SeatId
    is_refused: bool = False


def toggled(seats: tuple[SeatId, ...], seat: SeatId, on: bool) -> tuple[SeatId, ...]:
    return tuple(sorted({*seats, seat} if on else set(seats) - {seat}))
