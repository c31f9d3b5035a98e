"""The small, fast-changing facts of a room, which the page paints onto the HTML that it has."""

from typing import Any

from django.conf import settings

from game.rules.match import Phase, Result
from game.rules.seat import PlayerId, SeatId
from game.rules.timing import GATHER, SKIP
from game.screens import announcements, review, wording
from game.screens.board import Board
from game.screens.context import shown_phase
from game.screens.view import OwnSheet, RoomView
from wordlists.alphabets import ALPHABETS


def steady_part(view: RoomView, player: PlayerId, language: str) -> dict[str, Any]:
    """It changes only when the HTML does."""
    card = view.card_of(player)
    seat = card.seat.id if card else None
    return {
        "type": "pulse",
        "code": view.code,
        "phase": shown_phase(view),
        "turn": view.turn,
        "letter": view.round.letter if view.round and view.phase is not Phase.FINISHED else "",
        "seat": seat,
        "name": view.name_of(player),
        "host": bool(card and card.is_host),
        "stopped": bool(card and card.has_stopped),
        "solo": _is_solo(view, player),
        "pensDown": view.phase is Phase.PENS_DOWN,
        "announcement": announcements.for_seat(view, seat, language),
        "stop": announcements.stop_called(view.round, language) if view.round else "",
        "options": view.options,
        **({"ai": True} if view.has_ai else {}),
        "sheet": _sheet(view, language) if card and card.is_host and not view.round else [],
        "obstacle": wording.explain(view.obstacle, language) if view.obstacle else "",
        "can": {"start": view.obstacle is None, "addBot": len(view.cards) < view.capacity},
    }


def moving_part(board: Board, seat: SeatId | None, now: float) -> dict[str, Any]:
    view = board.view
    return {
        "now": round(now, 3),
        "clock": _clock(view, now),
        "dots": board.dots_by_seat(),
        **_of_the_phase(view, seat, now),
    }


def saved_message(draft: OwnSheet) -> dict[str, Any]:
    """What the server holds of a player's own sheet."""
    return {"type": "saved", "turn": draft.dots.turn, "seq": draft.dots.seq, "words": draft.words}


def _sheet(view: RoomView, language: str) -> list[dict[str, Any]]:
    """The categories, for the host's chips. An `id` is what a move calls one."""
    named = [(each.slug, each.wording(language).name) for each in wording.categories(view.options)]
    return [{"id": slug or name, "name": name, "isTyped": not slug} for slug, name in named]


def _is_solo(view: RoomView, player: PlayerId) -> bool:
    """In a match against bots alone."""
    people = [card.seat.player for card in view.cards if not card.seat.bot]
    return people == [player] and view.phase not in (Phase.LOBBY, Phase.FINISHED)


def _of_the_phase(view: RoomView, seat: SeatId | None, now: float) -> dict[str, Any]:
    if view.round is None:
        is_alone = view.gathering and view.gathering.is_alone
        return {
            "alphabet": ALPHABETS[view.options.language].letters,
            "letters": view.letters,
            "offerIn": _left(view.gathering.until, now) if view.gathering and is_alone else None,
        }
    if view.phase is Phase.REVIEW:
        return {
            "ballots": [
                {"ups": b.ups, "downs": b.downs, "mine": b.votes.get(seat) if seat else None}
                for b in view.round.ballots
            ],
            "disputes": review.disputes_for(view.round, seat),
            "done": view.round.done,
            **review.guesses(view.round),
            **({"advice": view.round.advice} if view.round.advice else {}),
        }
    if view.phase is Phase.WRITING:
        skip_until = view.round.began_at + SKIP * settings.TIME_SCALE if view.round.may_skip else 0
        opens_at = view.round.stop_opens_at if view.options.no_rushing else 0
        return {"skipFor": _left(skip_until, now), "stopOpensIn": _left(opens_at, now)}
    if view.phase is Phase.PENS_DOWN:
        return {"endedAt": view.round.writing_ended_at, "isLate": bool(view.missing)}
    if view.phase is Phase.FINISHED:
        return {"won": any(s.seat.id == seat and s.result is Result.WON for s in view.standings)}
    return {"held": view.round.is_held}


def _clock(view: RoomView, now: float) -> dict[str, float] | None:
    """Seconds left rather than a time of day, since the device's own clock may be wrong."""
    if view.gathering and not view.gathering.is_alone and view.gathering.here is None:
        return {"left": _left(view.gathering.until, now), "length": GATHER * settings.TIME_SCALE}
    if view.round is None or view.phase is Phase.FINISHED or view.is_paused or view.round.is_held:
        return None
    if view.phase is Phase.PENS_DOWN:
        return {"left": 0, "length": 1}
    deadline = view.round.deadline
    return {"left": _left(deadline, now), "length": _left(deadline, view.round.began_at)}


def _left(until: float, now: float) -> float:
    return round(max(0.0, until - now), 3)
