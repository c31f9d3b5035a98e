"""A room of strangers: a lobby without a host, which starts by itself."""

from dataclasses import replace

from game.rules import lobby, rule_sets, seating, timing
from game.rules.options import Options, RuleSet
from game.rules.refusal import Reason, require
from game.rules.room import MIN_SEATS, Gathering, Room
from game.rules.seat import Level, PlayerId
from game.rules.world import Referee, World

SEATS = 4
STAND_INS = (Level.EASY, Level.MEDIUM, Level.MEDIUM)


def options_for(language: str) -> Options:
    return rule_sets.switch(Options(language, no_rushing=True), RuleSet.STOP)


def open_room(language: str, referee: Referee) -> Room:
    return lobby.with_options(Room(SEATS, is_random=True), options_for(language), referee)


def join(room: Room, player: PlayerId, name: str) -> Room:
    require(room.is_gathering, Reason.OUT_OF_PHASE)
    require(not room.is_full, Reason.NO_FREE_SEAT)
    return room if room.seat_of(player) else seating.deal_seat(room, name, player)


def gather(room: Room, world: World) -> Room:
    """Drop whoever has gone, and start once those who are left have waited long enough."""
    for seat in room.seats:
        if not seat.is_present:
            room = seating.free_seat(room, seat.id)
    if not room.seats:
        return replace(room, gathering=None)
    is_alone = len(room.seats) < MIN_SEATS
    gathering = room.gathering
    if gathering is None or gathering.is_alone != is_alone:
        wait = timing.ALONE if is_alone else timing.GATHER
        gathering = Gathering(is_alone, world.after(wait))
    is_time = room.is_full or world.now >= gathering.until
    if is_time and lobby.obstacle(room) is None:
        return lobby.begin_match(replace(room, gathering=None), world)
    return replace(room, gathering=gathering)


def forfeit_idle_seats(room: Room) -> Room:
    """After the score table: a second blank sheet in a row loses its seat."""
    if not room.is_random:
        return room
    sheets = room.round.sheets
    blank = [seat for seat in room.seats if not any(answer.text for answer in sheets[seat.id])]
    for seat in blank:
        if seat.id in room.current.idle and seat.player is not None:
            room = seating.leave(room, seat.player)
            room = seating.arrive(room, seat.player, seat.name) if seat.is_present else room
    return replace(room, match=replace(room.current, idle=tuple(seat.id for seat in blank)))


def against_bots(room: Room, world: World, host: PlayerId) -> Room:
    """The same match at once, in a room of the player's own, for whoever tires of waiting."""
    options = replace(options_for(room.options.language), strict_bots=True)
    room = lobby.set_options(room, world, host, options)
    for level in STAND_INS:
        room = lobby.add_bot(room, host, level)
    return lobby.start(room, world, host)
