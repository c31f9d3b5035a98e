"""The worked example, scored by the game's own code so that it cannot drift from the rules."""

from dataclasses import dataclass, replace
from typing import Any

from game.rules.ballot import Ballot
from game.rules.claim import Claim, Finding, Ruling
from game.rules.options import CLASSIC_CATEGORIES, Options, Review
from game.rules.round import Round
from game.rules.scoring import score_round
from game.rules.seat import Seat
from game.rules.sheet import Answer
from game.screens.score_table import score_table
from game.screens.view import RoundView, ScoredSheet
from wordlists.answers.reading import read
from wordlists.languages import section

FIRST, SECOND, THIRD = SEATS = (1, 2, 3)
CITY, ANIMAL = CLASSIC_CATEGORIES.index("city"), CLASSIC_CATEGORIES.index("animal")


@dataclass(frozen=True)
class Example:
    """Each language's example has the same outcomes, as the page expects: see docs/languages.md."""

    letter: str
    sheets: dict[str, tuple[str, ...]]
    """By player, in Classic's categories."""


EXAMPLES = section("example", Example)


def scored(options: Options) -> dict[str, Any]:
    """What the score table's template needs."""
    options = replace(options, categories=CLASSIC_CATEGORIES)
    example = EXAMPLES[options.language]
    seats = tuple(Seat(id, name, id - 1) for id, name in zip(SEATS, example.sheets, strict=True))
    sheets = {
        seat.id: tuple(
            _answer(options.language, example.letter, *box)
            for box in zip(CLASSIC_CATEGORIES, example.sheets[seat.name], strict=True)
        )
        for seat in seats
    }
    round = Round(1, example.letter, stops=(FIRST,), sheets=sheets)
    round = _voted(round) if options.review is Review.VOTE else _challenged(round)
    round = replace(round, scores=score_round(round, options))
    return score_table(options, _view(round, seats))


def _answer(language: str, letter: str, slug: str, text: str) -> Answer:
    # None is marked as listed, or the table would offer to report it.
    reading = read(language, text, slug)
    starts = reading.initial == letter
    return Answer(text, reading.key, starts, starts and reading.is_word_like)


def _voted(round: Round) -> Round:
    myth = Ballot(ANIMAL, round.sheets[THIRD][ANIMAL], (THIRD,), {FIRST: False, SECOND: False})
    return replace(round, ballots=(myth,))


def _challenged(round: Round) -> Round:
    myth = Claim(ANIMAL, round.sheets[THIRD][ANIMAL], (THIRD,), (FIRST, SECOND), is_struck=True)
    city = Claim(CITY, round.sheets[SECOND][CITY], (SECOND,), (THIRD,))
    claims = (myth, replace(city, ruling=Ruling(Finding.VALID)))
    return replace(round, claims=claims, is_judged=True)


def _view(round: Round, seats: tuple[Seat, ...]) -> RoundView:
    return RoundView(
        letter=round.letter,
        deadline=0,
        began_at=0,
        first_stop=seats[0],
        contestants=seats,
        ballots=round.ballots,
        claims=round.claims,
        done=(),
        is_judged=round.is_judged,
        stop_opens_at=0,
        sheets=tuple(ScoredSheet(s, round.sheets[s.id], round.scores[s.id]) for s in seats),
    )
