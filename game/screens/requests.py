"""Claiming an away seat: what a newcomer is offered, and what the host is asked."""

from collections.abc import Collection
from dataclasses import dataclass

from game.rules.seat import PlayerId, Seat, SeatRequest
from game.screens.view import RoomView


@dataclass(frozen=True, slots=True)
class Offer:
    seat: Seat
    request: SeatRequest | None


@dataclass(frozen=True, slots=True)
class Question:
    seat: Seat
    player: PlayerId
    name: str
    """Empty for someone who is locked out."""


def offers_to(view: RoomView, player: PlayerId) -> list[Offer]:
    if not view.claimable or player not in view.newcomers:
        return []
    return _offers(view, player)


def offers_to_outsider(view: RoomView, player: PlayerId, seats: Collection[Seat]) -> list[Offer]:
    """Those of `seats`, and any that they have asked for already."""
    return [o for o in _offers(view, player) if o.request or o.seat in seats]


def _offers(view: RoomView, player: PlayerId) -> list[Offer]:
    asked = {request.seat: request for request in view.seat_requests if request.player == player}
    return [Offer(seat, asked.get(seat.id)) for seat in view.claimable]


def is_host_away(view: RoomView) -> bool:
    return not (view.host and view.host.is_present)


def questions_for(view: RoomView, player: PlayerId) -> list[Question]:
    if not (view.seat_requests and view.is_host(player)):
        return []
    seats = {seat.id: seat for seat in view.claimable}
    names = {each.seat.player: each.seat.name for each in view.cards}
    names |= {each.player: each.name for each in view.watchers}
    return [
        Question(seats[request.seat], request.player, names.get(request.player, ""))
        for request in view.seat_requests
        if not request.is_refused
    ]
