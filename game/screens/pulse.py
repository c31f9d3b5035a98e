"""The pulse: the small facts of a room that the page paints onto its HTML.

A phase always has the same fields. Times are the server's, and each message says what time it is.
"""

from collections.abc import Iterable
from typing import Any

import msgspec
from django.conf import settings

from game.rules.claim import Claim
from game.rules.match import Phase, Result
from game.rules.options import Review, StopRule
from game.rules.seat import PlayerId, SeatId
from game.rules.timing import GATHER, SKIP
from game.screens import announcements, reveal, roster, wording
from game.screens.context import shown_phase
from game.screens.view import Dots, OwnSheet, RoomView, RoundView
from game.text import letter_board

Fields = dict[str, Any]


def steady(view: RoomView, player: PlayerId, language: str) -> Fields:
    """One viewer's fields that change only when the HTML does."""
    card = view.card_of(player)
    seat = card.seat.id if card else None
    return {
        "code": view.code,
        "phase": shown_phase(view),
        "turn": view.turn,
        "letter": view.round.letter if view.round and view.phase is not Phase.FINISHED else "",
        "seat": seat,
        "name": view.name_of(player),
        "host": view.is_host(player),
        "stopped": bool(card and card.has_stopped),
        "big": view.is_big,
        "solo": _is_solo(view, player),
        "pensDown": view.phase is Phase.PENS_DOWN,
        "clock": _clock(view),
        **announcements.for_seat(view, seat, language),
        **_of_the_phase(view, seat, language),
    }


def own_opinions(view: RoomView, seat: SeatId | None) -> Fields:
    """Nobody else is told how this seat voted."""
    if not (view.round and view.phase is Phase.REVIEW):
        return {}
    if view.reveal:
        return reveal.own_opinions(view.round, seat)
    ballots, claims = enumerate(view.round.ballots), enumerate(view.round.claims)
    return {
        "votes": {n: ballot.votes[seat] for n, ballot in ballots if seat and seat in ballot.votes},
        "givenUp": [n for n, claim in claims if seat in claim.given_up_by],
    }


def tallies(view: RoomView, dots: Iterable[Dots]) -> Fields:
    """The fields that change most often. They are the same for every viewer."""
    fields = roster.figures(view) if view.is_big and view.round else {}
    if view.round and view.phase is Phase.REVIEW:
        return fields | _of_the_review(view.round)
    if view.round and view.phase is Phase.WRITING and view.options.stop_rule is StopRule.NONE:
        fields["done"] = view.round.done
    people = {each.player: each.count for each in dots if each.turn == view.turn}
    filled = {
        seat.id: people.get(seat.player, 0) if seat.player else view.bot_dots.get(seat.id, 0)
        for seat in (card.seat for card in view.cards)
    }
    return fields | {"dots": filled}


def _of_the_review(round: RoundView) -> Fields:
    ballots, claims = round.ballots, round.claims
    fields = {
        "guesses": {n: entry.guess for n, entry in enumerate((*ballots, *claims)) if entry.guess},
        "done": round.done,
    }
    if round.reveal:
        return fields | reveal.tallies(round)
    return fields | {
        "ballots": {n: (ballot.ups, ballot.downs) for n, ballot in enumerate(ballots)},
        "disputes": {n: how for n, claim in enumerate(claims) if (how := _dispute(claim))},
    }


def saved_message(draft: OwnSheet) -> Fields:
    """What the server holds of a player's own sheet."""
    return {"type": "saved", "turn": draft.dots.turn, "seq": draft.dots.seq, "words": draft.words}


def _dispute(claim: Claim) -> tuple[str, tuple[SeatId, ...]] | None:
    if claim.is_settled:
        return "struck" if claim.is_struck else "given_up", claim.challengers
    return ("disputed", claim.challengers) if claim.challengers else None


def _is_solo(view: RoomView, player: PlayerId) -> bool:
    """In a match against bots alone."""
    people = [card.seat.player for card in view.cards if not card.seat.bot]
    is_alone = people == [player] and not view.sitting_out
    return is_alone and view.phase not in (Phase.LOBBY, Phase.FINISHED)


def _of_the_phase(view: RoomView, seat: SeatId | None, language: str) -> Fields:
    round = view.round
    if round is None:
        return _before_a_match(view, language) | _in_the_lobby(view, language)
    if view.phase is Phase.FINISHED:
        won = any(s.seat.id == seat and s.result is Result.WON for s in view.standings)
        return _before_a_match(view, language) | {"won": won}
    if round.reveal:
        return {"held": round.is_held, "step": round.reveal.step, "advice": reveal.advice(round)}
    if view.phase is Phase.REVIEW:
        challengers = round.contestants if view.options.review is Review.CHALLENGE else ()
        return {"advice": round.advice, "names": {each.id: each.name for each in challengers}}
    if view.phase is Phase.WRITING:
        return {
            "skipUntil": _time(round.began_at + SKIP * settings.TIME_SCALE, round.may_skip),
            "stopOpensAt": _time(round.stop_opens_at, view.options.no_rushing),
            "endsAt": _time(round.deadline, view.solo is not None),
        }
    if view.phase is Phase.PENS_DOWN:
        return {"endedAt": round.writing_ended_at, "isLate": bool(view.missing)}
    if view.phase is Phase.SCORES and view.options.host_has_last_word:
        is_last = round.number >= view.options.rounds
        return {"held": round.is_held, "hasLastWord": True, "isLastRound": is_last}
    return {"held": round.is_held}


def _before_a_match(view: RoomView, language: str) -> Fields:
    has_room_for_bot = view.options.has_lists and len(view.cards) < view.capacity
    return {
        "obstacle": wording.explain(view.obstacle, language) if view.obstacle else "",
        "can": {"start": view.obstacle is None, "addBot": has_room_for_bot},
    }


def _in_the_lobby(view: RoomView, language: str) -> Fields:
    named = [(each.slug, each.wording(language).name) for each in wording.categories(view.options)]
    return {
        "options": msgspec.to_builtins(view.options),
        # For the host's chips. An `id` is what a move calls a category.
        "sheet": [{"id": slug or name, "name": name, "isTyped": not slug} for slug, name in named],
        "hasLists": view.options.has_lists,
        "ai": view.has_ai,
        "teams": view.teams,
        "sitsOut": view.sitting_out is not None,
        "alphabet": letter_board(view.options),
        "letters": view.letters,
        "offerAt": view.gathering and _time(view.gathering.until, view.gathering.is_alone),
    }


def _clock(view: RoomView) -> dict[str, float] | None:
    if view.gathering and not view.gathering.is_alone and view.gathering.here is None:
        return {"until": _time(view.gathering.until), "length": GATHER * settings.TIME_SCALE}
    if view.round is None or view.phase is Phase.FINISHED or view.is_paused or view.round.is_held:
        return None
    if view.phase is Phase.PENS_DOWN:
        return {"until": 0, "length": 1}
    deadline = view.round.deadline
    return {"until": _time(deadline), "length": _time(deadline - view.round.began_at)}


def _time(seconds: float, applies: bool = True) -> float:
    return round(seconds, 2) if applies else 0
