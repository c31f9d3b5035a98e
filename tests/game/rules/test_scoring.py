import pytest

from game.rules.match import Result
from game.rules.options import Options, Points
from game.rules.round import Round
from game.rules.scoring import rank, score_round
from game.rules.seat import Seat
from game.rules.sheet import Verdict
from tests.support.game import answer

SAMPLE = [
    ["Maria", "Madrid", "Moose", "", "Mirror"],
    ["María", "Mumbai", "Moose", "Maple", "Spoon"],
    ["Milo", "mumbai", "Moose", "", ""],
]


def score(sheets, points=Points.CLASSIC, stops=()):
    checked = {seat: tuple(answer(w, "M") for w in words) for seat, words in enumerate(sheets, 1)}
    return list(
        score_round(Round(1, "M", stops=stops, sheets=checked), Options(points=points)).values()
    )


def test_the_sample_round_with_classic_points():
    scores = score(SAMPLE, stops=(1, 2))
    assert [[mark.points for mark in s.marks] for s in scores] == [
        [5, 10, 5, 0, 10],
        [5, 5, 5, 10, 0],
        [10, 5, 5, 0, 0],
    ]
    assert [s.bonus for s in scores] == [5, 0, 0]
    assert [s.total for s in scores] == [35, 25, 20]
    assert scores[0].marks[3].verdict is Verdict.BLANK
    assert scores[1].marks[4].verdict is Verdict.WRONG_LETTER


def test_the_sample_round_with_stop_points():
    scores = score(SAMPLE, Points.STOP, stops=(1,))
    assert [s.total for s in scores] == [30, 35, 20]
    assert (scores[1].marks[3].points, scores[0].marks[4].points) == (20, 10)


@pytest.mark.parametrize(
    ("words", "points"),
    [
        (["México", "Mexico"], [5, 5]),
        (["Mary Ann", "mary-ann"], [5, 5]),
        (["Mole", "Mole", "Mouse"], [5, 5, 10]),
        (["Mole", ""], [10, 0]),
        (["Vole", "Vole"], [0, 0]),
    ],
)
def test_one_category(words, points):
    assert [s.total for s in score([[word] for word in words])] == points


@pytest.mark.parametrize(
    ("sheet", "bonus"),
    [
        (["Ma", "Mb", "Mc", "", ""], 5),
        (["Ma", "Mb", "", "", ""], 0),
        (["Ma", "Mb", "Xc", "Xd", "Xe"], 0),
        (["Ma", "Mb"], 5),
        (["Ma", ""], 0),
    ],
)
def test_the_stop_bonus_needs_three_scoring_boxes(sheet, bonus):
    assert score([sheet, [""] * len(sheet)], stops=(1,))[0].bonus == bonus


def test_the_bonus_does_not_pass_to_the_second_stop():
    scores = score([["Ma", "", ""], ["Mb", "Mb", "Mb"]], stops=(1, 2))
    assert [s.bonus for s in scores] == [0, 0]


def test_one_word_may_fill_every_category_for_the_most_a_round_gives():
    assert score([["Myrtle"] * 5, [""] * 5], stops=(1,))[0].total == 55


@pytest.mark.parametrize(
    ("totals", "left", "results"),
    [
        ([20, 30, 10], [], ["lost", "won", "lost"]),
        ([30, 30, 10], [], ["won", "won", "lost"]),
        ([30, 30, 30], [], ["drew", "drew", "drew"]),
        ([0, 0], [], ["drew", "drew"]),
        ([10, 5], [90], ["won", "lost", "left"]),
        ([0], [90], ["won", "left"]),
    ],
)
def test_winners_and_draws(totals, left, results):
    seats = [Seat(n, f"P{n}", n) for n in range(len(totals + left))]
    standings = rank(seats[: len(totals)], seats[len(totals) :], dict(enumerate(totals + left)))
    assert [s.result for s in sorted(standings, key=lambda s: s.seat.id)] == results
    assert standings[0].result in (Result.WON, Result.DREW)
