import pytest

from game.rules import last_word
from game.rules.amendment import Action
from game.rules.claim import Finding
from game.rules.match import Phase
from game.rules.options import CLASSIC_CATEGORIES, OwnCategory, Review, RuleSet
from game.rules.refusal import Reason
from game.rules.sheet import Verdict
from tests.support.game import PARTY, STOP, A, B, C, Game, Referee, refused

ACCEPT, REJECT, MERGE, SPLIT = Action
ODD = OwnCategory("Odd")


def scored(*sheets, **options):
    return Game(B, C, **{"rule_set": RuleSet.CUSTOM} | options).sheets(*sheets).until(Phase.SCORES)


def totals(game):
    return [game.total(player) for player in (A, B, C)]


def replace_category(game, column, category):
    return game.play(last_word.replace_category(game.room, A, column, category))


def test_a_ruling_holds_for_all_who_wrote_the_word_and_the_latest_stands():
    game = scored(["9a"], ["*b"], ["*B"]).wait(5)
    assert totals(game.amend(ACCEPT, 0, A)) == [10, 5, 5]
    assert game.left == 8.5
    assert totals(game.amend(REJECT, 0, B)) == [10, 0, 0]
    assert totals(game.amend(ACCEPT, 0, C).amend(REJECT, 0, A)) == [0, 5, 5]
    assert (game.marks(A)[0][0], game.marks(B)[0][0]) == (
        Verdict.HOST_REJECTED,
        Verdict.HOST_ACCEPTED,
    )


def test_words_are_merged_and_split_in_any_order():
    game = scored(["*dog"], ["*do-g"], ["*puppy"])
    assert totals(game) == [5, 5, 10]
    assert totals(game.amend(SPLIT, 0, B)) == [10, 10, 10]
    assert totals(game.amend(MERGE, 0, C, B)) == [10, 5, 5]
    assert totals(game.amend(MERGE, 0, A, C)) == [5, 5, 5]
    assert totals(game.amend(SPLIT, 0, B)) == [5, 10, 5]
    assert totals(game.amend(SPLIT, 0, C)) == [10, 10, 10]


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ((ACCEPT, 0, A), Reason.NO_CHANGE),
        ((REJECT, 0, C), Reason.NO_CHANGE),
        ((MERGE, 0, A, B), Reason.NO_CHANGE),
        ((SPLIT, 0, A), Reason.NO_CHANGE),
        ((ACCEPT, 1, A), Reason.NOT_UNDER_REVIEW),
        ((ACCEPT, -1, A), Reason.NOT_UNDER_REVIEW),
        ((REJECT, 0, A, A, B), Reason.NOT_HOST),
    ],
)
def test_a_change_that_is_none_or_is_not_the_hosts_is_refused(change, reason):
    with refused(reason):
        scored(["*a", "", "", "", "*e"], ["*A"], ["9c"]).amend(*change)


@pytest.mark.parametrize("options", [{"rule_set": RuleSet.CLASSIC}, STOP])
def test_classic_and_stop_have_no_last_word(options):
    game = scored(["*a"], **options)
    for move in (lambda: game.amend(REJECT, 0, A), lambda: replace_category(game, 0, ODD)):
        with refused(Reason.NO_LAST_WORD):
            move()


def test_it_lasts_until_the_next_round_starts_and_for_so_many_changes(monkeypatch):
    monkeypatch.setattr(last_word, "MOST_AMENDMENTS", 1)
    game = scored(["*a"]).amend(REJECT, 0, A)
    with refused(Reason.TOO_MANY_CHANGES):
        game.amend(ACCEPT, 0, A)
    with refused(Reason.OUT_OF_PHASE):
        game.until(Phase.REEL).amend(ACCEPT, 0, A)


def test_overruling_the_judge_gives_the_challengers_their_points_back():
    game = Game(B, C, rule_set=RuleSet.CUSTOM, review=Review.CHALLENGE).sheets([], ["*odd?"])
    game.until(Phase.REVIEW).challenge(C).until(Phase.JUDGING).rule(Finding.VALID)
    assert totals(game) == [0, 10, -5]
    assert totals(game.amend(REJECT, 0, B)) == [0, 0, 0]


def test_a_late_sheet_meets_the_hosts_rulings_and_undoes_none():
    game = Game(B, C, rule_set=RuleSet.CUSTOM).lag(C).sheets(["*dog", "*x"], ["*puppy"])
    game.until(Phase.SCORES).amend(MERGE, 0, B, A).amend(REJECT, 1, A)
    assert totals(game.hand_in_late(C, "*puppy", "*x")) == [5, 5, 5]


def test_a_replaced_category_is_played_from_the_next_round_and_the_scores_stand():
    game = replace_category(scored(["*a", "*b"], rounds=3), 1, ODD)
    assert game.room.in_play.categories == CLASSIC_CATEGORIES
    with refused(Reason.CATEGORY_TWICE):
        replace_category(game, 2, ODD)
    for _ in range(2):
        assert game.until(Phase.REEL).room.in_play.categories[:3] == ("name", ODD, "animal")
        game.until(Phase.SCORES)
    assert game.total(A) == 20
    with refused(Reason.OUT_OF_PHASE):
        replace_category(game, 0, "food")


def test_a_fresh_category_is_replaced_for_one_round():
    stock = dict.fromkeys("ABCDE", dict.fromkeys("abcdefghij", 5))
    fresh = PARTY | {"fresh": "library", "fresh_count": 5}
    game = Game(B, referee=Referee(stock), **fresh).writing().until(Phase.SCORES)
    played, drawn = game.room.in_play.categories, last_word.next_categories(game.room)
    assert set(drawn).isdisjoint(played)
    replace_category(game, 0, ODD).until(Phase.REEL)
    assert game.room.in_play.categories == (ODD, *drawn[1:])
    assert ODD not in game.until(Phase.SCORES).until(Phase.REEL).room.in_play.categories
