"""The public view, arranged for the templates."""

from math import gcd
from typing import Any

from game.rules.match import Phase
from game.rules.room import MEMBER_SEATS
from game.screens import lobby, option_groups, podium, review, wording
from game.screens.score_table import score_table
from game.screens.view import Card, RoomView, RoundView
from game.text import ANSWER_LENGTH
from wordlists.alphabets import ALPHABETS
from wordlists.openers import openers

REEL_LENGTH = 14
# Several places at a time looks shuffled, and is the same on every screen and every render.
REEL_STRIDES = (5, 7, 11, 1)

Context = dict[str, Any]


def shown_phase(view: RoomView) -> Phase:
    """The sheet stays on screen while it is being handed in."""
    return Phase.WRITING if view.phase is Phase.PENS_DOWN else view.phase


def public_context(view: RoomView) -> Context:
    context = _shared_context(view)
    gains = {s.seat.id: s.score.total for s in view.round.sheets} if view.round else {}
    context["cards"] = [
        (card, card.seat.bot and wording.BOTS[card.seat.bot], gains.get(card.seat.id))
        for card in sorted(view.cards, key=lambda card: -card.total)
    ]
    is_over = view.phase is Phase.FINISHED
    context["watchers"] = [w for w in view.watchers if not (is_over and view.has_played(w.player))]
    if view.round is None:
        context |= lobby.summary(view)
    elif view.phase is Phase.REEL:
        context["reel"] = _reel(view, view.round)
    elif view.phase is Phase.JUDGING:
        disputes = [
            claim for claim in view.round.claims if claim.is_disputed and not claim.is_heard
        ]
        context["entries"] = review.by_category(view, view.round, disputes)
    elif view.phase is Phase.SCORES:
        context |= score_table(view.options, view.round)
        context["points"] = option_groups.POINTS[view.options.points]
    elif view.phase is Phase.FINISHED:
        context |= podium.of_the_room(view)
    return context


def private_context(view: RoomView, card: Card | None, part: str) -> Context:
    context = _shared_context(view) | {"card": card, "part": part}
    context["has_four_seats"] = view.capacity < MEMBER_SEATS
    if view.round is None:
        context |= lobby.controls()
    elif view.phase is Phase.REVIEW:
        entries = (*view.round.ballots, *view.round.claims)
        context["entries"] = review.by_category(view, view.round, entries)
        context["shows_advice"] = view.has_ai and view.options.judge_hints and view.round.ballots
    elif shown_phase(view) is Phase.WRITING:
        context["answer_length"] = ANSWER_LENGTH
        context["openers"] = openers(view.options.language, view.round.letter)
        context["special_letters"] = ALPHABETS[view.options.language].special_keys
    elif view.phase is Phase.SCORES and card:
        context["hints"] = _hints(view, view.round, card)
    return context


def _hints(view: RoomView, round: RoundView, card: Card) -> list[tuple[Any, tuple[str, ...]]]:
    answers = next((sheet.answers for sheet in round.sheets if sheet.seat.id == card.seat.id), ())
    boxes = zip(wording.categories(view.options), answers, round.hints, strict=False)
    return [(category, words) for category, answer, words in boxes if words and not answer.text]


def _shared_context(view: RoomView) -> Context:
    return {
        "view": view,
        "phase": shown_phase(view),
        "round": view.round,
        "round_number": view.round.number if view.round else 0,
        "categories": wording.categories(view.options),
    }


def _reel(view: RoomView, round: RoundView) -> list[str]:
    letters, last = view.letters, view.letters.index(round.letter)
    stride = next(stride for stride in REEL_STRIDES if gcd(stride, len(letters)) == 1)
    return [letters[(last - n * stride) % len(letters)] for n in range(REEL_LENGTH, 0, -1)]
