"""A finished match, read back into the values from which its screens were drawn."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from game.models import Participant, PlayedAnswer, PlayedMatch, PlayedRound
from game.rules.ballot import Ballot
from game.rules.claim import Claim, Ruling
from game.rules.match import Result, Standing
from game.rules.scoring import JUDGED
from game.rules.seat import Level, Seat
from game.rules.sheet import Answer, Mark, Score, Verdict
from game.screens.view import RoundView, ScoredSheet

FINDINGS = {verdict: finding for finding, verdict in JUDGED.items()}


@dataclass(frozen=True, slots=True)
class Replay:
    standings: list[Standing]
    rounds: list[RoundView]

    @property
    def team_totals(self) -> dict[int, int]:
        """Empty if there were no teams."""
        totals: Counter[int] = Counter()
        for round in self.rounds:
            totals.update(round.team_points)
        teams = {standing.seat.team for standing in self.standings} - {0}
        return {team: totals[team] for team in sorted(teams)}


def read(match: PlayedMatch) -> Replay:
    participants = list(match.participants.order_by("-total", "seat"))
    seats = {each.pk: _seat(each) for each in participants}
    rounds = list(match.rounds.order_by("number").prefetch_related("answers"))
    players = (each for each in participants if each.plays)
    standings = [Standing(seats[p.pk], p.total, _result(p, bool(rounds))) for p in players]
    return Replay(
        sorted(standings, key=lambda standing: standing.result is Result.LEFT),
        [_round(round, seats) for round in rounds],
    )


def _result(participant: Participant, is_scored: bool) -> Result:
    result = Result(participant.result or Result.LEFT)
    return result if is_scored or result is Result.LEFT else Result.UNDECIDED


def _seat(participant: Participant) -> Seat:
    level = Level(participant.bot) if participant.bot else None
    seat = Seat(participant.seat, participant.name, participant.color, bot=level)
    return replace(seat, team=participant.team, plays=participant.plays)


def _round(round: PlayedRound, seats: Mapping[int, Seat]) -> RoundView:
    sheets: defaultdict[Seat, list[PlayedAnswer]] = defaultdict(list)
    for box in sorted(round.answers.all(), key=lambda box: box.column):
        sheets[seats[box.participant_id]].append(box)
    claims = _claims(round.answers.all(), seats)
    stopper = seats[round.first_stop_id] if round.first_stop_id else None
    return RoundView(
        letter=round.letter,
        deadline=0,
        began_at=0,
        first_stop=stopper,
        contestants=tuple(seat for seat in seats.values() if seat.plays),
        non_players=tuple(seat for seat in seats.values() if not seat.plays),
        ballots=tuple(
            Ballot(box.column, _answer(box), (seat.id,), box.votes)
            for seat, boxes in sheets.items()
            for box in boxes
            if box.verdict in (Verdict.VOTED_IN, Verdict.VOTED_OUT)
        ),
        claims=claims,
        done=(),
        is_judged=round.is_judged,
        stop_opens_at=0,
        number=round.number,
        categories=round.read_categories(),
        amendments=round.read_amendments(),
        team_points={int(team): points for team, points in round.team_points.items()},
        sheets=tuple(
            _sheet(seat, sheets[seat], round, seat == stopper, claims)
            for seat in sorted(sheets, key=lambda seat: seat.id)
        ),
    )


def _claims(boxes: Iterable[PlayedAnswer], seats: Mapping[int, Seat]) -> tuple[Claim, ...]:
    """The claims that the judge ruled on. The same answer on two sheets was one claim."""
    shared = defaultdict(list)
    for box in boxes:
        if box.verdict in FINDINGS:
            shared[box.column, box.key].append(box)
    return tuple(
        Claim(
            first.column,
            _answer(first),
            tuple(seats[box.participant_id].id for box in (first, *others)),
            tuple(first.challengers),
            ruling=Ruling(FINDINGS[Verdict(first.verdict)], first.ground, first.detail),
        )
        for first, *others in shared.values()
    )


def _sheet(
    seat: Seat,
    boxes: list[PlayedAnswer],
    round: PlayedRound,
    has_stopped: bool,
    claims: Iterable[Claim],
) -> ScoredSheet:
    marks = tuple(Mark(Verdict(box.verdict), box.points, box.bonus, box.hearts) for box in boxes)
    lost = sum(claim.is_upheld and seat.id in claim.challengers for claim in claims)
    score = Score(marks, round.stop_bonus * has_stopped, round.challenge_penalty * lost)
    return ScoredSheet(seat, tuple(map(_answer, boxes)), score)


def _answer(box: PlayedAnswer) -> Answer:
    answer = Answer(box.text, box.key, plausible=box.plausible, unmasked=box.unmasked)
    return replace(answer, meant=box.meant, meant_key=box.counts_as)
