"""What a room's sockets can be told."""

import msgspec

from game.rules.seat import PlayerId
from game.screens.view import Dots, RoomView


class Tagged(msgspec.Struct, tag=True, frozen=True):
    pass


class RoomChanged(Tagged, frozen=True):
    view: RoomView
    is_minor: bool = False
    """It moves a tally, and nothing else."""


class DotsChanged(Tagged, frozen=True):
    dots: Dots


class Reacted(Tagged, frozen=True):
    emoji: str
    name: str


class PlayerLeft(Tagged, frozen=True):
    player: PlayerId


class SocketsWithdrawn(Tagged, frozen=True):
    sockets: list[int]
    why: str


class RoomClosed(Tagged, frozen=True):
    why: str


class Greeting(Tagged, frozen=True):
    """Another process has sockets in the room."""

    is_reply: bool = False


Event = RoomChanged | DotsChanged | Reacted | PlayerLeft | SocketsWithdrawn | RoomClosed | Greeting


def is_minor(event: Event) -> bool:
    return isinstance(event, DotsChanged) or (isinstance(event, RoomChanged) and event.is_minor)
