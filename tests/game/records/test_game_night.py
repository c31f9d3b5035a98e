"""What history keeps of a party, of teams and of the host's changes."""

import io

import openpyxl
import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.template.loader import render_to_string

from game.live import rooms
from game.live.players import identities
from game.live.store import locked
from game.models import PlayedMatch, PlayedRound
from game.records import player_data, replay, statistics
from game.rules import judging
from game.rules.claim import Finding, Ruling
from game.rules.match import Phase
from game.rules.options import Review, RuleSet
from game.screens.score_table import score_table
from tests.support.live import LiveGame, browser_of, give_account
from wordlists.models import Feedback

FORMULAS = ["=1+1", "+1", "-1", "@SUM(A1)", "007", "1/2", "_x0041_"]


def table_of(options, round):
    html = render_to_string("room/parts/round_scores.html", score_table(options, round))
    return html.replace(" is-listed", "")  # A match's page offers no reports.


@pytest.fixture
def lesson(words):
    """A teacher, and seven pupils in two teams, at the first of two score tables."""
    game = LiveGame(guests=0)
    teacher = give_account(game.host)
    game.send(teacher, "enlarge").send(teacher, "sit_out").send(teacher, "teams", count=2)
    game.players = [game.arrive(name) for name in FORMULAS]
    game.send(teacher, "options", rule_set="party", fresh="", rounds=2)
    game.send(teacher, "letters", on=False).send(teacher, "letters", on=True, letters="MP")
    game.send(teacher, "start").until(Phase.WRITING)
    for pupil, formula, name in zip(game.players, FORMULAS, "aabcdef", strict=True):
        game.save(pupil, 1, f"*name{name}", formula)
    game.until(Phase.REVIEW).send(game.players[0], "heart", ballot=1).until(Phase.SCORES)
    for action, column, seat, other in [
        ("accept", 1, 2, None),
        ("merge", 0, 5, 6),
        ("reject", 0, 7, None),
    ]:
        game.send(teacher, "amend", action=action, column=column, seat=seat, other_seat=other)
    return game


def test_a_crowds_table_with_the_hosts_changes_is_the_one_that_the_room_saw(lesson):
    seen = rooms.snapshot(lesson.id)
    round = replay.read(PlayedMatch.objects.get()).rounds[0]
    assert table_of(seen.options, round) == table_of(seen.options, seen.round)
    assert '<bdi>A</bdi> accepted <bdi class="ink">=1+1</bdi>' in table_of(seen.options, round)
    assert round.team_points == seen.team_totals == {1: 8, 2: 0}


def test_the_matchs_page_has_the_teams_the_awards_and_each_rounds_own_categories(lesson, client):
    lesson.send(lesson.host, "replace_category", column=1, name="Odd <things>")
    lesson.until(Phase.FINISHED)
    page = client.get(PlayedMatch.objects.get().get_absolute_url())
    for text in ("<bdi>Blue team</bdi> wins!", 'data-feat="most_loved"', "Odd &lt;things&gt;"):
        assert text in page.text
    assert [table["columns"][1][0].name for table in page.context["tables"]] == [
        "City",
        "Odd <things>",
    ]
    [match] = player_data.of(lesson.players[2])["matches"]
    assert (match["team"], match["answers"][0]["hearts"]) == (1, 1)
    assert [box["category_name"] for box in match["answers"][1::5]] == ["City", "Odd <things>"]


def test_a_shared_answer_that_scores_nothing_still_counts_as_shared_in_statistics(lesson):
    lesson.until(Phase.FINISHED)
    assert statistics.of(lesson.players[0].pk)[False].unique_percent == 50


def test_the_teacher_finds_the_match_in_history_and_can_erase_their_name_from_it(lesson, client):
    lesson.until(Phase.FINISHED)
    link = PlayedMatch.objects.get().get_absolute_url()
    assert link in browser_of(lesson.host).get("/history/").text
    assert statistics.of(lesson.host.pk) == {}
    identities.erase(lesson.host.pk, lesson.now)
    assert "<bdi>Deleted player</bdi> accepted" in client.get(link).text


def test_in_the_spreadsheet_text_stays_text_and_points_are_numbers(lesson):
    lesson.until(Phase.FINISHED)
    path = f"/r/{lesson.row.code}/match/1/results.xlsx"
    book = openpyxl.load_workbook(
        io.BytesIO(browser_of(lesson.host).get(path, follow=True).content)
    )
    assert book.sheetnames == ["Players", "Answers", "Teams"]
    players, answers, teams = ([*sheet.values][1:] for sheet in book)
    assert players[0] == (1, "=1+1", "Blue team", 10, 0, 10)
    assert teams == [("Blue team", 8, 0, 8), ("Orange team", 0, 0, 0)]
    assert [row[5] for row in answers[7:13]] == FORMULAS[:6]
    assert answers[7][6:8] == (10, "accepted by the host")
    assert {cell.data_type for sheet in book for row in sheet for cell in row} == {"s", "n"}


def test_only_the_host_is_told_the_next_categories(lesson):
    path = f"/r/{lesson.row.code}/next-round/"
    assert [browser_of(p).get(path).status_code for p in (lesson.host, lesson.players[0])] == [
        200,
        403,
    ]


def test_one_pupil_against_bots_counts_as_that_and_outlasts_the_teachers_erasure(words):
    game = LiveGame(rounds=1)
    game.send(game.host, "add_bot", level="easy").send(game.host, "sit_out")
    game.send(game.host, "start").until(Phase.FINISHED)
    identities.erase(game.host.pk, game.now)
    assert list(statistics.of(game.guest.pk)) == [True]


def test_a_change_stays_the_hosts_when_their_two_seats_are_joined(words):
    game = LiveGame(rule_set=RuleSet.CUSTOM, rounds=3)
    game.send(game.host, "start").play_round([], ["*namea"])
    spare = game.arrive()
    game.play_round([], ["*namea"]).send(game.host, "pass_host", player=spare.pk)
    game.send(spare, "amend", action="reject", column=0, seat=2)
    identities.merge(spare.pk, game.host.pk, game.now)
    assert [each.by for each in PlayedRound.objects.get(number=2).read_amendments()] == [1]


def test_the_hosts_rulings_reach_the_download_and_the_curators(words):
    game = LiveGame(guests=2, rule_set=RuleSet.CUSTOM, review=Review.CHALLENGE, rounds=1)
    game.send(game.host, "start").until(Phase.WRITING)
    for player, word in zip(game.players[1:], ["*umbo", "*um-bo"], strict=True):
        game.save(player, 1, word)
    game.until(Phase.REVIEW).send(game.host, "challenge", claim=0).until(Phase.JUDGING)
    with locked(game.id, game.now) as table:
        table.play(judging.deliver(table.room, table.world, {0: Ruling(Finding.VALID)}))
    game.send(game.host, "amend", action="reject", column=0, seat=3)
    [match] = player_data.of(game.host)["matches"]
    assert (match["total"], match["rounds"][0]["total"]) == (-5, -5)
    for action in ("reject", "accept"):
        assert not Feedback.objects.exists()
        game.send(game.host, "amend", action=action, column=0, seat=2)
    assert Feedback.objects.get().text[1:] == "umbo"


@pytest.mark.django_db(transaction=True)
def test_earlier_rounds_with_fresh_categories_keep_them(words):
    for fresh in ("library", ""):
        game = LiveGame(fresh=fresh, fresh_count=3, rounds=1)
        game.send(game.host, "start").until(Phase.FINISHED)
    stored = list(PlayedRound.objects.order_by("pk").values_list("categories", flat=True))
    MigrationExecutor(connection).migrate([("game", "0010_away_before")])
    executor = MigrationExecutor(connection)
    executor.migrate(executor.loader.graph.leaf_nodes())
    assert list(PlayedRound.objects.order_by("pk").values_list("categories", flat=True)) == stored
    assert list(map(len, stored)) == [3, 0]
