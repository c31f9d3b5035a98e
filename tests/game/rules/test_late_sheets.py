"""B has no connection when writing ends."""

import pytest

from game.rules.claim import Finding
from game.rules.match import Feat, Phase
from game.rules.refusal import Reason
from game.rules.sheet import Verdict
from tests.support.game import STOP, A, B, C, Game, refused


def cut_off(*guests, hosts=("*a",), draft=(), **options):
    return Game(B, *guests, **options).writing().write(A, *hosts).write(B, *draft).drop(B)


def test_the_round_is_scored_again_and_the_table_gets_time_to_read_it():
    game = cut_off(hosts=["*a", "*b"], draft=["*x"]).until(Phase.SCORES).wait(8)
    assert (game.total(A), game.total(B)) == (20, 10)
    game.hand_in_late(B, "*x", "*b", "*c")
    assert (game.total(A), game.total(B)) == (15, 25)
    assert (game.phase, game.left, game.room.round.late) == (Phase.SCORES, 8.5, (2,))


def test_a_sheet_that_adds_nothing_disturbs_nobody():
    game = cut_off(draft=["*x"]).until(Phase.SCORES).wait(8).hand_in_late(B, "*x")
    assert (game.left, game.room.round.late, game.room.round.missing) == (0.5, (), ())


def test_a_sheet_comes_only_once_and_only_from_someone_who_is_missing():
    game = cut_off().until(Phase.SCORES).hand_in_late(B, "*x")
    for player in (A, B):
        with refused(Reason.SHEET_LOCKED):
            game.hand_in_late(player, "*y", "*z")


@pytest.mark.parametrize(("rounds", "phase"), [(3, Phase.REEL), (1, Phase.FINISHED)])
def test_after_the_score_table_it_is_too_late(rounds, phase):
    game = cut_off(rounds=rounds).until(phase)
    with refused(Reason.OUT_OF_PHASE):
        game.hand_in_late(B, "*x")


def test_whoever_is_missing_has_no_say_until_their_sheet_is_in():
    game = cut_off(C, hosts=["*odd?"]).until(Phase.REVIEW).arrive(B)
    with refused(Reason.OUT_OF_PHASE):
        game.vote(B, False)
    assert game.hand_in_late(B).vote(B, False).room.round.ballots[0].downs == 1


def test_an_unlisted_word_joins_the_vote_which_keeps_its_votes_and_gains_time():
    game = cut_off(C, hosts=["*odd?", "*odder?"]).until(Phase.REVIEW).vote(C, False).wait(13)
    game.hand_in_late(B, "*late?")
    assert game.left == 7
    game.vote(A, False, ballot=2).until(Phase.SCORES)
    assert [game.marks(player)[0][0] for player in (A, B)] == [Verdict.VOTED_OUT] * 2


def test_a_word_that_a_rival_also_gave_shares_its_verdict():
    game = cut_off(C, hosts=["*odd?"]).until(Phase.REVIEW).vote(C, False).until(Phase.SCORES)
    assert game.hand_in_late(B, "*odd?").marks(B)[0] == (Verdict.VOTED_OUT, 0)


def test_the_half_typed_word_that_was_voted_out_makes_way_for_the_whole_one():
    game = cut_off(draft=["*ha?"]).until(Phase.REVIEW).vote(A, False).until(Phase.SCORES)
    assert game.hand_in_late(B, "*half").marks(B)[0] == (Verdict.LISTED, 10)


def test_a_late_word_can_be_challenged_by_someone_who_was_done():
    game = cut_off(C, **STOP).until(Phase.REVIEW).done(A).hand_in_late(B, "*late").done(B, C)
    assert game.challenge(A, "*late").done(A).phase is Phase.JUDGING


@pytest.mark.parametrize(
    ("findings", "mark"),
    [
        ([Finding.VALID], (Verdict.JUDGED_VALID, 10)),
        ([Finding.INVALID], (Verdict.JUDGED_INVALID, 0)),
        ([], (Verdict.UNJUDGED, 10)),
    ],
)
def test_after_the_review_the_judge_has_it_and_nobody_pays(findings, mark):
    game = cut_off().until(Phase.SCORES).hand_in_late(B, "*late?")
    assert game.phase is Phase.JUDGING
    assert (game.rule(*findings).marks(B)[0], game.total(A)) == (mark, 10)


def test_what_the_judge_ruled_before_is_not_heard_again():
    game = cut_off(C, **STOP).until(Phase.REVIEW).challenge(C).wait(1).arrive(B)
    game.until(Phase.JUDGING).rule(Finding.VALID).hand_in_late(B, "", "*late?")
    game.rule(Finding.INVALID)
    assert (game.marks(A)[0][0], game.total(C)) == (Verdict.JUDGED_VALID, -5)
    assert game.marks(B)[1][0] is Verdict.JUDGED_INVALID


def test_awards_go_by_the_round_as_it_was_last_scored():
    game = cut_off(hosts=["*a", "*b"], rounds=1).until(Phase.SCORES)
    game.hand_in_late(B, "*a", "*b", "*c").until(Phase.FINISHED)
    [best] = (award for award in game.room.current.awards if award.feat is Feat.BEST_ROUND)
    assert (best.seat, best.measure) == (2, 20)


def test_a_word_that_a_rival_gave_up_costs_its_challenger_nothing():
    game = cut_off(C, **STOP).until(Phase.REVIEW).challenge(C).give_up(A).until(Phase.SCORES)
    game.hand_in_late(B, "*a")
    assert (game.phase, game.total(A), game.total(B), game.total(C)) == (Phase.SCORES, 0, 10, 0)
