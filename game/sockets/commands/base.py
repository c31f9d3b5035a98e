"""The shape of every message, and the two that only keep the socket alive."""

from typing import Annotated, Any, ClassVar

import msgspec
from django_stubs_ext import StrOrPromise

from game.live.store import Table, locked, play_unlocked
from game.rules.refusal import Reason, require
from game.rules.room import Room, Turn
from game.rules.seat import PlayerId

Number = Annotated[int, msgspec.Meta(ge=0, le=2**31 - 1)]
RoundNumber = Annotated[int, msgspec.Meta(ge=0, le=2**15 - 1)]
Reply = dict[str, Any] | None
"""What the acknowledgement of a move carries."""


class Message(msgspec.Struct, tag_field="type", forbid_unknown_fields=True):
    is_vital: ClassVar[bool] = False
    """Taken from a socket that is over its limit too, since a seat or a sheet depends on it."""

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)


class Pong(Message, tag="pong"):
    """The answer to the server's heartbeat."""

    is_vital = True


class Ping(Message, tag="ping"):
    """A page that has just woken asks whether its socket is alive."""


class Move(Message, kw_only=True):
    turn: tuple[Number, RoundNumber]
    id: Number | None = None
    """The page's number for it. The page sends it again until an answer bears that number."""
    receipt: ClassVar[StrOrPromise] = ""
    """What the player is told of a move that changes no screen."""

    def perform(self, room_id: int, player: PlayerId, now: float) -> Reply:
        with locked(room_id, now) as table:
            require(self.is_timely(table.room.turn), Reason.STALE)
            return self.play(table, player)

    def is_timely(self, turn: Turn) -> bool:
        return self.turn == turn

    def play(self, table: Table, player: PlayerId) -> Reply:
        raise NotImplementedError


class AnyTimeMove(Move):
    """Never stale: the round may end while the player is making up their mind."""

    def is_timely(self, turn: Turn) -> bool:
        return True


class Opinion(Move):
    """It changes nothing but the room, so unless it ends a phase it needs no lock."""

    def perform(self, room_id: int, player: PlayerId, now: float) -> None:
        def move(room: Room) -> Room:
            require(self.is_timely(room.turn), Reason.STALE)
            return self.applied_to(room, player)

        if not play_unlocked(room_id, now, move):
            super().perform(room_id, player, now)

    def play(self, table: Table, player: PlayerId) -> None:
        table.play(self.applied_to(table.room, player))

    def applied_to(self, room: Room, player: PlayerId) -> Room:
        raise NotImplementedError
