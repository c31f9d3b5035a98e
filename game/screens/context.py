"""The public view, arranged for the templates."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import gcd
from typing import Any

from django.conf import settings

from game.rules import teams
from game.rules.match import Phase
from game.rules.options import Review, StopRule
from game.rules.room import MEMBER_SEATS
from game.rules.seat import PlayerId, SeatId
from game.rules.sheet import Entry
from game.screens import lobby, option_groups, podium, requests, reveal, roster, wording
from game.screens.score_table import by_player, score_table
from game.screens.view import Card, RoomView, RoundView
from game.text import ANSWER_LENGTH
from wordlists.answers.openers import openers
from wordlists.languages.alphabets import ALPHABETS

REEL_LENGTH = 14
WATCHERS_HAND = 20
# Several places at a time looks shuffled, and is the same on every screen and every render.
REEL_STRIDES = (5, 7, 11, 1)

Context = dict[str, Any]
Hints = tuple[tuple[int, tuple[str, ...]], ...]
"""Columns, each with words that could have been written there."""


def shown_phase(view: RoomView) -> Phase:
    """The sheet stays on screen while it is being handed in."""
    return Phase.WRITING if view.phase is Phase.PENS_DOWN else view.phase


def common(view: RoomView) -> Context:
    return {
        "view": view,
        "phase": shown_phase(view),
        "round": view.round,
        "round_number": view.round.number if view.round else 0,
        "categories": wording.categories(view.options),
    }


def players(view: RoomView, cards: Sequence[str]) -> Context:
    is_over = view.phase is Phase.FINISHED
    return {
        "view": view,
        "cards": cards,
        "watchers": [w for w in view.watchers if not (is_over and view.has_played(w.player))],
        "free_seats": range(0 if view.round else view.capacity - len(view.cards)),
    } | (roster.context(view) if view.is_big else {})


def cards(view: RoomView) -> Iterator[Context]:
    """Leaders first."""
    for card in sorted(view.cards, key=lambda card: -card.total):
        yield {
            "card": card,
            "phase": shown_phase(view),
            "boxes": range(view.options.boxes),
            "level": card.seat.bot and wording.BOTS[card.seat.bot],
            "may_be_done": _has_done_button(view),
        }


def _has_done_button(view: RoomView) -> bool:
    if view.phase is Phase.REVIEW:
        return view.options.review is not Review.VOTE
    return view.phase is Phase.WRITING and view.options.stop_rule is StopRule.NONE


def stage(view: RoomView) -> Context:
    context = common(view)
    if view.round is None:
        context |= lobby.summary(view)
    elif view.phase is Phase.REEL:
        context["reel"] = _reel(view, view.round)
    elif view.reveal:
        context |= reveal.stage(view.options, view.round, view.reveal)
    elif view.phase is Phase.JUDGING:
        claims = enumerate(view.round.claims, len(view.round.ballots))
        waiting = {n: _item(view, n) for n, c in claims if c.is_disputed and not c.is_heard}
        context["entries"] = _by_category(view, waiting)
    elif view.phase is Phase.SCORES:
        context |= score_table(view.options, view.round)
        context["scoring_rules"] = option_groups.scoring_rules(
            view.options, is_solo=bool(view.solo)
        )
        context["replacements"] = list(map(wording.title, view.round.replacements))
    elif view.phase is Phase.FINISHED:
        context |= podium.of_the_room(view)
    return context


def own(view: RoomView, part: str) -> Context:
    context = common(view) | {"part": part, "is_seated": part in ("host", "seated")}
    context["has_four_seats"] = view.capacity < MEMBER_SEATS
    context |= {"big_room_seats": settings.BIG_ROOM_SEATS, "team_counts": teams.COUNTS}
    return context | lobby.controls() if part == "host" and view.round is None else context


def desk(view: RoomView, part: str, is_idle: bool, hints: Hints) -> Context:
    context = own(view, part) | {"is_idle": is_idle}
    context["hints"] = [(context["categories"][column], words) for column, words in hints]
    if view.round and shown_phase(view) is Phase.WRITING:
        context["scoring_rules"] = option_groups.scoring_rules(
            view.options, is_solo=bool(view.solo)
        )
        context["answer_length"] = ANSWER_LENGTH
        context["openers"] = openers(view.options.language, view.round.letter)
        context["special_letters"] = ALPHABETS[view.options.language].special_keys
    return context


def own_sheet(view: RoomView, part: str, seat: SeatId, hints: Hints) -> Context:
    """A crowd's score table is by word, so each player is shown their own sheet as well."""
    assert view.round
    sheets = [sheet for sheet in view.round.sheets if sheet.seat.id == seat]
    return desk(view, part, False, hints) | by_player(view.options, view.round, sheets)


def hints(view: RoomView, card: Card | None) -> Hints:
    """For the boxes that the player left blank."""
    if not (card and view.round and view.phase is Phase.SCORES):
        return ()
    answers = next((s.answers for s in view.round.sheets if s.seat.id == card.seat.id), ())
    boxes = enumerate(zip(answers, view.round.hints, strict=False))
    return tuple((column, words) for column, (answer, words) in boxes if words and not answer.text)


def review(view: RoomView, part: str, entries: Sequence[tuple[int, str]]) -> Context:
    return own(view, part) | {"entries": _by_category(view, dict(entries))}


def in_hand(view: RoomView, card: Card | None) -> list[int]:
    """The entries on a viewer's desk. In a crowd they are their hand, and their own answers."""
    entries = under_review(view)
    if not (view.round and view.round.hands):
        return list(range(len(entries)))
    if card is None:
        return sorted(range(len(entries)), key=lambda n: entries[n].answer.listed)[:WATCHERS_HAND]
    own = (n for n, entry in enumerate(entries) if card.seat.id in entry.authors)
    return sorted({*view.round.hands.get(card.seat.id, ()), *own})


def under_review(view: RoomView) -> Sequence[Entry]:
    """Commands and the pulse name an entry by its place here."""
    return (*view.round.ballots, *view.round.claims) if view.round else ()


def relation(entry: Entry, card: Card | None) -> str:
    return "watcher" if card is None else "author" if card.seat.id in entry.authors else "rival"


def entry(view: RoomView, number: int, relation: str) -> Context:
    shows_advice = view.has_ai and view.options.judge_hints and view.round and view.round.ballots
    item = _item(view, number)
    return {"view": view, "item": item, "relation": relation, "shows_advice": shows_advice}


def seat_requests(view: RoomView, player: PlayerId) -> Context:
    return {
        "offers": requests.offers_to(view, player),
        "questions": requests.questions_for(view, player),
        "is_host_away": requests.is_host_away(view),
    }


def _item(view: RoomView, number: int) -> Context:
    """A crowd's answers are shown without their authors, who could be many."""
    entry, round = under_review(view)[number], view.round
    seats = round.contestants if round and not round.is_crowd else ()
    return {
        "number": number,
        "entry": entry,
        "authors": [s for s in seats if s.id in entry.authors],
    }


def _by_category(view: RoomView, items: Mapping[int, Any]) -> list[tuple[Any, list[Any]]]:
    """`items` are by the numbers of their entries."""
    columns, entries, titles = (
        defaultdict(list),
        under_review(view),
        wording.categories(view.options),
    )
    for number in sorted(items):
        if entries[number].authors:
            columns[entries[number].column].append(items[number])
    return [(titles[n], columns[n]) for n in sorted(columns)]


def _reel(view: RoomView, round: RoundView) -> list[str]:
    letters, last = view.letters, view.letters.index(round.letter)
    stride = next(stride for stride in REEL_STRIDES if gcd(stride, len(letters)) == 1)
    return [letters[(last - n * stride) % len(letters)] for n in range(REEL_LENGTH, 0, -1)]
