"""Mishaps that need no browser, and the list of them all in docs/mishaps.md."""

import csv
import io
import re
from contextlib import suppress
from pathlib import Path

import openpyxl
import pytest

from game.live import rooms, timers
from game.models import LiveRoom
from game.rules.match import Phase
from game.rules.options import Review, StopRule
from game.rules.refusal import Refusal
from tests.support.game import A, B, Game
from tests.support.live import LiveGame, at_once
from wordlists.curating import curation
from wordlists.exchange.exporting import export
from wordlists.models import Word

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(("review", "seconds"), [(Review.VOTE, 14), (Review.CHALLENGE, 20)])
def test_an_idle_player_holds_no_phase_beyond_its_time(review, seconds):
    game = Game(B, review=review, stop_rule=StopRule.FULL_TIME).lag(B).start()
    began = game.now
    for _ in range(5):
        game.until(Phase.WRITING).write(A, "*odd?").stop(A).until(Phase.REVIEW)
    assert game.until(Phase.FINISHED).now - began == 5 * (3 + 60 + 1 + seconds + 8.5)


@pytest.mark.parametrize("is_removed", [False, True])
@pytest.mark.parametrize("review", [None, Review.VOTE, Review.CHALLENGE])
def test_a_phase_ends_the_moment_its_straggler_goes(words, review, is_removed):
    game = LiveGame(guests=2, review=review or Review.VOTE)
    host, second, straggler = game.players
    game.send(host, "start").until(Phase.WRITING)
    game.stop(host, "*qqq" if review else "*namea").stop(second, "*nameb")
    if review is Review.VOTE:
        game.until(Phase.REVIEW).send(second, "vote", ballot=0, up=True)
    elif review:
        game.until(Phase.REVIEW).send(host, "done").send(second, "done")
    assert game.room.phase is (Phase.REVIEW if review else Phase.WRITING)
    if is_removed:
        game.send(host, "remove", player=straggler.pk)
    else:
        rooms.leave(game.id, straggler.pk, game.now)
    assert game.room.phase is Phase.SCORES


@pytest.mark.django_db(transaction=True)
def test_only_one_of_simultaneous_instant_stops_is_taken(words):
    def stop(player):
        with suppress(Refusal):
            game.stop(player, *["*x word"] * 5)
            taken.append(game.room.seat_of(player.pk).id)

    game, taken = LiveGame(guests=3, stop_rule=StopRule.INSTANT), []
    game.send(game.host, "start").until(Phase.WRITING)
    at_once(stop, game.players)
    assert taken == [game.room.round.first_stop]


def test_the_code_of_a_room_that_has_closed_is_explained_and_opens_none(words, client):
    game = LiveGame()
    code = game.row.code
    timers.sweep(game.now + 1801)
    typed = client.post("/", {"name": "Late", "code": code, "action": "join"})
    for page in (typed, client.get(f"/r/{code}/")):
        assert "No room has that code" in page.text
    assert not LiveRoom.objects.exists()


@pytest.mark.parametrize("kind", ["csv", "tsv", "txt", "xlsx"])
def test_markup_and_formulas_are_exported_as_text(words, kind):
    for text in ("<b>x</b>", "{{ x }}", "=1+1"):
        curation.save(Word(language="en", category_id="animal", text=text))
    data = export(Word.objects.filter(curated=True), kind)
    if kind == "xlsx":
        rows = openpyxl.load_workbook(io.BytesIO(data)).active.values
    else:
        lines = data.decode("utf-8-sig").splitlines()
        rows = csv.reader(lines, delimiter="\t" if kind == "tsv" else ",")
    assert {row[0] for row in rows} >= {"<b>x</b>", "{{ x }}", "'=1+1"}


def test_every_test_in_the_list_of_mishaps_exists():
    named = set(re.findall(r"`(test_\w+)`", (ROOT / "docs/mishaps.md").read_text("utf-8")))
    code = "".join(path.read_text("utf-8") for path in (ROOT / "tests").rglob("test_*.py"))
    assert named
    assert named - set(re.findall(r"def (test_\w+)\(", code)) == set()
