"""What the host may do with the room itself."""

from dataclasses import replace

from game.rules import reveal, rounds, seating, teams, timing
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
    own = room.require_seat(host, *Phase)
    if not (own.plays or own == seat):
        room = seating.arrive(seating.leave(room, host), host, own.name, own.avatar)
    return replace(room, host=seat.id)


def sit_out(room: Room, host: PlayerId, on: bool) -> Room:
    """Only run the game, which frees a seat, or play again."""
    room.require_host(host, Phase.LOBBY)
    seat = room.require_seat(host, Phase.LOBBY)
    if seat.plays != on:
        return room
    require(on or not room.is_full, Reason.NO_FREE_SEAT)
    return room.with_seat(replace(seat, plays=not on, team=0 if on else teams.smallest(room)))


def enlarge(room: Room, host: PlayerId, seats: int) -> Room:
    """Make it a big room, with as many seats as the site allows."""
    room.require_host(host, Phase.LOBBY)
    require(seats > MEMBER_SEATS, Reason.NO_BIG_ROOMS)
    if room.is_big:
        return room
    return replace(room, capacity=seats, options=replace(room.options, family_filter=True))


def end_match(room: Room, world: World, host: PlayerId) -> Room:
    """The rounds that were scored decide it."""
    room.require_host(host, *Phase)
    require(room.is_playing, Reason.OUT_OF_PHASE)
    return rounds.finish(room, world)


def hold(room: Room, world: World, host: PlayerId, on: bool) -> Room:
    """Keep the reveal or the scores up, or go on. A hold times out, in case the host has gone."""
    room.require_host(host, Phase.REVIEW if room.reveal else Phase.SCORES)
    if on == room.current.is_held:
        return room
    showing = room.reveal
    left = (
        reveal.time_to_vote(room, showing.column) if showing and showing.is_open else timing.GO_ON
    )
    deadline = world.now + timing.HOLD if on else world.after(left)
    return room.with_hold(on).entering(room.phase, world.now, deadline)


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
