"""The category that the reveal is showing. Until it closes, nothing here names an author."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from game.rules.ballot import Ballot
from game.rules.claim import Finding
from game.rules.options import Options
from game.rules.reveal import last_closed
from game.rules.round import Reveal
from game.rules.scoring import bonus_for
from game.rules.seat import SeatId
from game.rules.sheet import Answer
from game.screens import wording, words
from game.screens.boxes import Boxes
from game.screens.view import RoundView


@dataclass(frozen=True, slots=True)
class Exhibit:
    """An answer that is open to votes."""

    number: int
    ballot: Ballot
    spellings: list[str]

    @property
    def answer(self) -> Answer:
        return self.ballot.answer

    @property
    def bonus(self) -> int:
        return bonus_for(self.answer)


def stage(options: Options, round: RoundView, reveal: Reveal) -> dict[str, Any]:
    titles, near = wording.categories(options), words.are_nearly_the_same
    context = {
        "reveal": reveal,
        "options": options,
        "category": titles[reveal.column],
        "may_go_back": last_closed(round.ballots, reveal) is not None,
    }
    if reveal.is_open:
        exhibits = [Exhibit(n, b, _spellings(round, b)) for n, b in _on_show(round).items()]
        return context | {"groups": words.side_by_side(exhibits, near)}
    boxes = Boxes(options, round).in_column(reveal.column, round.sheets)
    return context | {"groups": words.side_by_side(words.by_word(boxes), near)}


def tallies(round: RoundView) -> dict[str, Any]:
    ballots = _on_show(round)
    return {
        "objections": {n: (b.downs, b.objections_needed) for n, b in ballots.items() if b.downs},
        "hearts": {n: len(ballot.hearts) for n, ballot in ballots.items() if ballot.hearts},
        "pairsNeed": round.reveal and round.reveal.pairings_needed,
        "pairs": dict(Counter(pair for _, pair in _pairs(round))),
    }


def own_opinions(round: RoundView, seat: SeatId | None) -> dict[str, Any]:
    ballots = _on_show(round).items()
    return {
        "mine": [n for n, ballot in ballots if seat in ballot.authors],
        "objected": [n for n, ballot in ballots if seat in ballot.votes],
        "hearted": [n for n, ballot in ballots if seat in ballot.hearts],
        "paired": [pair for by, pair in _pairs(round) if by == seat],
    }


def advice(round: RoundView) -> dict[int, Finding]:
    """The AI judge's opinion where it has one, and otherwise the built-in judge's doubts."""
    ballots = _on_show(round)
    doubts = {n: Finding.INVALID for n, ballot in ballots.items() if ballot.answer.doubted}
    return doubts | {n: finding for n, finding in round.advice.items() if n in ballots}


def _on_show(round: RoundView) -> dict[int, Ballot]:
    column = round.reveal.column if round.reveal and round.reveal.is_open else None
    return {n: b for n, b in enumerate(round.ballots) if b.column == column and b.authors}


def _pairs(round: RoundView) -> list[tuple[SeatId, str]]:
    """Who has paired which two ballots, such as "3-7"."""
    if not (round.reveal and round.reveal.is_open):
        return []
    pairings = round.reveal.pairings_on_show(round.ballots)
    return [(each.by, "{}-{}".format(*each.ballots)) for each in pairings]


def _spellings(round: RoundView, ballot: Ballot) -> list[str]:
    """All the ways in which it was written, since the joke may be in one of them."""
    answers = (s.answers[ballot.column] for s in round.sheets if s.seat.id in ballot.authors)
    texts = {answer.text.casefold(): answer.text for answer in (*answers, ballot.answer)}
    return sorted(texts.values(), key=lambda text: (len(text), text))
