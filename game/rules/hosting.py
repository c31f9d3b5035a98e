"""What the host may do with the room itself."""

from dataclasses import replace

from game.rules import rounds, timing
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


def hold(room: Room, world: World, host: PlayerId, on: bool) -> Room:
    """Keep the score table up, or go on. A hold times out, in case the host has wandered off."""
    room.require_host(host, Phase.SCORES)
    if on == room.current.is_held:
        return room
    room = replace(room, match=replace(room.current, is_held=on))
    deadline = world.now + timing.HOLD if on else world.after(timing.GO_ON)
    return room.entering(Phase.SCORES, world.now, deadline)


def may_skip(room: Room) -> bool:
    """Whether the letter can be skipped. `skip_letter` also checks the time, and who asks."""
    if room.phase is not Phase.WRITING or room.round.skipped or room.round.stops:
        return False
    return rounds.letters_to_spare(room) > 0


def skip_letter(room: Room, world: World, host: PlayerId) -> Room:
    room.require_host(host, Phase.WRITING)
    is_early = world.now < room.current.began_at + timing.SKIP * world.time_scale
    require(is_early and may_skip(room), Reason.NO_SKIPPING)
    return rounds.draw(room, world, room.round.number, skipped=room.round.letter)


def reopened(room: Room, host: PlayerId) -> Room:
    """A six-seat lobby with the same people, bots and options."""
    room.require_host(host, Phase.LOBBY, Phase.FINISHED)
    require(room.capacity < MEMBER_SEATS, Reason.HAS_SIX_SEATS)
    return replace(room, capacity=MEMBER_SEATS, match=None, matches_started=0)


def vacate(room: Room, code: str) -> Room:
    """Empty the room, which then redirects to `code` until it closes like any empty room."""
    return replace(room, seats=(), watchers=(), host=None, match=None, moved_to=code)
