"""What follows from people falling silent and coming back."""

from collections.abc import Iterator
from dataclasses import replace

from game.rules import seating, timing
from game.rules.room import Room
from game.rules.seat import PlayerId, Seat
from game.rules.world import World


def mark_absences(room: Room, world: World) -> Room:
    """Mark the silent as away, and pause or resume accordingly."""
    # People return from a short outage one by one, and the first must not end a phase for the rest.
    if (grace := world.outage_at + timing.COME_BACK) > max(world.now, room.grace_until):
        room = replace(room, grace_until=grace)
    room = _mark_away(room, world, silent_for=timing.AWAY_AFTER)
    if room.deserted_at is None:
        return room
    if world.now >= room.deserted_at + timing.ABANDON_AFTER:
        return replace(room, closed=True)
    return _resume(room, world, room.deserted_at) if _is_attended(room) else room


def disconnect_everyone(room: Room, world: World) -> Room:
    """For a server that knows it has no connections: there is no need to wait for silence."""
    return _mark_away(room, world, silent_for=float("-inf"))


def hand_over_host(room: Room, world: World) -> Room:
    host = next((seat for seat in room.seats if seat.id == room.host), None)
    # A teacher's phone may go to sleep, and that must not put a pupil in charge.
    is_vacant = host is None or (host.plays and _is_overdue(room, world, host, timing.HOST_AWAY))
    if is_vacant and room.present and not (room.is_random or room.script):
        return replace(room, host=room.present[0].id)
    return room


def free_away_seats(room: Room, world: World) -> Room:
    # A host alone may be out sending the link to friends.
    has_company = room.present or any(watcher.wants_seat for watcher in room.watchers)
    keeps_seat = None if has_company else room.host
    for seat in room.players:
        if seat.id != keeps_seat and _is_overdue(room, world, seat, timing.LOBBY_AWAY):
            room = seating.free_seat(room, seat.id)
    return room


def due_times(room: Room) -> Iterator[float]:
    """When these rules may next have something to do, unless somebody falls silent first."""
    yield room.grace_until
    if room.deserted_at is not None:
        yield room.deserted_at + timing.ABANDON_AFTER
    for seat in room.seats:
        if seat.away_since is not None:
            yield seat.away_since + timing.HOST_AWAY
            yield seat.away_since + timing.LOBBY_AWAY


def _is_attended(room: Room) -> bool:
    """Whether play goes on: a player is present, or only bots are seated and a watcher is next."""
    if not room.is_playing:
        return any(seat.is_present for seat in room.seats)
    return bool(room.present) or (not room.people and seating.can_go_on(room))


def _heard(world: World, player: PlayerId | None) -> float:
    return world.heard.get(player, 0.0) if player is not None else 0.0


def _is_overdue(room: Room, world: World, seat: Seat, allowance: float) -> bool:
    if seat.away_since is None:
        return False
    return world.now >= max(seat.away_since + allowance, room.grace_until)


def _mark_away(room: Room, world: World, silent_for: float) -> Room:
    for watcher in room.watchers:
        if world.now >= _heard(world, watcher.player) + silent_for:
            room = seating.stop_watching(room, watcher.player)
    last_words = []
    for seat in (seat for seat in room.seats if seat.is_present):
        heard = _heard(world, seat.player)
        if world.now >= heard + silent_for:
            last_words.append(heard)
            since = min(world.now, heard + timing.AWAY_AFTER)
            room = room.with_seat(replace(seat, away_since=since))
    if _is_attended(room) or room.deserted_at is not None:
        return room
    return replace(room, deserted_at=max(last_words, default=world.now))


def _resume(room: Room, world: World, deserted_at: float) -> Room:
    """Give back the time that nobody was there for."""
    was_paused = room.is_paused
    room = replace(room, deserted_at=None, grace_until=world.now + timing.COME_BACK)
    if not was_paused:
        return room
    match, round = room.current, room.round
    lost = world.now - max(deserted_at, match.began_at)
    round = replace(
        round,
        planned_words=tuple(replace(word, at=word.at + lost) for word in round.planned_words),
        planned_stops=tuple(replace(stop, at=stop.at + lost) for stop in round.planned_stops),
    )
    deadline = max(match.deadline + lost, room.grace_until)
    return room.with_round(round).entering(match.phase, match.began_at + lost, deadline)
