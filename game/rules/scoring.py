"""What each box is worth, and who wins."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from game.rules import amendment
from game.rules.ballot import Ballot
from game.rules.claim import Claim, Finding
from game.rules.match import Result, Standing
from game.rules.options import Options, Points
from game.rules.round import Round
from game.rules.seat import Seat, SeatId
from game.rules.sheet import Answer, Mark, Place, Score, Sheet, Verdict, by_box

BOXES_FOR_BONUS = 3
PENALTY = 5
FURTHER_WORD = 5
# Or a string of short words would be worth more than a whole sheet.
MOST_FURTHER_WORDS = 3
JUDGED = {
    Finding.VALID: Verdict.JUDGED_VALID,
    Finding.INVALID: Verdict.JUDGED_INVALID,
    Finding.UNSURE: Verdict.JUDGED_UNSURE,
}


@dataclass(frozen=True, slots=True)
class Tariff:
    shared: int
    unique: int
    alone: int
    """For the only box of its category that holds anything."""
    stop_bonus: int

    def for_word(self, authors: int, filled: int) -> int:
        """`filled` counts the boxes of its category that hold anything."""
        return self.shared if authors > 1 else self.alone if filled == 1 else self.unique

    def is_shared(self, mark: Mark) -> bool:
        return mark.verdict.is_accepted and mark.base == self.shared


TARIFFS = {
    Points.CLASSIC: Tariff(shared=5, unique=10, alone=10, stop_bonus=5),
    Points.STOP: Tariff(shared=5, unique=10, alone=20, stop_bonus=0),
    Points.PARTY: Tariff(shared=0, unique=10, alone=10, stop_bonus=0),
}


def score_round(round: Round, options: Options) -> dict[SeatId, Score]:
    tariff = TARIFFS[options.points]
    marks = _marks(round, _verdicts(round, options), tariff)
    lost = Counter(seat for claim in upheld(round.claims, marks) for seat in claim.challengers)

    def score(seat: SeatId) -> Score:
        earns_bonus = seat == round.first_stop and is_fair_stop(marks[seat])
        return Score(marks[seat], tariff.stop_bonus if earns_bonus else 0, PENALTY * lost[seat])

    return {seat: score(seat) for seat in marks}


def bonus_for(answer: Answer) -> int:
    return FURTHER_WORD * min(answer.further_words, MOST_FURTHER_WORDS)


def upheld(claims: Iterable[Claim], marks: Mapping[SeatId, Sequence[Mark]]) -> list[Claim]:
    """The claims that cost their challengers: the judge allowed them, and was not overruled."""
    return [
        claim
        for claim in claims
        if any(marks[seat][claim.column].verdict is Verdict.JUDGED_VALID for seat in claim.authors)
    ]


def rank(
    seats: Sequence[Seat], leavers: Sequence[Seat], totals: Mapping[SeatId, int]
) -> tuple[Standing, ...]:
    """The final standings, best first. Those who left come last, whatever they scored."""

    def total(seat: Seat) -> int:
        return totals.get(seat.id, 0)

    best = max(map(total, seats), default=0)
    is_draw = len(seats) > 1 and all(total(seat) == best for seat in seats)
    at_the_top = Result.UNDECIDED if not totals else Result.DREW if is_draw else Result.WON
    return (
        *(
            Standing(seat, total(seat), at_the_top if total(seat) == best else Result.LOST)
            for seat in sorted(seats, key=total, reverse=True)
        ),
        *(Standing(s, total(s), Result.LEFT) for s in sorted(leavers, key=total, reverse=True)),
    )


def is_fair_stop(marks: Sequence[Mark]) -> bool:
    return sum(mark.verdict.is_accepted for mark in marks) >= min(BOXES_FOR_BONUS, len(marks))


def _marks(
    round: Round, verdicts: Mapping[Place, Verdict], tariff: Tariff
) -> dict[SeatId, tuple[Mark, ...]]:
    sheets, ballots = round.amended_sheets, by_box(round.ballots)
    filled = Counter(column for seat, column in verdicts if sheets[seat][column].text)
    accepted = (place for place, verdict in verdicts.items() if verdict.is_accepted)
    authors = Counter((column, sheets[seat][column].counts_as) for seat, column in accepted)

    def mark(seat: SeatId, column: int) -> Mark:
        answer, verdict = sheets[seat][column], verdicts[seat, column]
        worth = answer.worth or tariff.for_word(authors[column, answer.counts_as], filled[column])
        base = worth if verdict.is_accepted else 0
        bonus, ballot = bonus_for(answer) if base else 0, ballots.get((seat, column))
        return Mark(verdict, base + bonus, bonus, len(ballot.hearts) if ballot else 0)

    return {seat: tuple(mark(seat, n) for n in range(len(sheets[seat]))) for seat in sheets}


def _verdicts(round: Round, options: Options) -> dict[Place, Verdict]:
    reviewed: dict[Place, Ballot | Claim] = by_box((*round.ballots, *round.claims))
    by_host, verdicts = amendment.verdicts(round.amendments), {}
    for seat, sheet in round.sheets.items():
        its = [
            by_host.get((n, answer.spelling)) or _verdict(answer, seat, reviewed.get((seat, n)))
            for n, answer in enumerate(sheet)
        ]
        its = _without_repeats(sheet, its) if options.one_box_a_word else its
        verdicts.update({(seat, column): verdict for column, verdict in enumerate(its)})
    return verdicts


def _without_repeats(sheet: Sheet, verdicts: Sequence[Verdict]) -> list[Verdict]:
    """A word counts in the first box in which it is accepted."""
    kept = list(verdicts)
    used: set[str] = set()
    for column, answer in enumerate(sheet):
        if verdicts[column].is_accepted:
            keys = {answer.counts_as, *answer.common_keys} - {""}
            kept[column] = Verdict.REPEATED if keys & used else verdicts[column]
            used |= keys
    return kept


def _verdict(answer: Answer, author: SeatId, entry: Ballot | Claim | None) -> Verdict:
    if not answer.text:
        return Verdict.BLANK
    if not answer.starts:
        return Verdict.WRONG_LETTER
    if entry is None:
        return answer.flaw or Verdict.LISTED
    return (
        _verdict_on_claim(entry, author) if isinstance(entry, Claim) else _verdict_on_ballot(entry)
    )


def _verdict_on_ballot(ballot: Ballot) -> Verdict:
    if not ballot.passes:
        return Verdict.STRUCK if ballot.is_struck else Verdict.VOTED_OUT
    if not ballot.objections_needed:
        return Verdict.VOTED_IN
    return Verdict.LISTED if ballot.answer.listed else Verdict.UNCHALLENGED


def _verdict_on_claim(claim: Claim, author: SeatId) -> Verdict:
    if author in claim.given_up_by:
        return Verdict.GIVEN_UP
    if claim.is_struck:
        return Verdict.STRUCK
    if claim.is_disputed:
        return JUDGED[claim.ruling.finding] if claim.ruling else Verdict.UNJUDGED
    return Verdict.LISTED if claim.answer.listed else Verdict.UNCHALLENGED
