"""The running totals of a match, laid out for SVG in whole numbers, which no locale reformats."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, count

from game.records.replay import Replay
from game.rules.room import MEMBER_SEATS
from game.rules.seat import Seat
from game.screens import wording

# Within the template's viewBox of 360 by 200.
LEFT, RIGHT, TOP, BOTTOM = 36, 348, 12, 174
MOST_STEPS = 5
# So that level scores lie side by side, and neither hides the other.
APART = 2


@dataclass(frozen=True, slots=True)
class Line:
    seat: Seat
    totals: list[int]
    points: list[tuple[int, int]]


@dataclass(frozen=True, slots=True)
class Chart:
    lines: list[Line]
    letters: list[tuple[int, str]]
    levels: list[tuple[int, int]]
    """The height and the score of each horizontal grid line."""


def of_totals(replay: Replay) -> Chart:
    seats, gains = _entrants(replay)
    totals = {s: list(accumulate((gain.get(s.id, 0) for gain in gains), initial=0)) for s in seats}
    scale = _scale([total for running in totals.values() for total in running])
    xs = [LEFT + (RIGHT - LEFT) * n // max(len(gains), 1) for n in range(len(gains) + 1)]

    def y(score: int) -> int:
        return BOTTOM - (BOTTOM - TOP) * (score - scale[0]) // (scale[-1] - scale[0])

    def line(seat: Seat, place: int) -> Line:
        ahead = list(totals.values())[:place]
        heights = [
            y(total) + APART * sum(other[round] == total for other in ahead if round)
            for round, total in enumerate(totals[seat])
        ]
        return Line(seat, totals[seat], list(zip(xs, heights, strict=True)))

    return Chart(
        [line(seat, place) for place, seat in enumerate(totals)],
        [(x, round.letter) for x, round in zip(xs[1:], replay.rounds, strict=True)],
        [(y(score), score) for score in scale],
    )


def _entrants(replay: Replay) -> tuple[list[Seat], list[Mapping[int, int]]]:
    """The teams, or else the players or a crowd's leaders, and each round's points by id."""
    if teams := replay.team_totals:
        seats = [
            Seat(n, str(wording.TEAMS[n]), n - 1) for n in sorted(teams, key=lambda n: -teams[n])
        ]
        return seats, [round.team_points for round in replay.rounds]
    seats = [standing.seat for standing in replay.standings]
    if any(round.is_crowd for round in replay.rounds):
        seats = [replace(seat, color=n) for n, seat in enumerate(seats[:MEMBER_SEATS])]
    return seats, [{s.seat.id: s.score.total for s in round.sheets} for round in replay.rounds]


def _scale(scores: Sequence[int]) -> range:
    low, high = min([0, *scores]), max([1, *scores])
    steps = (digit * 10**power for power in count(1) for digit in (1, 2, 5))
    step = next(step for step in steps if high - low <= step * MOST_STEPS)
    return range(low // step * step, high + step, step)
