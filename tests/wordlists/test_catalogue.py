"""The library's data holds together, in every language."""

import pytest

from wordlists.categories.catalogue import CATEGORIES, PACKS, THEMES, Nature, shipped_in
from wordlists.categories.names import NAMES, gist, library_called, library_meant
from wordlists.categories.searching import Finder
from wordlists.languages.alphabets import ALPHABETS
from wordlists.models.categories import DEFINITION_LENGTH
from wordlists.text import CATEGORY_LENGTH

each_language = pytest.mark.parametrize("language", ALPHABETS)


def test_every_slug_that_the_catalogue_mentions_is_in_it_once():
    mentioned = {slug for each in CATEGORIES.values() for slug in (*each.parts, *each.unlike)}
    assert mentioned.union(*PACKS.values()) <= set(CATEGORIES)
    assert sum(map(len, THEMES.values())) == len(CATEGORIES)


def test_a_kind_says_what_it_is_a_kind_of():
    assert [
        slug for slug, c in CATEGORIES.items() if c.nature is Nature.KIND and not c.within
    ] == []


def test_the_library_is_large_and_all_of_it_has_words_somewhere():
    assert len(shipped_in("en")) >= 200
    assert min(len(shipped_in(language)) for language in ALPHABETS) >= 80
    assert set(CATEGORIES) == set().union(*map(shipped_in, ALPHABETS))


@each_language
def test_everything_has_a_name_and_a_definition(language):
    names = NAMES[language]
    assert (set(names.themes), set(names.packs)) == (set(THEMES), set(PACKS))
    assert set(names.categories) == set(CATEGORIES)
    for wording in names.categories.values():
        assert 0 < len(wording.name) <= CATEGORY_LENGTH
        assert 0 < len(wording.definition) <= DEFINITION_LENGTH


@each_language
def test_each_name_leads_to_its_own_category(language):
    for slug, wording in NAMES[language].categories.items():
        for name in (wording.name, *wording.also):
            assert library_called(name, language) == library_meant(name, language) == slug, name


@each_language
@pytest.mark.parametrize("name", ["", "the", "?!", "(a)", "kinds of", "🎸", "7"])
def test_any_text_has_a_gist(language, name):
    assert bool(gist(name, language)) == bool(name)


@pytest.mark.parametrize(
    ("language", "typed", "first"),
    [
        ("en", "fru", "fruit"),
        ("en", "dog br", "dog-breed"),
        ("en", "MOV", "film"),
        ("tr", "cic", "flower"),
        ("ko", "과이", "fruit"),
    ],
)
def test_a_search_finds_a_name_by_how_its_words_begin(language, typed, first):
    assert Finder(sorted(shipped_in(language)), [language]).starting(typed)[0] == first


@pytest.mark.parametrize(
    ("typed", "near"),
    [
        ("Brids", ["bird"]),
        ("Tropical fruits", ["fruit"]),
        ("Zzyzx", []),
        ("Things that fall down", []),
    ],
)
def test_a_near_name_is_suggested(typed, near):
    assert Finder(sorted(shipped_in("en")), ["en"]).near(typed)[:1] == near
