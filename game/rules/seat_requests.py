"""Getting an away seat back from another browser, in which the player is a stranger to the room."""

from collections import Counter
from dataclasses import replace

from game.rules import admission, seating, spare_seats
from game.rules.match import Phase
from game.rules.refusal import Reason, Refusal, require
from game.rules.room import Room
from game.rules.seat import PlayerId, Seat, SeatId, SeatRequest

# For each seat, or someone who is locked out could pester the host as one new guest after another.
MOST_ASKS_FROM_OUTSIDE = 3


def claimable(room: Room) -> tuple[Seat, ...]:
    """A random room has no host to ask."""
    return () if room.is_random else tuple(s for s in room.players if s.away_since is not None)


def newcomers(room: Room) -> tuple[PlayerId, ...]:
    """Who may ask. Someone who began the match could only be after a rival's points.

    Nor may the host, who would be approving their own claim.
    """
    last_starter = room.current.last_starter if room.match else _all_but_the_latest(room)
    late = [seat.player for seat in room.present if seat.id > last_starter and seat.id != room.host]
    watching = [
        w.player
        for w in room.watchers
        if w.wants_seat and not seating.has_left_match(room, w.player)
    ]
    return tuple(player for player in (*late, *watching) if player is not None)


def _all_but_the_latest(room: Room) -> SeatId:
    """In a lobby only the latest arrival may ask, and only if an away seat is older than theirs."""
    latest = max((seat.id for seat in room.present), default=0)
    return latest - 1 if any(seat.id < latest for seat in claimable(room)) else latest


def open_to_outsiders(room: Room) -> tuple[Seat, ...]:
    """The seats that someone who is locked out may still ask for."""
    asks = Counter(r.seat for r in room.seat_requests if admission.is_locked_out(room, r.player))
    return tuple(seat for seat in claimable(room) if asks[seat.id] < MOST_ASKS_FROM_OUTSIDE)


def ask(room: Room, player: PlayerId, seat: SeatId) -> Room:
    request = SeatRequest(player, seat)
    is_refused = replace(request, is_refused=True) in room.seat_requests
    require(_stands(room, request) and not is_refused, Reason.NOT_CLAIMABLE)
    kept = tuple(each for each in room.seat_requests if each.player != player or each.is_refused)
    if admission.is_locked_out(room, player):
        on_offer = open_to_outsiders(replace(room, seat_requests=kept))
        require(any(each.id == seat for each in on_offer), Reason.NOT_CLAIMABLE)
    return replace(room, seat_requests=(*kept, request))


def refuse(room: Room, host: PlayerId, player: PlayerId, seat: SeatId) -> Room:
    """The refusal is remembered, so that the host is not asked again and again."""
    _require_asked(room, host, player, seat)
    asked = SeatRequest(player, seat)
    requests = (replace(r, is_refused=True) if r == asked else r for r in room.seat_requests)
    return replace(room, seat_requests=tuple(requests))


def grant(room: Room, host: PlayerId, player: PlayerId, seat: SeatId) -> Room:
    """The seat keeps its name and points, and absorbs any seat that the player had meanwhile."""
    away = _require_asked(room, host, player, seat)
    room = spare_seats.give_up(room, player, seat).with_wins_moved(away.holder, player)
    claimed = replace(away, player=player, away_since=None, named_by=away.named_by or away.player)
    return admission.let_in(room, player).with_seat(claimed)


def drop_lapsed(room: Room) -> Room:
    """Drop a request if the owner is back or the asker left. Refusals last as long as the seat."""
    if not room.seat_requests:
        return room
    seats = {seat.id for seat in room.seats}
    standing = tuple(
        each
        for each in room.seat_requests
        if (each.seat in seats if each.is_refused else _stands(room, each))
    )
    return room if standing == room.seat_requests else replace(room, seat_requests=standing)


def _stands(room: Room, request: SeatRequest) -> bool:
    is_away = any(seat.id == request.seat for seat in claimable(room))
    is_outside = (
        admission.is_locked_out(room, request.player) and request.player not in room.removed
    )
    return is_away and (is_outside or request.player in newcomers(room))


def _require_asked(room: Room, host: PlayerId, player: PlayerId, seat: SeatId) -> Seat:
    room.require_host(host, *Phase)
    if SeatRequest(player, seat) not in room.seat_requests:
        raise Refusal(Reason.NOT_CLAIMABLE)
    return next(each for each in room.seats if each.id == seat)
