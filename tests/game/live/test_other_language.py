"""The word language Other, in which the table alone decides."""

import pytest

from game.models import PlayedAnswer
from game.rules.match import Phase
from game.rules.options import OTHER_LANGUAGE, RuleSet
from game.rules.refusal import Reason
from tests.support.game import refused
from tests.support.live import LiveGame, browser_of
from wordlists.languages import OTHER
from wordlists.models import Feedback, TypedCategory


@pytest.fixture
def game(words):
    game = LiveGame()
    return game.send(game.host, "options", language=OTHER)


def play(game, letter, **options):
    game.send(game.host, "options", rounds=1, **options).send(game.host, "letters", on=False)
    return game.send(game.host, "letters", on=True, letters=letter).send(game.host, "start")


def test_it_is_playable_at_once_and_leaves_classic_so_that_letters_can_be_picked(game):
    options = game.room.options
    assert (options.language, options.rule_set) == (OTHER_LANGUAGE, RuleSet.CUSTOM)
    assert "".join(game.room.letters) == "ABCDEFGILMNOPRSTU"
    with refused(Reason.NEEDS_LISTS):
        game.send(game.host, "options", rule_set="classic")
    assert game.send(game.host, "start").room.phase is Phase.REEL


def test_the_host_adds_letters_of_any_alphabet(game):
    game.send(game.host, "letters", on=True, letters="ł, s\u0301 ω")
    assert game.room.letters[-3:] == ("Ł", "Ś", "Ω")
    for typed in ("1 2 <>", "".join(map(chr, range(0x4E00, 0x4E50)))):
        with refused(Reason.BAD_LETTERS):
            game.send(game.host, "letters", on=True, letters=typed)
    assert game.send(game.host, "letters", on=False).room.letters == ()


def test_there_are_no_bots(game):
    with refused(Reason.NEEDS_LISTS):
        game.send(game.host, "add_bot", level="easy")
    game.send(game.host, "options", language="en").send(game.host, "add_bot", level="easy")
    with refused(Reason.BOTS_WITHOUT_LISTS):
        game.send(game.host, "options", language=OTHER).send(game.host, "start")


@pytest.mark.parametrize(
    ("letter", "sheet"),
    [
        ("S", ["Szczebrzeszyn", "Ślimak"]),
        ("Ł", ["Łódź", "łoś"]),
        ("E", ["Èrice", "elefante"]),
        ("Α", ["Αθήνα", "άλογο"]),
        ("Ї", ["Їжак", "їдальня"]),
    ],
)
def test_no_right_word_keeps_stop_shut_or_loses_a_challenge(game, letter, sheet):
    play(game, letter, rule_set="stop", categories=["city", "Zwierzę"], strict_spelling=True)
    game.until(Phase.WRITING).stop(game.host, *sheet).until(Phase.REVIEW)
    for claim in (0, 1):
        game.send(game.guest, "challenge", claim=claim, on=True)
    game.until(Phase.JUDGING).until(Phase.SCORES)
    assert game.room.current.totals == {1: 40, 2: 0}


def test_the_table_votes_on_everything_and_teaches_the_curators_nothing(game):
    play(game, "G", categories=["animal", "Mestiere"]).until(Phase.WRITING)
    game.save(game.host, 1, "gatto", "giardiniere"), game.save(game.guest, 1, "GATTO", "cuoco")
    game.until(Phase.REVIEW).send(game.guest, "vote", ballot=1, up=True).until(Phase.FINISHED)
    assert [box.points for box in PlayedAnswer.objects.order_by("pk")] == [5, 10, 5, 0]
    assert (Feedback.objects.count(), TypedCategory.objects.count()) == (0, 0)
    page = browser_of(game.host).get(f"{game.row.get_absolute_url()}match/1/", follow=True)
    assert "Words in another language" in page.text


def test_party_rules_draw_from_the_library(game):
    play(game, "Ż", rule_set="party")
    assert (game.room.round.letter, len(game.room.round.categories)) == ("Ż", 8)


@pytest.mark.parametrize("path", ["/random/und/", "/daily/?words=und", "/answers/und/"])
def test_only_a_private_room_offers_it(client, db, path):
    assert client.get(path).status_code == 404
