"""What each box is worth, and who wins."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from game.rules.claim import Claim, Finding
from game.rules.match import Result, Standing
from game.rules.options import Points
from game.rules.round import Round
from game.rules.seat import Seat, SeatId
from game.rules.sheet import Mark, Score, Verdict

BOXES_FOR_BONUS = 3
PENALTY = 5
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


TARIFFS = {
    Points.CLASSIC: Tariff(shared=5, unique=10, alone=10, stop_bonus=5),
    Points.STOP: Tariff(shared=5, unique=10, alone=20, stop_bonus=0),
}


def score_round(round: Round, points: Points) -> dict[SeatId, Score]:
    return {seat: _score_sheet(round, seat, TARIFFS[points]) for seat in round.sheets}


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


def _score_sheet(round: Round, seat: SeatId, tariff: Tariff) -> Score:
    marks = tuple(_mark(round, seat, column, tariff) for column in range(len(round.sheets[seat])))
    earns_bonus = seat == round.first_stop and is_fair_stop(marks)
    lost_challenges = sum(claim.is_upheld and seat in claim.challengers for claim in round.claims)
    return Score(marks, tariff.stop_bonus if earns_bonus else 0, PENALTY * lost_challenges)


def _mark(round: Round, seat: SeatId, column: int, tariff: Tariff) -> Mark:
    verdict = _verdict(round, seat, column)
    if not verdict.is_accepted:
        return Mark(verdict, 0)
    rivals = {other: sheet[column] for other, sheet in round.sheets.items() if other != seat}
    word = round.sheets[seat][column].counts_as
    sharers = (other for other, answer in rivals.items() if answer.counts_as == word)
    if any(_verdict(round, other, column).is_accepted for other in sharers):
        return Mark(verdict, tariff.shared)
    is_alone = not any(answer.text for answer in rivals.values())
    return Mark(verdict, tariff.alone if is_alone else tariff.unique)


def _verdict(round: Round, seat: SeatId, column: int) -> Verdict:
    answer = round.sheets[seat][column]
    if not answer.text:
        return Verdict.BLANK
    if not answer.starts:
        return Verdict.WRONG_LETTER
    if claim := round.claim_for(seat, column):
        return _verdict_on_claim(claim, seat)
    ballot = round.ballot_for(seat, column)
    if ballot is None:
        return Verdict.LISTED
    return Verdict.VOTED_IN if ballot.passes else Verdict.VOTED_OUT


def _verdict_on_claim(claim: Claim, author: SeatId) -> Verdict:
    if author in claim.given_up_by:
        return Verdict.GIVEN_UP
    if claim.is_struck:
        return Verdict.STRUCK
    if claim.is_disputed:
        return JUDGED[claim.ruling.finding] if claim.ruling else Verdict.UNJUDGED
    return Verdict.LISTED if claim.answer.listed else Verdict.UNCHALLENGED
