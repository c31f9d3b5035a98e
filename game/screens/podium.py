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
        "is_undecided": any(standing.result is Result.UNDECIDED for standing in ranked),
        "winners": winners,
        "places": places,
        "podium": [each for each in places[: len(stayed)] if each[0] <= STEPS and winners],
    }


def of_the_room(view: RoomView) -> dict[str, Any]:
    seats = {standing.seat.id: standing.seat for standing in view.standings}
    is_rematch = view.turn[0] > 1 or any(wins > 1 for _, wins in view.tally)
    return standings(view.standings) | {
        "awards": [(award, seats[award.seat]) for award in view.awards],
        "tally": view.tally if is_rematch else (),
    }
