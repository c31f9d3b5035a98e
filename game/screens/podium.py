"""The end of a match: places, awards and the evening's wins."""

from collections.abc import Sequence
from typing import Any

from game.rules.match import Result, Standing
from game.screens.view import RoomView

STEPS = 3


def standings(ranked: Sequence[Standing]) -> dict[str, Any]:
    stayed = [standing for standing in ranked if standing.result is not Result.LEFT]
    places = [(1 + sum(other.total > each.total for other in stayed), each) for each in ranked]
    winners = [standing.seat for standing in stayed if standing.result is Result.WON]
    return {
        "has_anyone_stayed": bool(stayed),
        "winners": winners,
        "places": places,
        "podium": [each for each in places[: len(stayed)] if each[0] <= STEPS and winners],
    }


def of_the_room(view: RoomView) -> dict[str, Any]:
    seats = {standing.seat.id: standing.seat for standing in view.standings}
    tally = sorted((card for card in view.cards if card.wins), key=lambda card: -card.wins)
    is_rematch = view.turn[0] > 1 or any(card.wins > 1 for card in tally)
    return standings(view.standings) | {
        "awards": [(award, seats[award.seat]) for award in view.awards],
        "tally": tally if is_rematch else [],
    }
