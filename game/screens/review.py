"""The answers under review, and those before the judge."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any

from django.utils.translation import gettext as _

from game.rules.seat import SeatId
from game.rules.sheet import Entry, Guess
from game.screens import wording
from game.screens.view import RoomView, RoundView


def by_category(
    view: RoomView, round: RoundView, entries: Iterable[Entry]
) -> list[tuple[Any, list[dict[str, Any]]]]:
    """Each entry comes with its number, by which commands and the pulse name it."""
    categories = wording.categories(view.options)
    items: list[dict[str, Any]] = [
        {
            "number": number,
            "entry": entry,
            "authors": [seat for seat in round.contestants if seat.id in entry.authors],
        }
        for number, entry in sorted(enumerate(entries), key=lambda each: each[1].column)
        if entry.authors
    ]
    columns = groupby(items, key=lambda item: item["entry"].column)
    return [(categories[column], list(its_items)) for column, its_items in columns]


def disputes_for(round: RoundView, seat: SeatId | None) -> dict[int, dict[str, Any]]:
    """For the pulse: how each answer stands that anyone has challenged or given up."""
    names = {each.id: each.name or _("Deleted player") for each in round.contestants}
    disputes = {}
    for number, claim in enumerate(round.claims):
        if claim.is_settled or seat in claim.given_up_by:
            state = "struck" if claim.is_struck and seat not in claim.given_up_by else "given_up"
        elif claim.challengers:
            state = "disputed"
        else:
            continue
        by = [names[challenger] for challenger in claim.challengers]
        disputes[number] = {"state": state, "by": by, "mine": seat in claim.challengers}
    return disputes


def guesses(round: RoundView) -> dict[str, dict[int, Guess]]:
    """For the pulse, which most rounds spare the field."""
    entries = enumerate((*round.ballots, *round.claims))
    found = {number: entry.guess for number, entry in entries if entry.guess}
    return {"guesses": found} if found else {}
