"""The public view, arranged for the templates."""

from math import gcd
from typing import Any

from accounts.models import NAME_LENGTH
from game.rules.match import Phase, Result
from game.rules.options import CLASSIC_ROUNDS, CLASSIC_SECONDS
from game.screens import wording
from game.screens.view import Card, RoomView, RoundView
from game.text import ANSWER_LENGTH
from wordlists.alphabets import ALPHABETS
from wordlists.categories import CATEGORIES, Category

REEL_LENGTH = 14
# Several places at a time looks shuffled, and is the same on every screen and every render.
REEL_STRIDES = (5, 7, 11, 1)

Context = dict[str, Any]


def shown_phase(view: RoomView) -> Phase:
    """The sheet stays on screen while it is being handed in."""
    return Phase.WRITING if view.phase is Phase.PENS_DOWN else view.phase


def public_context(view: RoomView) -> Context:
    context = _shared_context(view)
    context["cards"] = [
        (card, card.seat.bot and wording.LEVELS[card.seat.bot]) for card in view.cards
    ]
    if view.phase is Phase.LOBBY:
        context |= _lobby(view)
    elif view.phase is Phase.REEL and view.round:
        context["reel"] = _reel(view, view.round)
    elif view.phase is Phase.SCORES and view.round:
        context["rows"] = _score_rows(view, view.round)
    elif view.phase is Phase.FINISHED:
        context |= _standings(view)
    return context


def private_context(view: RoomView, card: Card | None, part: str) -> Context:
    return _shared_context(view) | {
        "card": card,
        "part": part,
        "ballots": _ballots(view, view.round) if view.round else [],
        "answer_length": ANSWER_LENGTH,
        "name_length": NAME_LENGTH,
        "levels": wording.LEVELS.items(),
        "alphabets": ALPHABETS.values(),
        "round_choices": CLASSIC_ROUNDS,
        "second_choices": CLASSIC_SECONDS,
        "stop_rules": wording.STOP_RULES.items(),
    }


def _shared_context(view: RoomView) -> Context:
    return {
        "view": view,
        "phase": shown_phase(view),
        "round": view.round,
        "round_number": view.turn[1],
        "categories": _categories(view),
    }


def _categories(view: RoomView) -> list[Category]:
    return [CATEGORIES[slug] for slug in view.options.categories]


def _lobby(view: RoomView) -> Context:
    alphabet = ALPHABETS[view.options.language]
    return {
        "free_seats": range(view.capacity - len(view.cards)),
        "language": alphabet.name,
        "left_out": [letter for letter in alphabet.letters if letter not in view.letters],
        "stop_rule": wording.STOP_RULES[view.options.stop_rule],
    }


def _reel(view: RoomView, round: RoundView) -> list[str]:
    letters, last = view.letters, view.letters.index(round.letter)
    stride = next(stride for stride in REEL_STRIDES if gcd(stride, len(letters)) == 1)
    return [letters[(last - n * stride) % len(letters)] for n in range(REEL_LENGTH, 0, -1)]


def _ballots(view: RoomView, round: RoundView) -> list[Context]:
    return [
        {
            "ballot": ballot,
            "category": _categories(view)[ballot.column],
            "authors": [seat for seat in round.contestants if seat.id in ballot.authors],
        }
        for ballot in round.ballots
    ]


def _score_rows(view: RoomView, round: RoundView) -> list[tuple[Category, list[Context]]]:
    def boxes(column: int) -> list[Context]:
        return [
            {
                "seat": sheet.seat,
                "category": view.options.categories[column],
                "text": sheet.answers[column].text,
                "mark": sheet.score.marks[column],
                "ballot": next((b for b in round.ballots if b.is_on(sheet.seat.id, column)), None),
            }
            for sheet in round.sheets
        ]

    return [(category, boxes(column)) for column, category in enumerate(_categories(view))]


def _standings(view: RoomView) -> Context:
    stayed = [standing for standing in view.standings if standing.result is not Result.LEFT]
    return {
        "winners": [standing.seat for standing in stayed if standing.result is Result.WON],
        "places": [
            (1 + sum(other.total > standing.total for other in stayed), standing)
            for standing in view.standings
        ],
    }
