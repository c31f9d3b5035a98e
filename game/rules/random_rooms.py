"""A room of strangers: a lobby without a host, which starts by itself."""

from collections.abc import Collection
from dataclasses import replace

from game.rules import lobby, rule_sets, seating, timing
from game.rules.options import Options, RuleSet
from game.rules.refusal import Reason, require
from game.rules.room import MIN_SEATS, Gathering, Room
from game.rules.seat import PlayerId, SeatId
from game.rules.world import Referee, World

SEATS = 4


def options_for(language: str) -> Options:
    return rule_sets.switch(Options(language, no_rushing=True), RuleSet.STOP)


def open_room(language: str, referee: Referee) -> Room:
    return lobby.with_options(Room(SEATS, is_random=True), options_for(language), referee)


def join(room: Room, player: PlayerId, name: str, avatar: str = "") -> Room:
    require(room.is_open_to_search, Reason.OUT_OF_PHASE)
    return room if room.seat_of(player) else seating.deal_seat(room, name, player, avatar=avatar)


def answer_roll_call(room: Room, player: PlayerId) -> Room:
    seat, gathering = room.seat_of(player), room.gathering
    if seat is None or gathering is None or gathering.here is None or seat.id in gathering.here:
        return room
    return replace(room, gathering=replace(gathering, here=(*gathering.here, seat.id)))


def gather(room: Room, world: World) -> Room:
    room = _keeping(room, {seat.id for seat in room.present})
    if room.gathering is None or room.gathering.here is None:
        return _wait(room, world)
    here = room.gathering.here
    if world.now < room.gathering.until and any(seat.id not in here for seat in room.seats):
        return room
    room = _keeping(room, here)
    if len(room.seats) < MIN_SEATS:
        # Another room may be gathering by now, so whoever is left is sent to search again.
        return _keeping(room, ())
    return lobby.begin_match(replace(room, gathering=None), world)


def _wait(room: Room, world: World) -> Room:
    if not room.seats:
        return replace(room, gathering=None)
    is_alone = len(room.seats) < MIN_SEATS
    gathering = room.gathering
    if gathering is None or gathering.is_alone != is_alone:
        gathering = Gathering(is_alone, world.after(timing.ALONE if is_alone else timing.GATHER))
    if (room.is_full or world.now >= gathering.until) and lobby.obstacle(room) is None:
        # A lost connection takes longer to notice than this wait lasts, so ping everyone first.
        gathering = Gathering(is_alone, world.now + timing.ROLL_CALL, here=())
    return replace(room, gathering=gathering)


def _keeping(room: Room, seats: Collection[SeatId]) -> Room:
    return replace(room, seats=tuple(seat for seat in room.seats if seat.id in seats))


def forfeit_idle_seats(room: Room) -> Room:
    """After the score table: a second blank sheet in a row loses its seat."""
    if not room.is_random:
        return room
    blank = [seat for seat in room.seats if seat.id not in room.round.writers]
    for seat in blank:
        if seat.id in room.current.idle and seat.player is not None:
            room = seating.leave(room, seat.player)
            if seat.is_present:
                room = seating.arrive(room, seat.player, seat.name, seat.avatar)
    return replace(room, match=replace(room.current, idle=tuple(seat.id for seat in blank)))
