"""Teams, and a host who does not play."""

from collections import Counter

from game.rules import hosting, lobby, seat_requests, teams, timing
from game.rules.amendment import Action
from game.rules.match import Phase, Result
from game.rules.options import RuleSet
from game.rules.refusal import Reason
from game.rules.seat import Level
from tests.support.game import PARTY, A, B, C, D, E, Game, crowd, refused


def in_teams(size, count=2, **options):
    game = crowd(size, **options)
    return game.play(teams.set_count(game.room, A, count))


def sizes(game):
    return sorted(Counter(seat.team for seat in game.room.players).values())


def pick(game, player, team, seat=None):
    return game.play(teams.pick(game.room, player, team, seat))


def sit_out(game, on=True):
    return game.play(hosting.sit_out(game.room, A, on))


def test_teams_start_even_stay_even_when_shuffled_and_a_newcomer_joins_the_smallest():
    game = in_teams(28, 6)
    before = [seat.team for seat in game.room.seats]
    game.play(teams.shuffle(game.room, game.world, A))
    assert (sizes(game), [s.team for s in game.room.seats] != before) == ([4, 4, 5, 5, 5, 5], True)
    assert sizes(game.arrive(500).arrive(501)) == [5] * 6
    assert sizes(game.play(teams.set_count(game.room, A, 0))) == [30]


def test_players_pick_their_own_team_until_the_host_shuffles():
    game = pick(in_teams(4), B, 1)
    assert sizes(game) == [1, 3]
    with refused(Reason.NOT_HOST):
        pick(game, B, 2, seat=3)
    assert lobby.obstacle(pick(game, A, 1, seat=4).room) is Reason.TOO_FEW_TEAMS
    game.play(teams.shuffle(game.room, game.world, A))
    with refused(Reason.TEAMS_DEALT):
        pick(game, B, 2)


def test_teams_need_a_big_room_and_are_two_to_six():
    with refused(Reason.NEEDS_BIG_ROOM):
        teams.set_count(Game(B).room, A, 2)
    for count in (1, 7, -1):
        with refused(Reason.NO_SUCH_OPTION):
            in_teams(8, count)


def test_a_team_scores_its_average_so_the_smaller_can_win_and_all_its_members_do():
    game = in_teams(5, rounds=1).sheets(
        ["*a", "*b", "*c"], ["*d", "*e"], ["*f"], ["*g", "*h"], ["*f"]
    )
    match = game.until(Phase.FINISHED).room.current
    assert match.team_totals == {1: 13, 2: 20}
    results = [(each.seat.player, each.result) for each in match.standings]
    assert results[:3] == [(A, Result.LOST), (B, Result.WON), (D, Result.WON)]


def test_level_teams_draw():
    game = in_teams(3, rounds=1).sheets(["*a", "*b"], ["*c"], []).until(Phase.FINISHED)
    assert {each.result for each in game.room.current.standings} == {Result.DREW}


def test_a_blank_sheet_counts_against_a_team_unless_its_phone_was_dead():
    game = in_teams(4).lag(C).sheets(["*a"], ["*b"]).until(Phase.SCORES)
    assert game.room.current.team_totals == {1: 10, 2: 5}
    assert game.hand_in_late(C, "*c", "*d").room.current.team_totals == {1: 15, 2: 5}


def test_the_hosts_change_reaches_the_teams_totals():
    game = in_teams(2, rule_set=RuleSet.CUSTOM).sheets(["*a"], ["*b"]).until(Phase.SCORES)
    assert game.amend(Action.REJECT, 0, B).room.current.team_totals == {1: 10, 2: 0}


def test_a_host_who_sits_out_frees_a_seat_and_can_play_again_only_if_one_is_free():
    game = sit_out(Game(B, C, D, E))
    assert [seat.player for seat in game.room.players] == [B, C, D, E]
    with refused(Reason.NO_FREE_SEAT):
        sit_out(game, on=False)
    assert sit_out(game.leave(E), on=False).seat(A).plays


def test_they_have_every_tool_but_no_sheet_or_place_and_nobody_waits_for_them():
    game = sit_out(Game(B, C, **PARTY | {"rounds": 1})).sheets(["*b"], ["*c"]).until(Phase.REVIEW)
    with refused(Reason.NOT_SEATED):
        game.object(A, "*b")
    assert not game.done(B, C).room.reveal.is_open
    game.go_back().until(Phase.SCORES).amend(Action.REJECT, 0, B).until(Phase.FINISHED)
    assert [(each.seat.player, each.total) for each in game.room.current.standings] == [
        (C, 10),
        (B, 0),
    ]


def test_it_takes_two_others_and_one_person_among_them():
    for game in (Game(B), Game(bots=[Level.EASY] * 2)):
        assert lobby.obstacle(sit_out(game).room) is Reason.TOO_FEW_PLAYERS


def test_a_sleeping_phone_costs_them_neither_the_room_nor_their_seat():
    game = sit_out(Game(B, C)).drop(A).wait(timing.LOBBY_AWAY + 60)
    assert (game.host, seat_requests.claimable(game.room)) == (A, ())


def test_they_keep_a_lobby_open_but_a_match_pauses_without_its_players():
    assert not sit_out(Game()).wait(timing.ABANDON_AFTER + 60).room.closed
    assert sit_out(Game(B, C)).writing().drop(B, C).wait(15).room.is_paused


def test_one_who_passes_the_room_on_watches_until_the_match_is_over():
    game = sit_out(Game(B, C, rounds=3)).writing()
    game.play(hosting.pass_on(game.room, A, B)).until(Phase.SCORES).until(Phase.WRITING)
    assert (game.host, game.seat(A)) == (B, None)
    assert game.until(Phase.FINISHED).seat(A).plays
    assert len(game.room.current.standings) == 2


def test_a_claimed_seat_brings_the_rounds_points_to_its_own_team():
    game = in_teams(3, rounds=3).writing().drop(C).until(Phase.SCORES).arrive(D)
    game.until(Phase.WRITING).write(D, "*a", "*b").until(Phase.SCORES)
    assert game.room.current.team_totals == {1: 0, 2: 10}
    game.play(seat_requests.ask(game.room, D, 3)).play(seat_requests.grant(game.room, A, D, 3))
    assert game.room.current.team_totals == {1: 10, 2: 0}
