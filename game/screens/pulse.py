"""The small, fast-changing facts of a room, which the page paints onto the HTML that it has."""

from typing import Any

from game.rules.match import Phase
from game.rules.seat import PlayerId
from game.screens import wording
from game.screens.board import Board
from game.screens.context import shown_phase
from game.screens.view import OwnSheet, RoomView


def pulse_for(board: Board, player: PlayerId, language: str, now: float) -> dict[str, Any]:
    view = board.view
    card = view.card_of(player)
    seat = card.seat.id if card else None
    ballots = view.round.ballots if view.round and view.phase is Phase.REVIEW else ()
    return {
        "type": "pulse",
        "phase": shown_phase(view),
        "turn": view.turn,
        "letter": view.round.letter if view.round and view.phase is not Phase.FINISHED else "",
        "clock": _clock(view, now),
        "seat": seat,
        "host": bool(card and card.is_host),
        "stopped": bool(card and card.has_stopped),
        "pensDown": view.phase is Phase.PENS_DOWN,
        "dots": board.dots_by_seat(),
        "ballots": [
            {"ups": b.ups, "downs": b.downs, "mine": b.votes.get(seat) if seat else None}
            for b in ballots
        ],
        "options": view.options,
        "obstacle": wording.explain(view.obstacle, language) if view.obstacle else "",
        "can": {"start": view.obstacle is None, "addBot": len(view.cards) < view.capacity},
    }


def saved_message(draft: OwnSheet) -> dict[str, Any]:
    """What the server holds of a player's own sheet."""
    return {"type": "saved", "turn": draft.dots.turn, "seq": draft.dots.seq, "words": draft.words}


def _clock(view: RoomView, now: float) -> dict[str, float] | None:
    """Seconds left rather than a time of day, since the device's own clock may be wrong."""
    if view.round is None or view.phase is Phase.FINISHED or view.is_paused:
        return None
    if view.phase is Phase.PENS_DOWN:
        return {"left": 0, "length": 1}
    left = max(0.0, view.round.deadline - now)
    return {"left": round(left, 3), "length": round(view.round.deadline - view.round.began_at, 3)}
