"""Taking a seat, watching, and giving a seat up."""

from dataclasses import replace
from itertools import chain, count

from game.rules import teams
from game.rules.room import MIN_SEATS, Room
from game.rules.seat import Level, PlayerId, Seat, SeatId, Watcher
from game.rules.world import Referee

SHORT_NAME = 6
COLORS = 6
MASKED_NAME = "•••"


def arrive(room: Room, player: PlayerId, name: str, avatar: str = "") -> Room:
    """Come back to one's seat, or else watch until `seat_watchers` finds one."""
    if seat := room.seat_of(player):
        return room.with_seat(replace(seat, away_since=None, avatar=avatar))
    return watch(room, Watcher(player, name, avatar))


def watch(room: Room, watcher: Watcher) -> Room:
    if any((w.player, w.wants_seat) == (watcher.player, watcher.wants_seat) for w in room.watchers):
        return room
    return replace(room, watchers=(*stop_watching(room, watcher.player).watchers, watcher))


def rename(room: Room, player: PlayerId, name: str) -> Room:
    room.require_here(player)
    if seat := room.seat_of(player):
        name = distinct_name(free_seat(room, seat.id), name)
        return room.with_every_seat(
            lambda s: replace(s, name=name, named_by=None) if s.id == seat.id else s
        )
    watchers = (replace(w, name=name) if w.player == player else w for w in room.watchers)
    return replace(room, watchers=tuple(watchers))


def mask_names(room: Room, referee: Referee) -> Room:
    """Under the family filter, whoever has an offensive name goes without one."""
    if not room.options.family_filter:
        return room
    people: list[Seat | Watcher] = [*room.seats, *room.watchers]
    for each in people:
        if each.player and referee.is_offensive(room.options, each.name):
            room = rename(room, each.player, MASKED_NAME)
    return room


def leave(room: Room, player: PlayerId) -> Room:
    seat = room.seat_of(player)
    if seat is None:
        return stop_watching(room, player)
    if room.is_playing:
        room = replace(room, match=replace(room.current, leavers=(*room.current.leavers, seat)))
    return free_seat(room, seat.id)


def seat_watchers(room: Room) -> Room:
    """Give the free seats to those who have watched longest."""
    if room.is_random:
        return room  # Only a search seats anyone there, so that nobody gets two seats.
    for watcher in room.watchers:
        if watcher.wants_seat and not room.is_full and not has_left_match(room, watcher.player):
            room = stop_watching(room, watcher.player)
            room = deal_seat(room, watcher.name, watcher.player, avatar=watcher.avatar)
    return room


def can_go_on(room: Room) -> bool:
    """Whether a match has players enough, counting those who are promised a seat in it."""
    seats = (room if room.is_last_round else seat_watchers(room)).players
    is_enough = room.script is not None or len(seats) >= MIN_SEATS
    return bool(room.players) and is_enough and not all(seat.bot for seat in seats)


def has_left_match(room: Room, player: PlayerId) -> bool:
    return room.is_playing and any(seat.player == player for seat in room.current.leavers)


def stop_watching(room: Room, player: PlayerId) -> Room:
    return replace(room, watchers=tuple(w for w in room.watchers if w.player != player))


def deal_seat(
    room: Room,
    name: str,
    player: PlayerId | None = None,
    bot: Level | None = None,
    avatar: str = "",
) -> Room:
    color = min(range(COLORS), key=[seat.color for seat in room.players].count)
    name, team = distinct_name(room, name), teams.smallest(room)
    seat = Seat(room.seats_dealt + 1, name, color, player, bot, avatar=avatar, team=team)
    return replace(room, seats=(*room.seats, seat), seats_dealt=seat.id)


def free_seat(room: Room, seat: SeatId) -> Room:
    seats = tuple(other for other in room.seats if other.id != seat)
    won = [other for other in room.seats if other.id == seat and other.holder in room.wins]
    past_winners = tuple({each.holder: each for each in (*room.past_winners, *won)}.values())
    host = None if room.host == seat else room.host
    return replace(room, seats=seats, host=host, past_winners=past_winners)


def distinct_name(room: Room, name: str) -> str:
    """The second Sam is "Sam 2". A long name gets its number first, as phones cut off the end."""
    pattern = "{name} {number}" if len(name) <= SHORT_NAME else "({number}) {name}"
    leavers = room.current.leavers if room.is_playing else ()
    taken = {seat.name.casefold() for seat in (*room.seats, *leavers)}
    candidates = chain([name], (pattern.format(name=name, number=n) for n in count(2)))
    return next(candidate for candidate in candidates if candidate.casefold() not in taken)
