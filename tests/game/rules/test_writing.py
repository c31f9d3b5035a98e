import pytest

from game.rules.match import Phase
from game.rules.options import StopRule
from game.rules.refusal import Reason
from game.rules.seat import Level
from tests.support.game import A, B, C, Game, refused


def test_the_phases_of_a_round_last_as_long_as_the_rules_say():
    game = Game(B).lag(B).start()
    for phase, seconds in [
        (Phase.REEL, 3),
        (Phase.WRITING, 60),
        (Phase.PENS_DOWN, 1),
        (Phase.REVIEW, 14),
        (Phase.SCORES, 8.5),
    ]:
        game.write(A, "*odd?")
        assert game.wait(seconds - 0.125).phase is phase
        assert game.wait(0.125).phase is not phase
    assert game.room.turn == (1, 2)


def test_a_match_in_which_nobody_does_anything_ends_on_schedule():
    game = Game(B).start()
    assert game.until(Phase.FINISHED).now - 1000 == 5 * (3 + 60 + 8.5)


@pytest.mark.parametrize(
    ("rule", "elapsed", "left"),
    [(StopRule.COUNTDOWN, 20, 10), (StopRule.COUNTDOWN, 56, 4), (StopRule.FULL_TIME, 20, 40)],
)
def test_what_the_first_stop_does_to_the_clock(rule, elapsed, left):
    assert Game(B, stop_rule=rule).writing().wait(elapsed).stop(A).left == left


def test_a_second_stop_leaves_the_countdown_alone():
    game = Game(B, C).writing().stop(B).wait(4).stop(A)
    assert game.left == 6
    assert game.room.round.first_stop == game.seat(B).id


@pytest.mark.parametrize("rule", [StopRule.COUNTDOWN, StopRule.FULL_TIME])
def test_writing_ends_at_once_when_everyone_has_stopped(rule):
    assert Game(B, stop_rule=rule).writing().stop(A).stop(B).phase is Phase.SCORES


def test_writing_waits_for_the_last_word_of_a_bot():
    game = Game(bots=[Level.HARD], stop_rule=StopRule.FULL_TIME).writing()
    last_word = game.room.round.planned_words[-1].at
    assert game.stop(A).until(Phase.SCORES).now == last_word


def test_a_bot_writes_nothing_after_the_countdown():
    game = Game(bots=[Level.HARD]).writing()
    in_time = [w.text for w in game.room.round.planned_words if w.at < game.now + 10]
    sheets = game.stop(A).until(Phase.SCORES).room.round.sheets
    assert [answer.text for answer in sheets[2] if answer.text] == in_time


def test_stop_needs_a_filled_box():
    with refused(Reason.EMPTY_SHEET):
        Game(B).writing().stop(A, [""] * 5)


def test_stop_is_pressed_once():
    with refused(Reason.SHEET_LOCKED):
        Game(B).writing().stop(A).stop(A)


def test_final_sheets_are_waited_for_no_longer_than_they_take():
    game = Game(B, C).lag(A, B).writing().stop(C).until(Phase.PENS_DOWN)
    assert game.hand_in(A).phase is Phase.PENS_DOWN
    assert game.write(B, "*ate").hand_in(B).phase is Phase.SCORES
    assert game.total(B) == 10


def test_the_round_after_an_early_stop_gets_its_full_time():
    assert Game(B).writing().stop(A).stop(B).until(Phase.WRITING).left == 60


def test_totals_run_on_and_no_letter_comes_twice():
    game = Game(B, rounds=8).start()
    for _ in range(8):
        game.until(Phase.WRITING).write(A, "*a", "*b").write(B, "*a").until(Phase.SCORES)
    game.until(Phase.FINISHED)
    assert (game.total(A), game.total(B)) == (8 * 15, 8 * 5)
    assert len(set(game.room.current.drawn)) == 8


def test_a_late_wake_up_skips_no_phase():
    game = Game(B).start()
    game.heard = {A: game.now + 500, B: game.now + 500}
    assert game.jump(500).phase is Phase.WRITING
    assert game.left == 60


def test_after_a_stall_the_final_sheets_get_longer_to_arrive():
    game = Game(B).lag(A, B).writing().wait(59).jump(4)
    assert (game.phase, game.left) == (Phase.PENS_DOWN, 5)
    assert game.hand_in(A).hand_in(B).phase is Phase.SCORES


@pytest.mark.parametrize("offline_for", [8, 600])
def test_the_only_person_loses_no_word_by_dropping_out_just_before_the_end(offline_for):
    game = Game(bots=[Level.EASY]).writing().wait(56).drop(A).wait(offline_for)
    assert game.phase is Phase.PENS_DOWN
    assert game.write(A, "*ate").arrive(A).total(A) == 10


def test_a_late_first_sheet_leaves_the_others_their_second():
    game = Game(B).lag(A, B).writing().wait(65).hand_in(A)
    assert (game.phase, game.left) == (Phase.PENS_DOWN, 1)


def test_people_who_are_there_but_never_hand_in_do_not_hold_the_match():
    assert Game(B).lag(A, B).writing().wait(70).phase is Phase.SCORES
