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
