"""History, statistics and a match's page."""

import re

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.template.loader import render_to_string
from django.test.utils import CaptureQueriesContext

from game.live import rooms
from game.live.store import locked
from game.models import PlayedMatch
from game.records import chart, replay, statistics
from game.rules import judging
from game.rules.claim import Finding, Ruling
from game.rules.match import Phase
from game.screens.score_table import score_table
from tests.support.history import add_matches
from tests.support.live import LiveGame, browser_of

PERFECT = ["*namea", "*citya", "*animala", "*planta", "*objecta"]


@pytest.fixture
def played(words):
    game = LiveGame(rounds=2)
    game.send(game.host, "start").play_round(PERFECT, ["*nameb"]).until(Phase.WRITING)
    game.play_round(["*namea", "*citya", "*animala", "*planta"], ["*namea", "", "*animala"])
    return game.until(Phase.FINISHED)


def test_the_statistics_are_what_was_played(played):
    [(against_bots, figures)] = statistics.of(played.host.pk).items()
    assert (against_bots, figures.matches, figures.wins, figures.perfect_rounds) == (False, 1, 1, 1)
    assert (figures.points_per_round, figures.unique_percent) == (40, round(100 * 7 / 9))
    assert (figures.best.name, figures.best.points_per_round) == ("City", 10)
    assert (figures.worst.name, figures.worst.points_per_round) == ("Object", 5)
    assert statistics.of(played.guest.pk)[False].wins == 0


def test_matches_against_bots_alone_are_counted_apart(played):
    before = statistics.of(played.host.pk)[False]
    rooms.leave(played.id, played.guest.pk, played.now)
    played.send(played.host, "lobby").send(played.host, "add_bot", level="easy")
    played.send(played.host, "start").until(Phase.FINISHED)
    after = statistics.of(played.host.pk)
    assert (after[False], after[True].matches, after[True].best) == (before, 1, None)


def test_anyone_with_the_link_sees_the_match_and_nobody_can_count_to_it(played, client):
    match = PlayedMatch.objects.get()
    link = match.get_absolute_url()
    assert link in browser_of(played.guest).get("/history/").text
    assert browser_of(played.guest).get(f"/r/{played.row.code}/match/1/").url == link
    assert client.get(link).text.count('<table class="scores') == 2
    assert len(match.token) == 22
    assert client.get(f"/m/{match.pk}/").status_code == 404
    assert link not in client.get("/history/").text


def test_a_match_has_no_page_while_it_is_played(words, client):
    game = LiveGame()
    game.send(game.host, "start")
    assert client.get(PlayedMatch.objects.get().get_absolute_url()).status_code == 404


def test_the_chart_follows_the_totals(played):
    drawn = chart.of_totals(replay.read(PlayedMatch.objects.get()))
    assert [line.totals for line in drawn.lines] == [[0, 50, 80], [0, 10, 20]]
    heights = {score: y for y, score in drawn.levels}
    assert [line.points[-1][1] for line in drawn.lines] == [heights[80], heights[20]]


def table_of(options, round):
    html = render_to_string("room/parts/score_table.html", score_table(options, round))
    return re.sub(r' role="button".*?data-category="\w+"', "", html)


def review_by_vote(game):
    game.send(game.guest, "vote", ballot=0, up=False).send(game.host, "vote", ballot=1, up=True)


def review_by_challenge(game):
    numbers = {claim.answer.text[1:]: n for n, claim in enumerate(game.room.round.claims)}
    game.send(game.guest, "challenge", claim=numbers["umbo"])
    game.send(game.host, "challenge", claim=numbers["ongo"]).until(Phase.JUDGING)
    rulings = {
        numbers["umbo"]: Ruling(Finding.VALID, "model", "It is <so>"),
        numbers["ongo"]: Ruling(Finding.INVALID, "nonsense"),
    }
    with locked(game.id, game.now) as table:
        table.play(judging.deliver(table.room, table.world, rulings))


@pytest.mark.parametrize("review", [review_by_vote, review_by_challenge])
def test_a_rounds_table_is_the_one_that_the_room_saw(words, review):
    game = LiveGame(guests=2)
    kind = review.__name__.split("_")[-1]
    game.send(game.host, "options", rule_set="custom", review=kind, rounds=1)
    game.send(game.host, "start").until(Phase.WRITING)
    game.save(game.players[1], 1, "*umbo", "Ж", "*animalx")
    game.save(game.guest, 1, "*namea", "*ongo")
    game.stop(game.host, "*umbo", "*citya", "*animala", "*planta").until(Phase.REVIEW)
    review(game)
    seen = rooms.snapshot(game.until(Phase.SCORES).id)
    game.until(Phase.FINISHED)
    [round] = replay.read(PlayedMatch.objects.get()).rounds
    assert table_of(seen.options, round) == table_of(seen.options, seen.round)


def test_french_has_a_space_before_the_colon_of_the_judges_reason(words, client):
    game = LiveGame(guests=2)
    game.send(game.host, "options", rule_set="custom", review="challenge", rounds=1)
    game.send(game.host, "start").until(Phase.WRITING)
    game.save(game.guest, 1, "*ongo")
    review_by_challenge(game.stop(game.host, "*umbo").until(Phase.REVIEW))
    game.until(Phase.FINISHED)
    link = PlayedMatch.objects.get().get_absolute_url()
    french, english = (client.get(link, headers={"accept-language": a}).text for a in ("fr", "en"))
    assert '\N{NO-BREAK SPACE}: <bdi class="reason">' in french
    assert 'judge: <bdi class="reason">' in english


def test_the_history_takes_as_many_queries_for_many_matches_as_for_one(played):
    browser, counts = browser_of(played.host), []
    for more in (0, 300):
        add_matches(played.host, more)
        with CaptureQueriesContext(connection) as queries:
            page = browser.get("/history/?page=nonsense")
        counts.append(len(queries))
    assert counts[0] == counts[1]
    assert (page.text.count('href="/m/'), page.context["page"].paginator.count) == (20, 301)


@pytest.mark.django_db(transaction=True)
def test_matches_from_before_the_statistics_get_links_and_are_counted(played):
    played.send(played.host, "start").play_round(PERFECT).until(Phase.FINISHED)
    counted = statistics.of(played.host.pk)
    MigrationExecutor(connection).migrate([("game", "0002_challenges_and_random_rooms")])
    executor = MigrationExecutor(connection)
    executor.migrate(executor.loader.graph.leaf_nodes())
    assert statistics.of(played.host.pk) == counted
    assert len({match.token for match in PlayedMatch.objects.all() if match.token}) == 2
