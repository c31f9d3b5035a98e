"""The shape of every message, and the two that only keep the socket alive."""

from typing import Annotated

import msgspec

from game.live.table import Table, locked
from game.rules.refusal import Reason, require
from game.rules.seat import PlayerId

Number = Annotated[int, msgspec.Meta(ge=0, le=2**31 - 1)]
RoundNumber = Annotated[int, msgspec.Meta(ge=0, le=2**15 - 1)]


class Message(msgspec.Struct, tag_field="type", forbid_unknown_fields=True):
    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)


class Pong(Message, tag="pong"):
    """The answer to the server's heartbeat."""


class Ping(Message, tag="ping"):
    """A page that has just woken asks whether its socket is alive."""


class Move(Message):
    turn: tuple[Number, RoundNumber]

    def perform(self, room_id: int, player: PlayerId, now: float) -> None:
        with locked(room_id, now) as table:
            require(self.turn == table.room.turn, Reason.STALE)
            self.play(table, player)

    def play(self, table: Table, player: PlayerId) -> None:
        raise NotImplementedError
