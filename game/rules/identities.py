"""What happens in a room when a guest logs in, or a player deletes their data."""

from collections.abc import Mapping
from dataclasses import replace

from game.rules import admission, seating, spare_seats
from game.rules.room import Room
from game.rules.seat import PlayerId, Seat


def merge(room: Room, guest: PlayerId, member: PlayerId) -> Room:
    """The member gets the guest's place. Of two seats, the older is kept."""
    if member in room.removed:
        room = admission.shut_out(room, guest)
    room = room.with_wins_moved(guest, member)
    places = [each.player for each in room.seats] + [each.player for each in room.watchers]
    if guest in places and member in places:
        room = _give_way(room, *sorted((guest, member), key=places.index))

    def merged(player: PlayerId) -> PlayerId:
        return member if player == guest else player

    def merged_seat(seat: Seat) -> Seat:
        player, named_by = (each and merged(each) for each in (seat.player, seat.named_by))
        return replace(seat, player=player, named_by=named_by)

    return replace(
        room.with_every_seat(merged_seat),
        watchers=tuple(replace(each, player=merged(each.player)) for each in room.watchers),
        seat_requests=tuple(replace(r, player=merged(r.player)) for r in room.seat_requests),
        removed=tuple(map(merged, room.removed)),
        locked_to=room.locked_to and tuple(map(merged, room.locked_to)),
    )


def erase(room: Room, player: PlayerId, own_names: Mapping[PlayerId, str]) -> Room:
    """They leave, and what they played stays without a name.

    Anyone who took over a seat of theirs keeps it, and gets their own name on it.
    """

    def erased(seat: Seat) -> Seat:
        if seat.player == player:
            return replace(seat, player=None, name="", avatar="", named_by=None)
        if seat.named_by == player:
            return replace(seat, name=own_names.get(seat.player or 0, ""), avatar="", named_by=None)
        return seat

    asked = tuple(each for each in room.seat_requests if each.player != player)
    return seating.leave(replace(room, seat_requests=asked), player).with_every_seat(erased)


def _give_way(room: Room, staying: PlayerId, leaving: PlayerId) -> Room:
    """Give up the second of one person's two places. The first is marked present: they are here."""
    left, kept = room.seat_of(leaving), room.seat_of(staying)
    if kept is None:
        return seating.leave(room, leaving)
    is_host = left and left.id == room.host
    room = replace(room, host=kept.id if is_host else room.host)
    return spare_seats.give_up(room.with_seat(replace(kept, away_since=None)), leaving, kept.id)
