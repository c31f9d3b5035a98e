"""What the host may do with the room itself."""

from dataclasses import replace

from game.rules import rounds
from game.rules.match import Phase
from game.rules.refusal import Reason, Refusal, require
from game.rules.room import MEMBER_SEATS, Room
from game.rules.seat import PlayerId
from game.rules.world import World


def pass_on(room: Room, host: PlayerId, player: PlayerId) -> Room:
    room.require_host(host, *Phase)
    seat = room.seat_of(player)
    if seat is None:
        raise Refusal(Reason.NO_SUCH_PERSON)
    require(seat.is_present, Reason.IS_AWAY)
    return replace(room, host=seat.id)


def end_match(room: Room, world: World, host: PlayerId) -> Room:
    """The rounds that were scored decide it."""
    room.require_host(host, *Phase)
    require(room.is_playing, Reason.OUT_OF_PHASE)
    return rounds.finish(room, world)


def reopened(room: Room, host: PlayerId) -> Room:
    """A six-seat lobby with the same people, bots and options."""
    room.require_host(host, Phase.LOBBY, Phase.FINISHED)
    require(room.capacity < MEMBER_SEATS, Reason.HAS_SIX_SEATS)
    return replace(room, capacity=MEMBER_SEATS, match=None, matches_started=0)


def vacate(room: Room, code: str) -> Room:
    """It stays as a signpost, until it closes like any empty room."""
    return replace(room, seats=(), watchers=(), host=None, match=None, moved_to=code)
