import pytest

from game.rules.match import Phase
from game.rules.options import RuleSet
from game.rules.refusal import Reason
from game.rules.seat import Level
from tests.support.game import NAMES, A, B, C, D, E, Game, refused


def reviewing(word, *guests, **options):
    return Game(*guests, **options).writing().write(A, word).until(Phase.REVIEW)


@pytest.mark.parametrize(
    ("word", "votes", "points"),
    [
        ("*odd?", [True, False], 10),
        ("*odd?", [True, False, False], 0),
        ("*odd?", [False], 0),
        ("*odd?", [], 10),
        ("*?", [], 0),
        ("*?", [True], 10),
    ],
)
def test_how_a_vote_turns_out(word, votes, points):
    game = reviewing(word, B, C, D)
    for voter, up in zip((B, C, D), votes, strict=False):
        game.vote(voter, up)
    assert game.until(Phase.SCORES).total(A) == points


def test_listed_blank_and_wrong_letter_answers_skip_the_review():
    game = Game(B).writing().write(A, "*isted", "", "9 wrong?").stop(A).stop(B)
    assert (game.phase, game.room.round.ballots) == (Phase.SCORES, ())


def test_the_same_answer_gets_one_ballot_that_none_of_its_authors_votes_on():
    game = Game(B, C).writing().write(A, "*ödd?").write(B, "*ODD?").until(Phase.REVIEW)
    assert len(game.room.round.ballots) == 1
    with refused(Reason.OWN_ANSWER):
        game.vote(B, True)
    game.vote(C, True)
    assert (game.phase, game.total(A), game.total(B)) == (Phase.SCORES, 5, 5)


def test_a_word_in_two_categories_gets_a_ballot_in_each():
    game = Game(B).writing().write(A, "*odd?", "*odd?").until(Phase.REVIEW)
    assert game.vote(B, True, 0).vote(B, False, 1).total(A) == 10


def test_a_voter_may_change_their_mind():
    game = reviewing("*odd?", B, C).vote(B, True).vote(B, False)
    assert game.phase is Phase.REVIEW
    assert game.vote(C, False).total(A) == 0


@pytest.mark.parametrize(("word", "up"), [("*xqzzk?", True), ("*?", False)])
def test_bots_vote_at_once_for_whatever_is_plausible(word, up):
    game = reviewing(word, B, bots=[Level.EASY])
    assert game.room.round.ballots[0].votes == {3: up}


@pytest.mark.parametrize("number", [-1, 1])
def test_a_vote_names_a_ballot(number):
    with refused(Reason.NOT_UNDER_REVIEW):
        reviewing("*odd?", B).vote(B, True, number)


def test_watchers_never_vote():
    with refused(Reason.NOT_SEATED):
        reviewing("*odd?", B).arrive(C).vote(C, False)


@pytest.mark.parametrize(
    ("rule_set", "vote", "scores"), [(RuleSet.CLASSIC, 14, 8.5), (RuleSet.CUSTOM, 35, 10.625)]
)
def test_outside_classic_the_vote_and_the_table_last_in_proportion(rule_set, vote, scores):
    game = Game(B, C, D, E, capacity=6, rule_set=rule_set).writing()
    for player, name in NAMES.items():
        game.write(player, *[f"*{name}?"] * 5)
    assert (game.until(Phase.REVIEW).left, game.until(Phase.SCORES).left) == (vote, scores)
