"""The host's commands, from what is typed to what is played."""

from itertools import combinations

import pytest

from game.models import SetUp
from game.rules.match import Phase
from game.rules.options import Options, OwnCategory
from game.rules.refusal import Reason
from game.rules.rule_sets import STOP_CATEGORIES
from tests.support.game import refused
from tests.support.live import LiveGame
from wordlists.categories import library
from wordlists.categories.catalogue import CATEGORIES, PACKS, overlap, shipped_in
from wordlists.categories.names import Title, library_called
from wordlists.curating import curation
from wordlists.languages.alphabets import ALPHABETS
from wordlists.models import Category, TypedCategory, Word


class Lobby(LiveGame):
    def ask(self, type, **fields):
        return self.send(self.host, type, **fields).room.options


@pytest.fixture
def lobby(words):
    lobby = Lobby()
    lobby.ask("options", rule_set="stop")
    return lobby


def test_stop_begins_from_its_defaults_and_custom_mixes_freely(lobby):
    stop = lobby.room.options
    assert (stop.categories, stop.rounds, stop.seconds) == (STOP_CATEGORIES, 5, 60)
    assert (stop.stop_rule, stop.review, stop.points) == ("instant", "challenge", "stop")
    custom = lobby.ask("options", rule_set="custom", review="vote", rounds=15, seconds=30)
    assert (custom.stop_rule, custom.review, custom.points) == ("instant", "vote", "stop")
    assert lobby.ask("options", rule_set="classic") == Options()


def test_stop_has_its_own_default_categories_by_way_of_custom_too(words):
    lobby = Lobby()
    assert lobby.ask("options", rule_set="custom").categories == Options().categories
    assert lobby.ask("options", rule_set="stop").categories == STOP_CATEGORIES


def test_a_curators_namesake_does_not_hide_a_built_in_category(lobby):
    Category.objects.create(slug="beast", name="Animal")
    assert "animal" not in lobby.ask("category", name="animal", on=False).categories


def test_a_tap_on_classic_loses_nothing_that_was_chosen(lobby):
    lobby.ask("category", name="Bands")
    lobby.ask("category", name="Capital")
    lobby.ask("options", rule_set="custom", rounds=12, seconds=120)
    before = lobby.ask("letters", letters="Q", on=False)
    lobby.ask("options", rule_set="classic")
    assert lobby.ask("options", rule_set="custom") == before
    lobby.ask("options", rule_set="classic", language="es")
    after = lobby.ask("options", rule_set="custom")
    assert (after.language, after.letters_off, after.categories) == ("es", (), before.categories)
    assert library_called("Nombre", "es") == "name"


@pytest.mark.parametrize(
    ("type", "fields", "reason"),
    [
        ("options", {"rounds": 0}, Reason.BAD_ROUNDS),
        ("options", {"rounds": 16}, Reason.BAD_ROUNDS),
        ("options", {"seconds": 29}, Reason.BAD_SECONDS),
        ("options", {"seconds": 181}, Reason.BAD_SECONDS),
        ("options", {"review": "vote"}, Reason.NO_SUCH_OPTION),
        ("options", {"language": ""}, Reason.NO_SUCH_OPTION),
        ("options", {"rule_set": "classic", "stop_rule": "instant"}, Reason.NO_SUCH_OPTION),
        ("options", {"categories": ["name"]}, Reason.CATEGORY_COUNT),
        ("options", {"categories": list("abcdefghijklm")}, Reason.CATEGORY_COUNT),
        ("options", {"categories": ["Cafés", "CAFES!"]}, Reason.CATEGORY_TWICE),
        ("category", {"name": "Hayvanlar"}, Reason.CATEGORY_TWICE),
        ("category", {"name": " \u200b"}, Reason.BAD_CATEGORY),
        ("category", {"name": "x" * 61}, Reason.BAD_CATEGORY),
        ("letters", {"letters": "Ñ", "on": True}, Reason.NO_SUCH_OPTION),
        ("pack", {"pack": "nope"}, Reason.NO_SUCH_OPTION),
        ("options", {"fresh": "nope"}, Reason.NO_SUCH_OPTION),
        ("options", {"fresh": "library", "fresh_count": 13}, Reason.CATEGORY_COUNT),
        ("options", {"rule_set": "classic", "fresh": "library"}, Reason.NO_SUCH_OPTION),
    ],
)
def test_an_impossible_set_is_refused_with_its_reason(lobby, type, fields, reason):
    before = lobby.room
    with refused(reason):
        lobby.ask(type, **fields)
    assert lobby.room == before


@pytest.mark.parametrize(
    ("type", "fields"), [("category", {"name": "x"}), ("letters", {}), ("pack", {"pack": "party"})]
)
def test_only_the_host_changes_them_and_not_under_classic(lobby, type, fields):
    with refused(Reason.NOT_HOST):
        lobby.send(lobby.guest, type, **fields)
    lobby.ask("options", rule_set="classic")
    with refused(Reason.NO_SUCH_OPTION):
        lobby.ask(type, **fields, **{"on": False} if type == "letters" else {})


@pytest.mark.parametrize("typed", ["city", " CITIES ", "Sehir", "ciudad", "Ville", "город", "도시"])
def test_a_typed_category_that_is_really_built_in_uses_its_list(lobby, typed):
    assert lobby.ask("category", name=typed).categories[-1] == "city"


@pytest.mark.parametrize("typed", ["Habits", "Nombre", "Animals of Africa", "x" * 60, "🎸"])
def test_any_other_is_kept_as_typed_until_it_is_switched_off(lobby, typed):
    assert lobby.ask("category", name=typed).categories[-1] == OwnCategory(typed)
    assert lobby.ask("category", name=typed.upper(), on=False).categories == STOP_CATEGORIES


def test_a_curators_category_is_played_with_its_list(lobby):
    mascot = Category.objects.create(slug="mascot", name="Mascots", definition="It brings luck")
    curation.save(Word(language="en", category=mascot, text="Quokka"))
    assert lobby.ask("options", categories=["MASCOTS", "Tunes"], rounds=1).lists == ("mascot", "")
    lobby.ask("letters", on=False)
    lobby.ask("letters", letters="Q", on=True)
    lobby.send(lobby.host, "start").until(Phase.WRITING).stop(lobby.host, "quokka", "Quokka")
    sheet = lobby.until(Phase.REVIEW).room.round.sheets[1]
    assert [answer.listed for answer in sheet] == [True, False]


def test_with_few_lists_the_letters_are_those_of_classic(lobby):
    Word.objects.filter(letter="X").update(rank=None)
    lobby.ask("options", categories=["Tunes", "Flicks"])
    assert set(ALPHABETS["en"].letters) - set(lobby.room.letters) == {"X"}
    lobby.ask("letters", letters="X", on=True)
    lobby.ask("letters", letters="AB", on=False)
    assert set(ALPHABETS["en"].letters) - set(lobby.room.letters) == {"A", "B"}
    lobby.ask("letters")
    assert len(lobby.room.letters) == 25


def test_fewer_letters_than_rounds_cannot_start(lobby):
    lobby.ask("letters", on=False)
    lobby.ask("letters", letters="ABCD", on=True)
    with refused(Reason.TOO_FEW_LETTERS):
        lobby.ask("start")
    assert lobby.ask("options", language="ru").letters_off == ()


@pytest.mark.parametrize("pack", PACKS)
@pytest.mark.parametrize("language", ALPHABETS)
def test_a_pack_is_six_categories_with_words(lobby, pack, language):
    lobby.ask("options", language=language)
    assert len(shipped_in(language).intersection(lobby.ask("pack", pack=pack).categories)) == 6


@pytest.mark.parametrize(
    ("language", "sheet"),
    [
        ("de", "Stadt, Land, Fluss, Name, Tier, Beruf"),
        ("pt", "Nome, CEP, Animal, Cor, Fruta, Objeto, Minha sogra é"),
    ],
)
def test_a_languages_own_game_is_its_first_pack(lobby, language, sheet):
    with refused(Reason.NO_SUCH_OPTION):
        lobby.ask("pack", pack="own")
    lobby.ask("options", language=language)
    chosen = lobby.ask("pack", pack=next(iter(library.packs(language)))).categories
    assert ", ".join(Title(slug).wording(language).name for slug in chosen) == sheet


def test_a_category_without_words_in_a_language_is_typed_there_and_comes_back(lobby):
    before = lobby.ask("options", categories=["bird", "us-president"])
    for language, name in (("fr", "Président des États-Unis"), ("tr", "ABD başkanı")):
        bird, president = lobby.ask("options", language=language).categories
        assert (bird, president.slug, president.name) == ("bird", "", name)
    assert lobby.ask("options", language="en") == before


def test_a_suggestion_takes_the_place_of_what_was_typed(lobby):
    lobby.ask("options", categories=["Brids", "city"])
    assert lobby.ask("category", name="bird", instead_of="Brids").categories == ("bird", "city")


@pytest.mark.parametrize("language", ALPHABETS)
def test_a_surprise_is_a_new_sheet_fit_for_any_table(lobby, language):
    before = lobby.ask("options", language=language).categories
    for _ in range(5):
        sheet = lobby.ask("surprise").categories
        assert len(shipped_in(language).intersection(sheet).difference(before)) == 6
        assert all(CATEGORIES[c].for_children and CATEGORIES[c].difficulty < 3 for c in sheet)
        assert not any(overlap(*pair) for pair in combinations(sheet, 2))
        before = sheet


def test_an_old_set_up_gets_the_lists_that_there_are_now_and_loses_no_column(lobby):
    Category.objects.filter(slug="pet").update(name="House animals", definition="Ours")
    typed = [{"name": name} for name in ("Fruit", "Fruits", "park", "Pets")]
    own = [{"name": "House animals", "slug": "pet"}, {"name": "Gone", "slug": "gone"}]
    options = {"rule_set": "custom", "categories": ["city", *typed, *own]}
    set_up = SetUp.objects.create(player=lobby.host, name="Old", options=options)
    assert lobby.ask("use_set_up", set_up=set_up.pk).categories == (
        "city",
        "fruit",
        OwnCategory("Fruits"),
        OwnCategory("park"),
        OwnCategory("Pets"),
        "pet",
        OwnCategory("Gone"),
    )


def test_curators_see_in_how_many_rooms_a_typed_category_was_played(words):
    for name in ("Tunes", "a tune"):
        lobby = Lobby()
        lobby.ask("options", rule_set="stop", categories=[name, "city"], rounds=1)
        for _match in range(2):
            lobby.send(lobby.host, "start").until(Phase.FINISHED)
    assert [*TypedCategory.objects.values_list("language", "name", "rooms")] == [("en", "Tunes", 2)]
