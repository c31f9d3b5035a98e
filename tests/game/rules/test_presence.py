import pytest

from game.rules import presence, timing
from game.rules.match import Phase
from game.rules.options import StopRule
from game.rules.seat import Level
from tests.support.game import A, B, C, Game


def test_ten_seconds_of_silence_make_a_player_away():
    game = Game(B).drop(B)
    assert game.wait(9.9).seat(B).is_present
    assert not game.wait(0.2).seat(B).is_present
    assert game.arrive(B).seat(B).is_present


def test_the_away_may_write_on_for_thirty_seconds_and_then_their_draft_is_scored():
    game = Game(B, stop_rule=StopRule.FULL_TIME).writing().write(B, "*a").drop(B).stop(A)
    assert game.wait(30).phase is Phase.WRITING
    assert game.wait(timing.UNHEARD + 0.01).phase is Phase.SCORES
    assert game.total(B) == 10


def test_an_away_player_keeps_seat_and_score_through_the_match():
    game = Game(B).writing().write(B, "*a").drop(B)
    seat = game.seat(B)
    assert game.wait(300).arrive(B).seat(B) == seat
    assert game.total(B) == 10


def test_a_lobby_frees_an_away_seat_after_two_minutes():
    game = Game(B).drop(B)
    assert game.wait(129).seat(B)
    assert game.wait(1).seat(B) is None


def test_a_leaving_host_hands_over_to_the_longest_seated_person_present():
    game = Game(bots=[Level.EASY]).arrive(B).arrive(C)
    assert game.drop(B).wait(10).leave(A).host == C
    assert Game(B, C).leave(A).host == B


@pytest.mark.parametrize("begin", [lambda game: game, Game.start], ids=["lobby", "match"])
def test_a_host_away_for_a_minute_hands_over_for_good(begin):
    game = begin(Game(B)).drop(A)
    assert game.wait(69).host == A
    assert game.wait(1).host == B
    assert game.arrive(A).host == B


def test_the_first_into_a_room_without_a_host_becomes_it():
    assert Game().leave(A).arrive(B).host == B


def test_a_lone_host_finds_the_room_intact_for_thirty_minutes():
    game = Game(bots=[Level.EASY])
    seats = game.room.seats
    assert game.drop(A).wait(1799).arrive(A).room.seats == seats
    assert game.host == A
    assert game.drop(A).wait(1800).room.closed


def test_a_host_out_sending_the_link_has_ten_seconds_after_a_friend_arrives():
    assert Game().drop(A).wait(300).arrive(B).wait(9).arrive(A).wait(5).host == A
    assert Game().drop(A).wait(300).arrive(B).wait(10).host == B


@pytest.mark.parametrize("phase", [Phase.REEL, Phase.WRITING, Phase.REVIEW, Phase.SCORES])
def test_after_an_outage_the_match_is_paused_in_its_phase(phase):
    game = Game(B).writing().write(A, "*odd?").until(phase)
    turn = game.room.turn
    game.drop(A, B).jump(600)
    assert (game.room.is_paused, game.phase, game.room.turn) == (True, phase, turn)
    assert game.arrive(B).left >= 10
    assert (game.room.is_paused, game.phase, game.host) == (False, phase, A)


def test_the_only_person_takes_a_call_and_loses_no_time():
    game = Game(bots=[Level.HARD]).writing().wait(5).drop(A).wait(15)
    written = game.room.round.bot_words
    game.wait(600).arrive(A)
    assert (game.left, game.room.round.bot_words) == (55, written)
    assert game.room.current.deadline - game.room.current.began_at == 60
    assert game.room.round.planned_words[0].at > game.now


def test_the_others_get_ten_seconds_to_come_back():
    game = Game(B, stop_rule=StopRule.FULL_TIME).writing().drop(A, B).jump(60).arrive(A).stop(A)
    assert game.wait(9.9).phase is Phase.WRITING
    assert game.wait(0.2).phase is Phase.SCORES


def test_a_watcher_does_not_keep_a_match_going():
    assert Game(B).writing().arrive(C).drop(A, B).wait(100).room.is_paused


def test_a_paused_match_is_abandoned_after_thirty_minutes():
    game = Game(B).writing().drop(A, B)
    assert not game.wait(1799).room.closed
    assert game.wait(1).room.closed


def test_a_quick_restart_across_the_deadline_leaves_time_to_finish():
    game = Game(B).writing().wait(59)
    game.now += 3
    game.play(presence.disconnect_everyone(game.room, game.world))
    assert (game.arrive(A).phase, game.left) == (Phase.WRITING, 10)


def test_after_a_short_outage_the_first_back_does_not_end_the_round_for_the_other():
    game = Game(B, stop_rule=StopRule.FULL_TIME).writing().stop(A).drop(B).wait(9)
    game.outage = game.now
    assert not game.wait(3).seat(B).is_present
    assert game.arrive(B).wait(20).phase is Phase.WRITING
