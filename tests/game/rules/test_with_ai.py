"""What the rules make of the AI judge's advice, and of its words for bots."""

import pytest

from game.rules import timing, writing
from game.rules.claim import Finding
from game.rules.match import Phase
from game.rules.options import OwnCategory
from game.rules.refusal import Reason
from game.rules.seat import Level
from game.rules.sheet import Verdict
from game.screens.public import public_view
from tests.support.game import AI, STOP, A, B, Game, refused

VALID, INVALID, UNSURE = Finding
TYPED = STOP | {"categories": ("name", OwnCategory("Tunes")), "seconds": 120}


def before_strict_bots(word="*odd?", ai=AI, **options):
    game = Game(bots=[Level.EASY], ai=ai, **options | {"strict_bots": True})
    return game.writing().write(A, word).until(Phase.REVIEW)


def seen(game):
    return public_view("BCDFG", 1, game.room)


@pytest.mark.parametrize(
    ("word", "finding", "verdict"),
    [
        ("*odd?", INVALID, Verdict.VOTED_OUT),
        ("*odd?", UNSURE, Verdict.VOTED_IN),
        ("*odd!?", UNSURE, Verdict.VOTED_OUT),
        ("*odd!?", VALID, Verdict.VOTED_IN),
    ],
)
def test_a_strict_bot_votes_as_the_judge_advises(word, finding, verdict):
    game = before_strict_bots(word).advise(finding)
    assert (game.phase, game.marks(A)[0][0]) == (Phase.SCORES, verdict)


def test_a_strict_bot_challenges_and_withdraws_as_the_judge_advises():
    game = before_strict_bots(**STOP).advise(INVALID, is_final=False)
    assert game.room.round.claims[0].challengers == (2,)
    assert game.advise(VALID, is_final=False).room.round.claims[0].challengers == ()


def test_advice_that_never_comes_holds_the_review_for_the_judges_time_at_most():
    game = before_strict_bots().wait(timing.JUDGE - 0.1)
    assert game.phase is Phase.REVIEW
    assert game.wait(0.2).marks(A)[0] == (Verdict.VOTED_IN, 10)
    with refused(Reason.OUT_OF_PHASE):
        game.advise(INVALID)


@pytest.mark.parametrize("options", [{"ai": None}, {"ai": AI, "language": "tr"}])
def test_nobody_waits_for_a_judge_that_does_not_rule_here(options):
    game = Game(bots=[Level.EASY], strict_bots=True, **options).writing().write(A, "*odd?")
    assert game.wait(game.left).phase is Phase.SCORES


@pytest.mark.parametrize(("has_hints", "shown"), [(True, {0: INVALID}), (False, {})])
def test_a_hint_is_shown_only_if_the_room_asks_and_sways_no_lenient_bot(has_hints, shown):
    game = Game(B, bots=[Level.EASY], ai=AI, judge_hints=has_hints).writing()
    game.write(A, "*odd?", "*other?").until(Phase.REVIEW).advise(INVALID, UNSURE)
    assert seen(game).round.advice == shown
    assert game.room.round.ballots[0].ups == 1


def test_a_review_by_challenge_shows_no_hint():
    game = before_strict_bots(**STOP | {"judge_hints": True}).advise(VALID, is_final=False)
    assert seen(game).round.advice == {}


def written(game, column):
    sheets = game.until(Phase.REVIEW).room.round.sheets
    return [sheet[column].text[1:] for seat, sheet in sheets.items() if seat != 1]


@pytest.mark.parametrize("phase", [Phase.REEL, Phase.WRITING])
def test_bots_write_different_proposed_words_before_they_stop(phase):
    game = Game(bots=[Level.HARD] * 2, ai=AI, **TYPED | {"stop_rule": "full_time"})
    game.start().until(phase)
    assert writing.wanting_proposals(game.room) == [1]
    game.propose(1, "*one?", "*two?")
    assert "one?" not in repr(seen(game))
    assert sorted(written(game, 1)) == ["one?", "two?"]


def test_a_box_stays_blank_if_no_word_is_ready_in_time():
    game = Game(bots=[Level.HARD], ai=AI, **TYPED).writing()
    assert written(game, 1) == [""]
    with refused(Reason.STALE):
        game.propose(1, "*late?")


def test_no_words_are_wanted_without_a_bot_or_a_judge_that_can_vouch_for_them():
    only_rejecting = Game(bots=[Level.HARD], ai=AI, **TYPED | {"language": "fr"})
    for game in Game(B, ai=AI, **TYPED), Game(bots=[Level.HARD], **TYPED), only_rejecting:
        assert writing.wanting_proposals(game.writing().room) == []
