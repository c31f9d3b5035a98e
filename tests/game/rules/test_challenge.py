import pytest

from game.rules import challenge, judging
from game.rules.claim import Finding
from game.rules.match import Phase
from game.rules.options import Points, Review
from game.rules.refusal import Reason
from game.rules.seat import Level
from game.rules.sheet import Verdict
from tests.support.game import STOP, A, B, C, D, E, Game, refused


def review(*guests, word="*odd?", **options):
    """A's one word is under review."""
    return Game(*guests, **STOP | options).writing().write(A, word).until(Phase.REVIEW)


def test_the_same_answer_is_reviewed_once_and_a_wrong_letter_never():
    game = Game(B, **STOP).writing().write(A, "*at", "9", "*").write(B, "*AT", "", "*x?")
    claims = game.until(Phase.REVIEW).room.round.claims
    assert [(c.column, c.authors) for c in claims] == [(0, (1, 2)), (2, (1,)), (2, (2,))]


@pytest.mark.parametrize(("each", "seconds"), [(1, 20), (5, 20), (6, 24), (12, 48)])
def test_the_review_gains_a_second_for_each_answer_beyond_twenty(each, seconds):
    game = Game(B, C, D, **STOP | {"categories": tuple("abcdefghijkl")}).writing()
    for player in (A, B, C, D):
        game.write(player, *[f"*x{player}"] * each)
    assert game.until(Phase.REVIEW).left == seconds


@pytest.mark.parametrize("word", ["", "*same"])
def test_the_review_is_skipped_when_nobody_could_challenge_anything(word):
    game = Game(B, **STOP).writing().write(A, word).write(B, word)
    assert game.wait(60).phase is Phase.SCORES


def test_the_review_ends_once_everyone_present_is_done():
    game = review(B, C).done(A, B)
    game.play(challenge.say_done(game.room, B, False))
    assert game.done(C).phase is Phase.REVIEW
    assert game.leave(B).phase is Phase.SCORES


@pytest.mark.parametrize(("word", "verdict"), [("*at", "listed"), ("*?", "unchallenged")])
def test_an_unchallenged_answer_stands(word, verdict):
    assert review(B, word=word).until(Phase.SCORES).marks(A)[0] == (verdict, 20)


def test_a_withdrawn_challenge_never_reaches_the_judge():
    game = review(B).challenge(B).challenge(B, on=False).done(A, B)
    assert (game.marks(A)[0], game.total(B)) == ((Verdict.UNCHALLENGED, 20), 0)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (lambda game: game.challenge(A), Reason.OWN_ANSWER),
        (lambda game: game.challenge(B, 1), Reason.NOT_UNDER_REVIEW),
        (lambda game: game.challenge(B, -1), Reason.NOT_UNDER_REVIEW),
        (lambda game: game.arrive(E).challenge(E), Reason.NOT_SEATED),
        (lambda game: game.arrive(E).done(E), Reason.NOT_SEATED),
        (lambda game: game.give_up(A), Reason.NOT_DISPUTED),
        (lambda game: game.challenge(B).give_up(C), Reason.NOT_AUTHOR),
        (lambda game: game.challenge(B).give_up(A).challenge(C), Reason.SETTLED),
        (lambda game: game.challenge(B).challenge(C).challenge(C, on=False), Reason.SETTLED),
        (lambda game: game.wait(20).challenge(B), Reason.OUT_OF_PHASE),
        (lambda game: game.vote(B, False), Reason.NOT_UNDER_REVIEW),
    ],
)
def test_refusals(move, reason):
    with refused(reason):
        move(review(B, C))


def test_giving_up_costs_the_challenger_nothing():
    game = review(B).challenge(B).give_up(A).done(A, B)
    assert (game.marks(A)[0], game.total(B)) == ((Verdict.GIVEN_UP, 0), 0)


def test_the_dispute_goes_on_for_an_author_who_does_not_give_up():
    game = Game(B, C, **STOP).writing().write(A, "*odd?").write(B, "*odd?").until(Phase.REVIEW)
    game.challenge(C).give_up(A).done(A, B, C).rule(Finding.VALID)
    assert [game.marks(player)[0] for player in (A, B)] == [("given_up", 0), ("judged_valid", 10)]
    assert game.total(C) == -5


def test_the_whole_table_strikes_even_a_listed_word_at_once_and_for_free():
    game = review(B, C, word="*at").challenge(B)
    assert not game.room.round.claims[0].is_struck
    assert game.challenge(C).room.round.claims[0].is_struck
    assert game.done(A, B, C).marks(A)[0] == (Verdict.STRUCK, 0)
    assert game.total(B) == game.total(C) == 0


@pytest.mark.parametrize("go", [Game.leave, lambda game, player: game.drop(player).wait(11)])
def test_a_word_is_struck_when_its_last_defender_goes(go):
    assert go(review(B, C, D).challenge(B).challenge(C), D).room.round.claims[0].is_struck


def test_one_person_never_strikes_a_word_alone():
    assert review(B).challenge(B).done(A, B).phase is Phase.JUDGING
    game = review(B, C).challenge(C).drop(C).wait(11)
    assert game.challenge(B).done(A, B).phase is Phase.JUDGING


@pytest.mark.parametrize(
    ("finding", "mark", "penalty"),
    [
        (Finding.VALID, ("judged_valid", 20), -5),
        (Finding.INVALID, ("judged_invalid", 0), 0),
        (Finding.UNSURE, ("judged_unsure", 20), 0),
    ],
)
def test_the_three_verdicts(finding, mark, penalty):
    game = review(B, C, D).challenge(B).challenge(B).challenge(C).until(Phase.JUDGING).rule(finding)
    assert game.marks(A)[0] == mark
    assert [game.total(player) for player in (B, C, D)] == [penalty, penalty, 0]


def test_the_penalty_is_once_a_word_however_many_wrote_it_and_under_any_points():
    game = Game(B, C, review=Review.CHALLENGE, points=Points.CLASSIC).writing()
    game.write(A, "*a", "*b").write(B, "*a", "*b").until(Phase.REVIEW)
    game.challenge(C, 0).challenge(C, 1).until(Phase.JUDGING).rule(Finding.VALID, Finding.VALID)
    assert [game.total(player) for player in (A, B, C)] == [10, 10, -10]


def test_a_judge_that_is_silent_for_five_seconds_penalises_nobody_and_then_comes_too_late():
    game = review(B).challenge(B).until(Phase.JUDGING)
    assert game.wait(4.99).phase is Phase.JUDGING
    assert (game.wait(0.02).marks(A)[0], game.total(B)) == ((Verdict.UNJUDGED, 20), 0)
    with refused(Reason.OUT_OF_PHASE):
        game.rule(Finding.INVALID)


def test_a_judge_that_fails_penalises_nobody():
    game = Game(B, **STOP).writing().write(A, "*a", "*b").until(Phase.REVIEW)
    game.challenge(B, 0).challenge(B, 1).until(Phase.JUDGING).rule()
    assert (game.marks(A)[:2], game.total(B)) == ([(Verdict.UNJUDGED, 20)] * 2, 0)


@pytest.mark.parametrize("review", Review)
def test_an_accepted_misspelling_is_the_word_it_misspells(review):
    game = Game(B, C, review=review).writing()
    game.write(A, "*at", "*at~x?").write(B, "*at~t?", "*at~y?").write(C, "*ox").until(Phase.SCORES)
    assert [game.total(player) for player in (A, B, C)] == [10, 10, 10]


def test_a_rejected_misspelling_leaves_the_word_unique():
    game = Game(B, **STOP).writing().write(A, "*at").write(B, "*at~t?").until(Phase.REVIEW)
    assert game.challenge(A, "*at~t?").give_up(B, "*at~t?").done(A, B).total(A) == 10


@pytest.mark.parametrize("is_strict", [True, False])
def test_only_strict_bots_challenge_and_never_towards_a_strike(is_strict):
    game = review(B, word="*zz!?", bots=[Level.EASY] * 2, strict_bots=is_strict)
    claim = game.room.round.claims[game.claim("*zz!?")]
    assert claim.challengers == (3, 4) * is_strict
    game.challenge(B, "*zz!?").done(A, B)
    assert [claim.authors for claim in judging.disputes(game.room).values()] == [(1,)]


@pytest.mark.parametrize(("is_strict", "points"), [(True, 10), (False, 20)])
def test_strict_bots_vote_down_what_the_built_in_judge_doubts(is_strict, points):
    game = Game(bots=[Level.EASY], strict_bots=is_strict).writing().write(A, "*zz!?", "*odd?")
    assert game.until(Phase.SCORES).total(A) == points


@pytest.mark.parametrize(("word", "phase"), [("*#?", Phase.SCORES), ("*a#", Phase.JUDGING)])
def test_a_masked_answer_loses_a_challenge_unless_it_is_listed(word, phase):
    game = Game(B, **STOP).writing().write(A, word).until(Phase.REVIEW).challenge(B).done(A, B)
    assert game.phase is phase
    if phase is Phase.SCORES:
        assert (game.marks(A)[0], game.total(B)) == ((Verdict.JUDGED_INVALID, 0), 0)
