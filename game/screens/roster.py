"""The players of a big room.

Thirty cards are too many to send again whenever a point lands. So their HTML holds only who is
there, and the page paints the figures onto it.
"""

from dataclasses import dataclass
from typing import Any

from game.rules.match import Phase
from game.screens import wording
from game.screens.view import Card, RoomView


@dataclass(frozen=True, slots=True)
class Team:
    number: int
    total: int = 0
    cards: tuple[Card, ...] = ()

    @property
    def name(self) -> str:
        return str(wording.TEAMS[self.number])

    @property
    def crayon(self) -> int:
        return self.number - 1


def context(view: RoomView) -> dict[str, Any]:
    numbers = view.team_totals if view.round else range(1, view.teams + 1)
    teams = [Team(n, cards=tuple(c for c in view.cards if c.seat.team == n)) for n in numbers]
    groups = teams if teams and not view.round else [Team(0, cards=view.cards)]
    return {"teams": teams, "groups": groups}


def figures(view: RoomView) -> dict[str, Any]:
    """For the pulse of a match."""
    is_writing = view.phase in (Phase.WRITING, Phase.PENS_DOWN)
    return {
        "totals": {card.seat.id: card.total for card in view.cards if card.total},
        "gains": {card.seat.id: card.gain for card in view.cards if card.gain},
        "teamTotals": dict(view.team_totals),
        "away": [card.seat.id for card in view.cards if card.seat.away_since],
        "stops": [card.seat.id for card in view.cards if card.has_stopped and is_writing],
    }
