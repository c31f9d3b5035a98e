"""The running totals of a match, laid out for SVG in whole numbers, which no locale reformats."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, count

from game.records.replay import Replay
from game.rules.seat import Seat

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
    gains = [{s.seat.id: s.score.total for s in round.sheets} for round in replay.rounds]
    totals = {
        each.seat: list(accumulate((gain.get(each.seat.id, 0) for gain in gains), initial=0))
        for each in replay.standings
    }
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


def _scale(scores: Sequence[int]) -> range:
    low, high = min([0, *scores]), max([1, *scores])
    steps = (digit * 10**power for power in count(1) for digit in (1, 2, 5))
    step = next(step for step in steps if high - low <= step * MOST_STEPS)
    return range(low // step * step, high + step, step)
