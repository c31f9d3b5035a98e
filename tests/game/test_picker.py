"""What the lobby's picker offers."""

import re

import pytest

from game.rules.match import Phase
from tests.support.live import LiveGame, browser_of
from wordlists.categories.catalogue import shipped_in
from wordlists.curating import curation
from wordlists.models import Category, Word


@pytest.fixture
def lobby(words):
    game = LiveGame()
    return game.send(game.host, "options", rule_set="custom", rounds=1)


def page(lobby, typed=""):
    return browser_of(lobby.host).get(f"/r/{lobby.row.code}/categories/", {"q": typed}).text


def offered(lobby, typed=""):
    return re.findall(r'data-category-chip="([^"]*)"', page(lobby, typed))


@pytest.mark.parametrize("language", ["en", "ko"])
def test_it_offers_what_the_word_language_has_words_for(lobby, language):
    mascot = Category.objects.create(slug="mascot", name="Mascot")
    curation.save(Word(language="ko", category=mascot, text="호돌이"))
    curation.save(Word(language="ko", category_id="us-president", text="링컨"))
    lobby.send(lobby.host, "options", language=language)
    added = {"mascot", "us-president"} if language == "ko" else set()
    assert sorted(offered(lobby)) == sorted(shipped_in(language) | added)


@pytest.mark.parametrize(
    ("typed", "slugs"),
    [
        ("Kinds of birds", ["bird"]),
        ("Brids", ["bird", "Brids"]),
        ("pizz", ["pizza-topping", "pizz"]),
        ("<b>Zzyzx", ["&lt;b&gt;Zzyzx"]),
        ("z" * 60, ["z" * 60]),
        ("z" * 61, []),
    ],
)
def test_a_search_gives_the_known_the_near_and_the_typed(lobby, typed, slugs):
    assert offered(lobby, typed) == slugs


def test_a_name_that_is_too_long_is_said_to_be(lobby):
    assert "Characters: 61, of 60 at most" in page(lobby, "z" * 61)


def test_what_the_host_has_played_comes_first(lobby):
    lobby.send(lobby.host, "options", categories=["Tunes", "bird"])
    lobby.send(lobby.host, "start").until(Phase.FINISHED).send(lobby.host, "lobby")
    assert offered(lobby)[:3] == ["Tunes", "bird", "name"]


def test_a_typed_category_on_the_sheet_is_offered_its_near_one(lobby):
    lobby.send(lobby.host, "category", name="Fruts")
    assert 'data-swap="fruit" data-instead-of="Fruts"' in page(lobby)
