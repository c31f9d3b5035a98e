"""A slip of a rival's word is a guess, which its author may decline."""

import pytest

from game.rules import timing
from game.rules.claim import Finding, Ruling
from game.rules.judging import deliver
from game.rules.match import Phase
from game.rules.refusal import Reason
from game.rules.seat import Level
from game.rules.sheet import Guess, Verdict
from tests.support.game import STOP, A, B, Game, refused

SLIP, WORD = "*at~t?", "*at"


def reviewing(rivals=WORD, **options):
    return Game(B, **options).writing().write(A, SLIP).write(B, rivals).until(Phase.REVIEW)


def points(game):
    game.until(Phase.SCORES)
    return [game.marks(player)[0][1] for player in (A, B)]


@pytest.mark.parametrize("options", [{}, STOP])
@pytest.mark.parametrize(("is_same", "each"), [(None, 5), (True, 5), (False, 10)])
def test_it_is_shared_unless_its_author_declines(options, is_same, each):
    game = reviewing(**options)
    if is_same is not None:
        game.reply_to_guess(A, is_same)
    assert points(game) == [each, each]


def test_a_vote_waits_for_the_authors_reply():
    game = reviewing().vote(B, up=True)
    assert game.phase is Phase.REVIEW
    assert game.reply_to_guess(A, True).phase is Phase.SCORES


def test_the_table_votes_again_on_a_word_that_is_no_slip():
    game = reviewing().vote(B, up=True).wait(13).reply_to_guess(A, False)
    assert (game.phase, game.left) == (Phase.REVIEW, timing.LATE_REVIEW)
    assert points(game.vote(B, up=False)) == [0, 10]


def test_a_rival_who_was_done_may_still_challenge_it():
    game = reviewing(**STOP).done(B).reply_to_guess(A, False).done(A)
    assert game.challenge(B, SLIP).done(B).phase is Phase.JUDGING


def test_no_judge_merges_what_was_declined():
    game = reviewing(**STOP).reply_to_guess(A, False).challenge(B, SLIP).done(A, B)
    key = game.room.round.sheets[2][0].key
    game.play(deliver(game.room, game.world, {0: Ruling(Finding.VALID, meant="x", meant_key=key)}))
    assert points(game) == [10, 10]


def test_strict_bots_forgive_a_slip_but_not_an_unknown_word():
    game = reviewing(bots=[Level.EASY], strict_bots=True).reply_to_guess(A, False)
    assert game.until(Phase.SCORES).marks(A)[0] == (Verdict.VOTED_OUT, 0)


def test_only_the_author_replies_and_only_once():
    game = reviewing(**STOP)
    with refused(Reason.NOT_AUTHOR):
        game.reply_to_guess(B, False)
    with refused(Reason.NOT_UNDER_REVIEW):
        game.reply_to_guess(A, False, entry=9)
    with refused(Reason.SETTLED):
        game.reply_to_guess(A, False).reply_to_guess(A, True)


def test_a_slip_that_costs_nothing_is_not_asked_about():
    game = reviewing(rivals="*og")
    assert game.room.round.ballots[0].guess is Guess.NONE
    assert game.vote(B, up=True).phase is Phase.SCORES


def test_a_late_sheet_can_bring_a_guess():
    game = Game(B, **STOP).writing().lag(B).write(A, SLIP).until(Phase.REVIEW)
    assert game.hand_in_late(B, WORD).room.round.claims[0].guess is Guess.OPEN
