import pytest

from game.rules import seating
from game.rules.match import Phase, Result
from game.rules.seat import Level
from tests.support.game import A, B, C, D, E, Game


def results(game):
    return {standing.seat.name: standing.result for standing in game.room.current.standings}


def test_arriving_twice_takes_one_seat():
    assert len(Game(B, B).room.seats) == 2


def test_leaving_the_lobby_and_coming_straight_back_gives_one_card():
    assert [seat.player for seat in Game(B).leave(B).arrive(B).room.seats] == [A, B]


def test_a_latecomer_watches_and_plays_from_the_next_round_on_no_points():
    game = Game(B).writing().write(A, "*a").arrive(C)
    assert game.until(Phase.SCORES).seat(C) is None
    assert game.until(Phase.REEL).seat(C)
    assert (game.total(A), game.total(C), game.room.watchers) == (10, 0, ())


def test_at_a_full_room_watchers_take_a_freed_seat_in_order():
    game = Game(B, C, capacity=3).start().arrive(D).arrive(E)
    assert game.until(Phase.SCORES).until(Phase.REEL).seat(D) is None
    game.leave(C).until(Phase.SCORES).until(Phase.REEL)
    assert game.seat(D)
    assert game.seat(E) is None


def test_a_watcher_who_has_gone_gets_no_seat():
    game = Game(B).writing().arrive(C).drop(C).until(Phase.REEL)
    assert (game.seat(C), game.room.watchers) == (None, ())


def test_a_leaver_cannot_win_even_by_coming_back():
    game = Game(B, C).writing().write(C, "*a").until(Phase.SCORES).leave(C).arrive(C)
    assert game.until(Phase.WRITING).seat(C) is None
    game.write(A, "*a").until(Phase.FINISHED)
    assert results(game) == {"A": Result.WON, "B": Result.LOST, "C": Result.LEFT}
    assert game.seat(C), "but is seated for the rematch"


def test_with_one_seat_left_the_match_ends():
    game = Game(B).start().until(Phase.SCORES).leave(A)
    assert game.phase is Phase.FINISHED
    assert results(game) == {"B": Result.WON, "A": Result.LEFT}


def test_nobody_wins_a_match_that_ends_before_any_score():
    game = Game(B).writing().leave(A)
    assert (results(game), game.room.wins) == ({"B": Result.UNDECIDED, "A": Result.LEFT}, {})


@pytest.mark.parametrize("bots", [[], [Level.EASY]])
def test_a_match_goes_on_for_a_latecomer_who_was_promised_a_seat(bots):
    game = Game(*[B] * (not bots), bots=bots).writing().arrive(C).leave(A)
    assert game.phase is Phase.WRITING
    assert game.until(Phase.REEL).seat(C)
    assert (game.room.round.number, len(game.room.seats)) == (2, 2)


def test_such_a_match_ends_if_the_latecomer_goes_too():
    assert Game(B).writing().arrive(C).leave(A).leave(C).phase is Phase.FINISHED


def test_in_the_last_round_a_latecomer_keeps_no_match_going():
    assert Game(B, rounds=1).writing().arrive(C).leave(A).phase is Phase.FINISHED


def test_a_watcher_is_seated_under_the_name_that_they_chose():
    game = Game(B).writing().arrive(C)
    assert game.play(seating.rename(game.room, C, "Cleo")).until(Phase.REEL).seat(C).name == "Cleo"


def test_a_new_name_shows_in_the_final_standings():
    game = Game(B).writing().write(B, "*a").until(Phase.FINISHED)
    assert results(game.play(seating.rename(game.room, B, "Bea")))["Bea"] is Result.WON


def test_bots_do_not_play_on_alone():
    assert Game(bots=[Level.EASY] * 2).writing().leave(A).phase is Phase.FINISHED


def test_the_phase_ends_when_the_last_one_waited_for_leaves():
    assert Game(B, C).writing().stop(A).stop(B).leave(C).phase is Phase.SCORES
    game = Game(B, C).writing().write(A, "*odd?").until(Phase.REVIEW).vote(B, True)
    assert game.leave(C).phase is Phase.SCORES


def test_the_standings_outlast_the_seats():
    game = Game(B).writing().write(B, "*a").until(Phase.FINISHED).leave(B).arrive(C)
    assert results(game) == {"B": Result.WON, "A": Result.LOST}
