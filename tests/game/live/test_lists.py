"""What a match takes from the lists, and gives back to them."""

import pytest

from game.live.refereeing.referee import ListReferee
from game.rules.match import Phase
from game.rules.options import Options
from game.rules.refusal import Reason
from tests.support.game import refused
from tests.support.lists import ship
from tests.support.live import LiveGame
from wordlists.curating import curation
from wordlists.lists.shipped import Entry
from wordlists.models import Feedback, Status, Word


def feedback():
    return [(f.kind, f.category_id, f.text[1:], f.mentions.count()) for f in Feedback.objects.all()]


@pytest.mark.parametrize(("vote", "is_suggested"), [(True, True), (False, False), (None, False)])
def test_only_a_persons_thumbs_up_makes_a_suggestion(words, vote, is_suggested):
    game = LiveGame()
    game.send(game.host, "add_bot", level="easy").send(game.host, "start").until(Phase.WRITING)
    game.stop(game.host, "*namea", "*unheardof").stop(game.guest, "*nameb").until(Phase.REVIEW)
    if vote is not None:
        game.send(game.guest, "vote", ballot=0, up=vote)
    assert game.until(Phase.SCORES).room.round.ballots[0].passes
    assert feedback() == [("suggestion", "city", "unheardof", 1)] * is_suggested


def test_a_listed_word_is_reported_once_for_a_room_even_after_its_round(game):
    text = game.sheet("*NAMEA")[0]
    game.stop(game.host, text).stop(game.guest, "*nameb").until(Phase.SCORES)
    game.send(game.guest, "report", category="name", text=text).until(Phase.WRITING)
    game.send(game.host, "report", category="name", text=text)
    assert feedback() == [("report", "name", "namea", 1)]


def test_only_a_scored_word_can_be_reported(game):
    with refused(Reason.NO_SUCH_WORD):
        game.send(game.host, "report", category="name", text="Anamea")


def test_an_edit_counts_from_the_next_round(game):
    kept = "XYZ".replace(game.room.round.letter, "")[:2]
    curation.keep_from_bots(Word.objects.exclude(letter__in=kept))
    curation.set_status(Word.objects.filter(category="name"), Status.UNLISTED)
    game.until(Phase.SCORES).until(Phase.WRITING)
    game.stop(game.host, "*namea", "*citya").stop(game.guest, "*nameb")
    assert game.room.round.letter in kept
    assert [answer.listed for answer in game.room.round.sheets[1][:2]] == [False, True]


def test_an_unknown_language_is_refused(words):
    game = LiveGame()
    with refused(Reason.NO_SUCH_OPTION):
        game.send(game.host, "options", language="it")


def test_a_language_without_lists_cannot_start(words):
    game = LiveGame()
    game.send(game.host, "options", language="ko")
    with refused(Reason.TOO_FEW_LETTERS):
        game.send(game.host, "start")


def test_bots_capitalise_as_the_language_does(db, tmp_path):
    ship(tmp_path, {"tr/plant": [Entry("incir", rank=1)]})
    assert ListReferee().everyday_words(Options("tr"), "İ")["plant"] == ["İncir"]
