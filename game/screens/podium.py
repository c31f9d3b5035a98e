"""The end of a match: places, awards and the evening's wins."""

from collections.abc import Mapping, Sequence
from typing import Any

from game.rules.match import Award, Result, Standing
from game.rules.room import MEMBER_SEATS
from game.screens import wording
from game.screens.roster import Team
from game.screens.view import RoomView

STEPS = 3


def standings(
    ranked: Sequence[Standing], team_totals: Mapping[int, int], awards: Sequence[Award]
) -> dict[str, Any]:
    stayed = [standing for standing in ranked if standing.result is not Result.LEFT]
    winners = [standing.seat for standing in stayed if standing.result is Result.WON]
    teams = sorted((Team(*each) for each in team_totals.items()), key=lambda team: -team.total)
    podium = [each for each in places(ranked)[: len(stayed)] if each[0] <= STEPS and winners]
    seats = {standing.seat.id: standing.seat for standing in ranked}
    return {
        "has_anyone_stayed": bool(stayed),
        "is_undecided": any(standing.result is Result.UNDECIDED for standing in ranked),
        "is_crowd": len(ranked) > MEMBER_SEATS,
        "winners": winners,
        "teams": teams,
        "winning_teams": [t for t in teams if any(seat.team == t.number for seat in winners)],
        "places": places(ranked),
        "podium": podium[:MEMBER_SEATS] if not teams else [],
        "awards": [
            (a, wording.title(a.category), [seats[seat] for seat in (a.seat, *a.co_authors)])
            for a in awards
        ],
    }


def places(ranked: Sequence[Standing]) -> list[tuple[int, Standing]]:
    stayed = [standing for standing in ranked if standing.result is not Result.LEFT]
    return [(1 + sum(other.total > each.total for other in stayed), each) for each in ranked]


def of_the_room(view: RoomView) -> dict[str, Any]:
    is_rematch = view.turn[0] > 1 or any(wins > 1 for _, wins in view.tally)
    tally = view.tally[:MEMBER_SEATS] if view.is_big else view.tally
    return standings(view.standings, view.team_totals, view.awards) | {
        "options": view.options,
        "tally": tally if is_rematch else (),
    }
