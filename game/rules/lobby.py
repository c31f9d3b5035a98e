"""Opening a room, and the moves between matches."""

from dataclasses import replace

from game.rules import bots, letters, rounds, rule_sets, seating, teams, writing
from game.rules.match import Phase
from game.rules.options import Options, RuleSet
from game.rules.refusal import Reason, Refusal, require
from game.rules.room import MIN_SEATS, Room
from game.rules.seat import Level, PlayerId, SeatId
from game.rules.world import Referee, World

STAND_INS = (Level.EASY, Level.MEDIUM, Level.MEDIUM)


def open_room(
    capacity: int, options: Options, referee: Referee, host: PlayerId, name: str, avatar: str = ""
) -> Room:
    room = with_options(Room(capacity), options, referee)
    room = seating.deal_seat(room, name, host, avatar=avatar)
    return replace(room, host=room.seats[0].id)


def set_options(room: Room, world: World, player: PlayerId, options: Options) -> Room:
    room.require_host(player, Phase.LOBBY)
    rule_sets.require_allowed(options)
    if options.rule_set is RuleSet.CLASSIC and room.options.rule_set is not RuleSet.CLASSIC:
        room = replace(room, set_aside=room.options)
    is_new_language = options.language != room.options.language
    room = with_options(letters.remember_choice(room), options, world.referee)
    return _with_bots_renamed(room, world) if is_new_language and options.has_lists else room


def with_options(room: Room, options: Options, referee: Referee) -> Room:
    return replace(room, options=options, letters=letters.letters_in_play(options, referee))


def add_bot(room: Room, world: World, player: PlayerId, level: Level) -> Room:
    room.require_host(player, Phase.LOBBY)
    require(level in bots.STYLES, Reason.MALFORMED)
    require(room.options.has_lists, Reason.NEEDS_LISTS)
    require(not room.is_full, Reason.NO_FREE_SEAT)
    return seating.deal_seat(room, _free_bot_name(room, world), bot=level)


def _free_bot_name(room: Room, world: World) -> str:
    """A big room can run out of names, and then they are numbered."""
    names = world.referee.bot_names(room.options)
    free = (name for name in names if seating.distinct_name(room, name) == name)
    return next(free, seating.distinct_name(room, names[len(room.seats) % len(names)]))


def _with_bots_renamed(room: Room, world: World) -> Room:
    for bot in (seat for seat in room.seats if seat.bot):
        name = _free_bot_name(seating.free_seat(room, bot.id), world)
        room = room.with_seat(replace(bot, name=name))
    return room


def remove_bot(room: Room, player: PlayerId, seat: SeatId) -> Room:
    room.require_host(player, Phase.LOBBY)
    require(any(s.id == seat and s.bot for s in room.seats), Reason.NO_SUCH_BOT)
    return seating.free_seat(room, seat)


def obstacle(room: Room) -> Reason | None:
    """What keeps a match from starting."""
    options = room.options
    if room.has_bots and not options.has_lists:
        return Reason.BOTS_WITHOUT_LISTS
    if len(room.letters) < options.rounds:
        return Reason.TOO_FEW_LETTERS
    if writing.stop_shut_for(options) >= options.seconds:
        return Reason.NO_TIME_TO_STOP
    players = _without_absentees(room).players
    if len(players) < MIN_SEATS or (room.non_players and all(seat.bot for seat in players)):
        return Reason.TOO_FEW_PLAYERS
    if room.teams and len({seat.team for seat in players}) < teams.COUNTS[0]:
        return Reason.TOO_FEW_TEAMS
    return None


def start(room: Room, world: World, player: PlayerId) -> Room:
    """Start a match from the lobby, or a rematch from the final standings."""
    room.require_host(player, Phase.LOBBY, Phase.FINISHED)
    room = _without_absentees(room)
    # The word lists may have changed since the options were set.
    room = with_options(replace(room, match=None), room.options, world.referee)
    if reason := obstacle(room):
        raise Refusal(reason)
    return begin_match(room, world)


def start_with_bots(room: Room, world: World, host: PlayerId, level: Level | None) -> Room:
    """With no level, the bots are a mix."""
    for usual in STAND_INS:
        room = add_bot(room, world, host, level or usual)
    return start(room, world, host)


def begin_match(room: Room, world: World) -> Room:
    return rounds.spin_reel(replace(room, matches_started=room.matches_started + 1), world)


def _without_absentees(room: Room) -> Room:
    """A dropped player's seat is kept until the match ends, and not for the rematch too."""
    if room.phase is not Phase.FINISHED:
        return room
    ended_at = room.current.began_at
    for seat in room.players:
        if seat.away_since is not None and seat.away_since <= ended_at:
            room = seating.free_seat(room, seat.id)
    return seating.seat_watchers(room)


def return_to_lobby(room: Room, player: PlayerId) -> Room:
    room.require_host(player, Phase.FINISHED)
    return replace(room, match=None)
