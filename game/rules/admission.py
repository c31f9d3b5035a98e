"""Who is let into a room, and the host's say in that."""

from dataclasses import replace

from game.rules import seating
from game.rules.match import Phase
from game.rules.refusal import Reason, require
from game.rules.room import Room
from game.rules.seat import PlayerId


def require_welcome(room: Room, player: PlayerId | None) -> None:
    """`player` is None for a visitor who has no `Player` yet."""
    require(not room.moved_to, Reason.MOVED)
    require(player not in room.removed, Reason.REMOVED)
    require(not is_locked_out(room, player), Reason.LOCKED)


def is_locked_out(room: Room, player: PlayerId | None) -> bool:
    return room.locked_to is not None and player not in room.locked_to


def let_in(room: Room, player: PlayerId) -> Room:
    """Allow the player into the room even though it is locked."""
    if room.locked_to is None or player in room.locked_to:
        return room
    return replace(room, locked_to=tuple(sorted((*room.locked_to, player))))


def lock(room: Room, host: PlayerId, on: bool) -> Room:
    room.require_host(host, *Phase)
    known = tuple(sorted({*room.names, *(room.locked_to or ())}))
    return replace(room, locked_to=known if on else None)


def remove(room: Room, host: PlayerId, player: PlayerId) -> Room:
    room.require_host(host, *Phase)
    require(player != host and player in room.names, Reason.NO_SUCH_PERSON)
    return shut_out(room, player)


def shut_out(room: Room, player: PlayerId) -> Room:
    return replace(seating.leave(room, player), removed=tuple(sorted({*room.removed, player})))
