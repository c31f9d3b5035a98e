from itertools import pairwise
from statistics import mean

import pytest

from game.rules import bots, rounds
from game.rules.match import Phase
from game.rules.options import OwnCategory
from game.rules.refusal import Reason
from game.rules.seat import Level
from tests.support.game import A, B, Game, refused


@pytest.fixture(scope="module")
def plans():
    def plan(level, seed):
        return Game(bots=[level], seed=seed, seconds=45).writing().room.round

    return {level: [plan(level, seed) for seed in range(300)] for level in bots.STYLES}


@pytest.mark.parametrize(
    ("level", "fills"), [(Level.EASY, 0.5), (Level.MEDIUM, 0.75), (Level.HARD, 0.95)]
)
def test_how_much_each_level_fills_in_the_shortest_round(plans, level, fills):
    assert mean(len(p.planned_words) / 5 for p in plans[level]) == pytest.approx(fills, abs=0.05)


@pytest.mark.parametrize(
    ("level", "ranks"),
    [(Level.EASY, range(2)), (Level.MEDIUM, range(10)), (Level.HARD, range(5, 10))],
)
def test_harder_bots_reach_for_rarer_words(plans, level, ranks):
    assert {int(w.text[-1]) for p in plans[level] for w in p.planned_words} == set(ranks)


@pytest.mark.parametrize(
    ("level", "low", "high"), [(Level.EASY, 0, 0), (Level.MEDIUM, 0.2, 0.55), (Level.HARD, 0.7, 1)]
)
def test_bots_stop_only_on_a_full_sheet(plans, level, low, high):
    full = [plan for plan in plans[level] if len(plan.planned_words) == 5]
    assert low <= mean(len(plan.planned_stops) for plan in full) <= high
    assert all(plan in full for plan in plans[level] if plan.planned_stops)


def test_bots_write_at_a_human_pace(plans):
    gaps = [b.at - a.at for p in plans[Level.HARD] for a, b in pairwise(p.planned_words)]
    assert min(gaps) >= 4


def test_a_category_without_words_stays_blank():
    game = Game()
    known = {"name": [], "animal": ["yak"]}
    words = bots.plan_words(2, Level.HARD, game.room.options, known, game.world)
    assert [(word.column, word.text) for word in words] == [(2, "yak")]


def test_a_bot_can_stop_on_a_sheet_with_a_column_it_cannot_fill_but_no_sooner():
    categories = ("name", OwnCategory("Tunes"), OwnCategory("Flicks"))
    games = [
        Game(bots=[Level.HARD], seed=seed, categories=categories).writing() for seed in range(50)
    ]
    waits = [stop.at - game.now for game in games for stop in game.room.round.planned_stops]
    assert len(waits) > 30
    assert min(waits) > 3 * bots.STYLES[Level.HARD].seconds_a_word[0]


def test_a_bot_with_nothing_to_write_never_stops():
    categories = (OwnCategory("Tunes"), OwnCategory("Flicks"))
    assert not Game(bots=[Level.HARD] * 3, categories=categories).writing().room.round.planned_stops


def test_a_bot_that_stops_first_starts_the_countdown_and_earns_the_bonus():
    games = (Game(bots=[Level.HARD], seed=seed).writing() for seed in range(20))
    game = next(game for game in games if game.room.round.planned_stops)
    assert game.wait(game.room.round.planned_stops[0].at - game.now).left == pytest.approx(10)
    assert game.until(Phase.SCORES).room.current.totals[2] == 55


def test_bots_keep_off_each_others_words():
    for seed in range(50):
        round = Game(bots=[Level.EASY] * 3, seed=seed).writing().room.round
        words = [word.text for word in round.planned_words]
        assert len(words) == len(set(words))


def test_only_a_lone_player_may_cut_the_score_table_short():
    game = Game(bots=[Level.EASY]).start().until(Phase.SCORES)
    assert game.play(rounds.cut_scores_short(game.room, game.world, A)).phase is Phase.REEL
    game = Game(B).start().until(Phase.SCORES)
    with refused(Reason.NOT_ALONE):
        rounds.cut_scores_short(game.room, game.world, A)
