from dataclasses import replace

from game.rules import lobby, rule_sets, writing
from game.rules.match import Phase
from game.rules.options import Options, Points, Review, RuleSet, StopRule
from game.rules.refusal import Reason
from game.rules.seat import Level
from game.rules.sheet import Verdict
from tests.support.game import PARTY, A, B, C, Game, refused


def ready(game, *players, on=True):
    for player in players:
        game.play(writing.say_ready(game.room, player, on))
    return game


def test_one_tap_gives_party_and_another_gives_the_others_as_they_were():
    party = rule_sets.switch(Options(), RuleSet.PARTY)
    assert (party.fresh, party.boxes, party.seconds) == ("library", 8, 120)
    assert (party.stop_rule, party.review) == (StopRule.NONE, Review.REVEAL)
    assert (party.points, party.one_box_a_word, party.alliteration) == (Points.PARTY, True, True)
    assert rule_sets.switch(party, RuleSet.CUSTOM) == replace(party, rule_set=RuleSet.CUSTOM)
    assert rule_sets.switch(party, RuleSet.STOP) == rule_sets.switch(Options(), RuleSet.STOP)
    assert rule_sets.switch(party, RuleSet.CLASSIC) == Options()


def test_classic_and_stop_take_none_of_partys_options():
    for usual in (Options(), rule_sets.switch(Options(), RuleSet.STOP)):
        for name in ("stop_rule", "review", "points", "one_box_a_word", "alliteration"):
            with refused(Reason.NO_SUCH_OPTION):
                rule_sets.require_allowed(replace(usual, **{name: PARTY[name]}))


def test_there_is_no_stop_and_writing_ends_early_only_when_everyone_is_done():
    game = Game(B, **PARTY | {"no_rushing": True, "seconds": 30, "fresh_count": 12})
    assert lobby.obstacle(game.room) is None
    with refused(Reason.OUT_OF_PHASE):
        game.writing().stop(A)
    assert ready(ready(ready(game, A), A, on=False), B).phase is Phase.WRITING
    assert ready(game.write(A, "*a"), A).phase is Phase.REVIEW
    assert game.room.round.done == ()
    with refused(Reason.OUT_OF_PHASE):
        ready(Game(B).writing(), A)


def test_no_bot_plans_a_stop_and_all_finish_at_once_when_the_people_are_done():
    game = Game(bots=[Level.HARD] * 3, **PARTY).writing()
    planned = len(game.room.round.planned_words)
    assert (planned > 0, game.room.round.planned_stops) == (True, ())
    sheets = ready(game, A).room.round.sheets.values()
    assert sum(bool(answer.text) for sheet in sheets for answer in sheet) == planned


def test_a_string_of_words_earns_no_more_than_three_would():
    game = Game(B, **PARTY).sheets(["*a *b *c *d *e *f"]).until(Phase.SCORES)
    assert game.points(A)[0] == 25


def test_a_shared_answer_scores_nothing_and_further_words_add_only_to_one_that_scores():
    game = Game(B, **PARTY).sheets(["*ig *ad wolf", "*ig *en"], ["*a", "*ig *en", "9 *x"])
    game.until(Phase.SCORES)
    assert (game.points(A)[:2], game.points(B)[:3]) == ([15, 0], [10, 0, 0])


def test_under_custom_points_a_shared_answer_keeps_its_bonus():
    game = Game(B, alliteration=True).sheets(["*ig *en"], ["*ig *en"]).until(Phase.SCORES)
    assert game.points(A)[0] == 10


def test_a_word_counts_in_the_first_box_that_accepts_it_and_spoils_nobodys_in_a_later_one():
    game = Game(B, C, **PARTY).sheets(["*at?", "*at?", "*AT?"], ["", "", "*at?"])
    game.until(Phase.REVIEW).object(B, "*at?").object(C, "*at?").until(Phase.SCORES)
    verdicts = [verdict for verdict, _ in game.marks(A)[:3]]
    assert verdicts == [Verdict.STRUCK, Verdict.UNCHALLENGED, Verdict.REPEATED]
    assert game.points(B)[2] == 10


def test_under_strict_spelling_a_slip_is_out_with_no_review():
    game = Game(B, strict_spelling=True).sheets(["*at~t?"], ["*at"]).until(Phase.SCORES)
    assert game.room.round.ballots == ()
    assert (game.marks(A)[0], game.points(B)[0]) == ((Verdict.MISSPELT, 0), 10)
