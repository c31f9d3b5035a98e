import pytest

from game.rules import hosting, reveal, timing
from game.rules.claim import Finding
from game.rules.match import Feat, Phase
from game.rules.refusal import Reason
from game.rules.seat import Level
from game.rules.sheet import Verdict
from game.screens.public import public_view
from tests.support.game import AI, PARTY, A, B, C, D, E, Game, refused


def revealing(*sheets, **settings):
    guests = [B, C, D, E][: len(sheets) - 1]
    return Game(*guests, capacity=6, **PARTY | settings).sheets(*sheets).until(Phase.REVIEW)


def showing(game):
    return game.room.reveal.column, game.room.reveal.is_open


def totals_shown(game):
    return [card.total for card in public_view("BCDFG", 1, game.room).cards]


def test_each_category_opens_and_closes_in_turn_and_its_points_land():
    game = revealing(["*a", "", "*c"], ["*b", "", "*c"])
    seen = []
    while game.phase is Phase.REVIEW:
        seen.append((*showing(game), game.left, totals_shown(game)))
        game.wait(game.left)
    assert seen == [
        (0, True, 13, [0, 0]),
        (0, False, 4.5, [10, 10]),
        (2, True, 11.5, [10, 10]),
        (2, False, 4.25, [10, 10]),
    ]
    assert (game.phase, totals_shown(game)) == (Phase.SCORES, [10, 10])


def test_a_category_with_nothing_to_vote_on_is_only_shown_and_blank_sheets_are_not():
    assert showing(revealing(["9wrong"], [])) == (0, False)
    game = Game(B, **PARTY).writing()
    assert game.wait(game.left).phase is Phase.SCORES


def test_a_category_closes_when_everyone_is_done_and_a_late_tap_does_not_carry_over():
    game = revealing(["*a", "*b"], ["*c"])
    step = game.room.reveal.step
    assert showing(game.done(A)) == (0, True)
    assert showing(game.done(B)) == (0, False)
    assert showing(game.wait(game.left)) == (1, True)
    for late in (
        lambda: reveal.say_done(game.room, B, step, True),
        lambda: reveal.go_on(game.room, game.world, A, step),
        lambda: game.object(B, 0),
    ):
        with refused(Reason.STALE):
            late()


@pytest.mark.parametrize(
    ("people", "word", "needed"),
    [(2, "*odd?", 1), (2, "*listed", 2), (3, "*odd?", 2), (4, "*odd?", 2), (5, "*listed", 3)],
)
def test_most_of_the_rivals_strike_a_word_and_nobody_strikes_a_listed_one_alone(
    people, word, needed
):
    for objections in range(people):
        game = revealing([word], *[[]] * (people - 1))
        for rival in [B, C, D, E][:objections]:
            game.object(rival, word)
        verdict, points = game.until(Phase.SCORES).marks(A)[0]
        assert (verdict is Verdict.STRUCK, points == 0) == (objections >= needed,) * 2


def test_an_objection_can_be_withdrawn_and_a_single_letter_needs_none():
    game = revealing(["*odd?"], ["*?"]).object(B, "*odd?").object(B, "*odd?", on=False)
    game.until(Phase.SCORES)
    assert (game.marks(A)[0], game.marks(B)[0]) == (
        (Verdict.UNCHALLENGED, 10),
        (Verdict.VOTED_OUT, 0),
    )


def test_nobody_objects_to_or_hearts_their_own_and_the_other_reviews_moves_are_refused():
    game = revealing(["*a?"], ["*b?"])
    for move in (game.object, game.heart):
        with refused(Reason.OWN_ANSWER):
            move(A, "*a?")
    for move in (lambda: game.vote(B, True), lambda: game.challenge(B)):
        with refused(Reason.NOT_UNDER_REVIEW):
            move()


def test_each_has_one_heart_a_category_and_the_most_hearted_wins_even_if_struck():
    game = revealing(["*a", "*d"], ["*ue's heart?", "*e"], ["*c"], rounds=1)
    game.heart(A, "*c").heart(A, "*ue's heart?").heart(C, "*ue's heart?").heart(B, "*a")
    game.heart(A, "*c", on=False).object(A, "*ue's heart?").object(C, "*ue's heart?")
    game.go_on().go_on().heart(A, "*e").until(Phase.FINISHED)
    hearts = [[mark.hearts for mark in s.marks[:2]] for s in game.room.round.scores.values()]
    assert hearts == [[1, 0], [2, 1], [0, 0]]
    award = game.room.current.awards[0]
    assert (award.feat, award.seat, award.measure, award.category) == (
        Feat.MOST_LOVED,
        2,
        2,
        "name",
    )


def test_a_shared_answers_award_names_every_person_who_wrote_it():
    game = revealing(["*a"], ["*a"], ["*c"], rounds=1).heart(C, "*a").until(Phase.FINISHED)
    assert (game.room.current.awards[0].seat, game.room.current.awards[0].co_authors) == (1, (2,))


@pytest.mark.parametrize(("voters", "points"), [([A], 10), ([A, C], 0)])
def test_two_answers_are_merged_when_enough_say_so_but_never_by_one_of_two_people(voters, points):
    game = revealing(["*dog"], ["*puppy"], ["*cat"])
    for voter in voters:
        game.pair(voter, "*puppy", "*dog")
    game.until(Phase.SCORES)
    assert [game.points(player)[0] for player in (A, B, C)] == [points, points, 10]
    duel = revealing(["*dog"], ["*puppy"]).pair(A, "*dog", "*puppy").until(Phase.SCORES)
    assert duel.points(B)[0] == 10


def test_a_players_fourth_pairing_replaces_their_first():
    game = revealing(["*a"], ["*b"], ["*c"], ["*d"], ["*e"])
    for other in ("*b", "*b", "*c", "*d", "*e"):
        game.pair(A, "*a", other)
    assert [each.ballots for each in game.room.reveal.pairings] == [(0, 2), (0, 3), (0, 4)]


def test_going_back_lifts_the_points_and_merges_and_keeps_the_votes():
    game = revealing(["*a?", "*x"], ["*b", "*y"], ["*c"])
    game.pair(A, "*b", "*c").pair(B, "*b", "*c").object(B, "*a?").go_on().go_on()
    assert (showing(game), totals_shown(game)) == ((1, True), [10, 0, 0])
    assert (showing(game.go_back()), totals_shown(game)) == ((0, True), [0, 0, 0])
    with refused(Reason.OUT_OF_PHASE):
        game.go_back()
    game.pair(B, "*b", "*c", on=False).object(C, "*a?").go_on()
    assert totals_shown(game) == [0, 10, 10]
    with refused(Reason.NOT_HOST):
        game.go_on(B)


def test_a_hold_lets_the_host_set_the_pace_until_it_times_out():
    game = revealing(["*a", "*b"], ["*c"])
    game.play(hosting.hold(game.room, game.world, A, True)).done(A, B).wait(100)
    assert showing(game) == (0, True)
    assert (showing(game.go_on()), game.left) == ((0, False), timing.HOLD)
    assert (showing(game.wait(timing.HOLD)), game.left) == ((1, True), 11.5)


def test_a_match_that_is_ended_in_the_reveal_keeps_none_of_that_rounds_points():
    game = revealing(["*a", "*b"], ["*c"]).go_on()
    game.play(hosting.end_match(game.room, game.world, A))
    assert totals_shown(game) == [0, 0]


def test_a_late_word_joins_a_category_that_is_still_to_close_and_otherwise_goes_to_the_judge():
    game = Game(B, C, **PARTY).lag(C).sheets(["*a", "*b", "*c"]).until(Phase.REVIEW)
    game.go_on().go_on().wait(10).hand_in_late(C, "*past?", "*now?", "*next?")
    assert (showing(game), game.left) == ((1, True), timing.LATE_REVIEW)
    game.object(A, "*now?").object(B, "*now?").until(Phase.JUDGING).rule(Finding.INVALID)
    verdicts = [verdict for verdict, _ in game.marks(C)[:3]]
    assert verdicts == [Verdict.JUDGED_INVALID, Verdict.STRUCK, Verdict.UNCHALLENGED]


def test_an_author_may_say_that_their_word_is_no_slip_of_a_rivals():
    game = revealing(["*at"], ["*at~t?"])
    game.heart(A, "*at~t?").reply_to_guess(B, False, game.ballot("*at~t?")).until(Phase.SCORES)
    assert [(m.points, m.hearts) for m in game.room.round.scores[2].marks[:1]] == [(10, 1)]


def test_strict_bots_have_one_voice_and_follow_the_judge_only_while_a_category_is_open():
    game = revealing(["*zz!?", "*odd?"], bots=[Level.EASY] * 3, strict_bots=True, ai=AI)
    assert game.room.round.ballots[game.ballot("*zz!?")].downs == 1
    everything = [Finding.VALID] * len(game.room.round.ballots)
    game.go_on().advise(*everything).until(Phase.SCORES)
    assert game.points(A)[:2] == [0, 10]


def test_the_thresholds_follow_the_people_who_are_present_and_tell_nothing_of_an_author():
    game = revealing(["*a?"], ["*b?"], ["*c?"], [], [])

    def needed():
        return {
            b.objections_needed for b in game.room.round.ballots
        }, game.room.reveal.pairings_needed

    assert needed() == ({3}, 3)
    game.leave(E).leave(D).drop(C).wait(timing.AWAY_AFTER)
    assert needed() == ({1}, 2)
    game.arrive(C)
    assert needed() == ({2}, 2)


def test_bots_do_not_make_a_crowd_of_two_people():
    game = Game(B, capacity=30, bots=[Level.EASY] * 5, **PARTY).sheets(["*dog"], ["*puppy"])
    game.until(Phase.REVIEW).pair(A, "*dog", "*puppy").pair(B, "*dog", "*puppy")
    assert game.until(Phase.SCORES).points(A)[0] == 0


def test_an_author_cannot_wipe_out_objections_by_disowning_a_slip():
    game = revealing(["*at"], ["*at~t?"]).object(A, "*at~t?")
    game.reply_to_guess(B, False, game.ballot("*at~t?")).until(Phase.SCORES)
    assert game.marks(B)[0] == (Verdict.STRUCK, 0)


def test_letting_go_of_a_hold_leaves_time_to_vote():
    game = revealing(["*a"], ["*b"])
    for on in (True, False):
        game.play(hosting.hold(game.room, game.world, A, on))
    assert game.left == 13


def test_going_back_shows_the_table_a_word_that_came_late():
    game = Game(B, C, **PARTY).lag(C).sheets(["*a"]).until(Phase.REVIEW).go_on()
    game.hand_in_late(C, "*late?").go_back().object(A, "*late?").object(B, "*late?")
    assert game.until(Phase.SCORES).marks(C)[0] == (Verdict.STRUCK, 0)


def test_a_merge_holds_when_a_late_sheet_has_withdrawn_the_spelling_on_show():
    game = Game(B, C, **PARTY).lag(C).sheets(["*do-g"], ["*puppy"], ["*dog"]).until(Phase.REVIEW)
    game.hand_in_late(C, "*cat").pair(A, "*do-g", "*puppy").pair(C, "*do-g", "*puppy")
    assert game.until(Phase.SCORES).points(B)[0] == 0
