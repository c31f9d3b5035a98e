import pytest

from game.rules import lobby
from game.rules.match import Phase
from game.rules.options import OwnCategory
from game.rules.refusal import Reason
from game.rules.seat import Level
from tests.support.game import STOP, A, B, Game, refused

FULL = ["*a", "*b?", "*c", "*d", "*e"]


@pytest.mark.parametrize("last", ["", "*", "*.", "9e"])
def test_it_needs_a_plausible_answer_in_every_box(last):
    with refused(Reason.UNFINISHED_SHEET):
        Game(B, **STOP).writing().write(A, *FULL[:4], last).stop(A)


def test_it_ends_writing_for_everyone_but_waits_for_their_last_keystrokes():
    game = Game(B, **STOP).lag(B).writing().write(A, *FULL).stop(A)
    assert (game.phase, game.left) == (Phase.PENS_DOWN, 1)
    game.wait(0.9).write(B, "*late").hand_in(B).done(A, B)
    assert (game.total(A), game.total(B)) == (90, 10)


def test_only_one_player_calls_it():
    game = Game(B, **STOP).lag(B).writing().write(A, *FULL).write(B, *FULL).stop(A)
    with refused(Reason.OUT_OF_PHASE):
        game.stop(B)


@pytest.mark.parametrize("options", [STOP, {}])
def test_no_rushing_keeps_stop_shut_for_three_seconds_a_category(options):
    game = Game(B, **options | {"no_rushing": True}).writing().write(A, *FULL)
    with refused(Reason.RUSHING):
        game.wait(14.9).stop(A)
    assert game.wait(0.11).stop(A).room.round.stops == (1,)


def test_no_rushing_cannot_keep_stop_shut_for_the_whole_round():
    def obstacle(seconds):
        options = {"categories": tuple("abcdefghijkl"), "seconds": seconds, "no_rushing": True}
        return lobby.obstacle(Game(B, **STOP | options).room)

    assert (obstacle(35), obstacle(40)) == (Reason.NO_TIME_TO_STOP, None)


def test_a_bot_with_a_full_sheet_ends_the_round():
    games = (Game(bots=[Level.HARD], seed=seed, **STOP).writing() for seed in range(20))
    game = next(game for game in games if game.room.round.planned_stops)
    [planned] = game.room.round.planned_stops
    assert game.until(Phase.REVIEW).now == planned.at
    assert all(answer.text for answer in game.room.round.sheets[2])


def test_a_bot_leaves_a_typed_category_blank():
    options = STOP | {"categories": ("name", OwnCategory("Bands"))}
    rounds = [Game(bots=[Level.HARD], seed=n, **options).writing().room.round for n in range(20)]
    assert {word.column for round in rounds for word in round.planned_words} == {0}
