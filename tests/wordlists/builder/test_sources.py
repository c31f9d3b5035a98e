from dataclasses import replace

import pytest

from tests.support.alphabets import ENGLISH, KOREAN, RUSSIAN, TURKISH
from wordlists.builder.cities import CityRules, Place, city_entries
from wordlists.builder.countries import country_entries
from wordlists.builder.english_nouns import group_spellings, noun_entries
from wordlists.builder.names import foreign_names, own_names
from wordlists.builder.nouns import Sense, lexicon_entries
from wordlists.builder.recipes import RECIPES
from wordlists.builder.russian_towns import mended
from wordlists.builder.sources.kenet import defined_as
from wordlists.builder.sources.omw import projected_senses
from wordlists.builder.sources.wordnet import Subtrees, read_wordnet

DATA_NOUN = """\
  1 The licence is indented.
01 05 n 01 animal 0 004 ~ 02 n 0000 ~ 03 n 0000 ~ 04 n 0000 ~i 05 n 0000 | a creature
02 05 n 03 dog 0 Canis_familiaris 0 German_shepherd 0 001 @ 01 n 0000 | barks
03 05 n 02 soldier 0 Bos_taurus 0 001 @ 01 n 0000 | an ant
04 05 n 01 pest 0 002 @ 01 n 0000 ~ 02 n 0000 | a nuisance
05 05 n 01 Lassie 0 001 @i 01 n 0000 | one dog
06 18 n 01 soldier 0 000 | a person
"""
SENSES = {
    "animal": "01",
    "dog": "02",
    "canis_familiaris": "02",
    "german_shepherd": "02",
    "bos_taurus": "03",
    "pest": "04",
    "soldier": "06 03",
    "shepherd": "07",
    "taurus": "08",
    "genus_bos": "09",
}


@pytest.fixture
def wordnet(tmp_path):
    index = (f"{w} n {len(ids.split())} 0 1 0 {ids}\n" for w, ids in SENSES.items())
    (tmp_path / "data.noun").write_text(DATA_NOUN)
    (tmp_path / "index.noun").write_text("".join(index))
    return read_wordnet(tmp_path)


def test_subtrees_leave_out_instances(wordnet):
    assert wordnet.offsets(Subtrees(("animal.n.01",))) == {"01", "02", "03", "04"}


def test_pruning_keeps_what_another_path_reaches(wordnet):
    subtrees = Subtrees(("animal.n.01",), pruned=("pest.n.01", "soldier.n.02"))
    assert wordnet.offsets(subtrees) == {"01", "02"}


@pytest.mark.parametrize(("frequency", "extra"), [(5.0, set()), (1.0, {"soldier"})])
def test_nouns_leave_out_taxa_and_lesser_senses_of_familiar_words(wordnet, frequency, extra):
    entries = noun_entries(wordnet, Subtrees(("animal.n.01",)), lambda word: frequency)
    assert {e.word for e in entries} == {"animal", "dog", "German shepherd", "pest"} | extra


@pytest.mark.parametrize(
    "pair", [["pipistrelle", "pipistrel"], ["cowry", "cowrie"], ["tabby", "tabby cat"]]
)
def test_forms_of_one_name_are_grouped(pair):
    assert group_spellings(pair, ["tabby"]) == [pair]


@pytest.mark.parametrize(
    "pair",
    [
        ["puma", "cougar"],
        ["sea dog", "sea hog"],
        ["plane", "planer"],
        ["farkleberry", "sparkleberry"],
        ["Angora", "Angora cat"],
    ],
)
def test_mere_synonyms_stay_apart(pair):
    assert group_spellings(pair, []) == [[word] for word in pair]


def test_projection_leaves_out_untranslated_unattested_and_foreign_words(wordnet, tmp_path):
    rows = ["# A header", "02-n\tlemma\tperro", "02-n\tlemma\tdog", "02-n\tlemma\tprero"]
    rows += ["02-n\tspa:lemma\tcan", "02-n\tals:lemma\tqen"]
    (path := tmp_path / "wn-wikt-spa.tab").write_text("\n".join([*rows, "02-n\tdef\t0\tladra"]))
    senses = projected_senses(path, wordnet, {"02": ["animal"]}, "prero".__ne__)
    assert list(senses) == [Sense("perro", ["animal"]), Sense("can", ["animal"])]


@pytest.mark.parametrize(
    ("word", "frequency", "other_senses", "kept"),
    [
        ("onagro", 1.0, 2, True),
        ("onagro", 1.0, 3, False),
        ("obispo", 3.5, 0, True),
        ("obispo", 3.5, 1, False),
        ("cabeza", 5.0, 0, False),
        ("Canis lupus", 0.0, 0, False),
        ("perro que guarda ovejas", 0.0, 0, False),
    ],
)
def test_the_more_familiar_a_word_the_fewer_other_senses_it_may_have(
    word, frequency, other_senses, kept
):
    senses = [Sense(word, ["animal"]), *[Sense(word, [])] * other_senses]
    assert bool(list(lexicon_entries(senses, "animal", "x", lambda _: frequency))) is kept


@pytest.mark.parametrize(
    ("definition", "expected"),
    [
        ("Kapaklı, genellikle metal kap", {"object"}),
        ("Sazangillerden bir balık, sarıkanat (Cyprinus)", {"animal"}),
        ("Balık avlanan yer", set()),
    ],
)
def test_a_turkish_definition_ends_with_the_kind(definition, expected):
    assert defined_as(definition) == expected


def words(entries):
    return ["|".join([entry.word, *entry.aliases]) for entry in entries]


def sighted(*names):
    return [(name, "x") for name in names]


def test_foreign_names_are_single_and_the_most_attested_spelling_leads():
    names = sighted("Mária", "Maria", "Maria", "Ann Marie", "Jr.", "An", "TODD", "")
    assert words(foreign_names(names, 1, ENGLISH)) == ["Maria", "Mária"]
    assert words(foreign_names(names, 2, ENGLISH)) == ["Maria"]


def test_a_foreign_i_is_dotted_in_turkish():
    assert words(foreign_names(sighted("Isabel"), 1, TURKISH)) == ["İsabel"]


def test_a_feminine_surname_is_listed_under_the_masculine():
    assert words(own_names(sighted("Иванова", "Иванов"), {"ов": "ова"})) == ["Иванов"]


def test_countries_are_states():
    territories = {"150": "Europe", "EU": "EU", "ZZ": "Unknown", "MM": "Myanmar (Burma)"}
    assert words(country_entries(territories)) == ["Myanmar"]


def test_cities_leave_out_districts_regions_and_small_towns_abroad():
    places = [
        Place("Hometown", "GB", 6_000, 55, 0),
        Place("Capital", "FR", 2_000_000, 48, 2),
        Place("Quarter", "FR", 100_000, 48.05, 2),
        Place("Neighbour", "FR", 90_000, 48.3, 2),
        Place("Over the Border", "BE", 80_000, 48.05, 2),
        Place("Village", "FR", 6_000, 44, 2),
        Place("Sector 4", "FR", 50_000, 45, 2),
        Place("Peru", "GB", 20_000, 53, 0),
    ]
    rules = CityRules(home={"GB": 5_000})
    entries = city_entries(places, ["Peru"], rules, ENGLISH, str)
    assert words(entries) == ["Capital", "Neighbour", "Over the Border", "Hometown"]


@pytest.mark.parametrize(
    ("alphabet", "name", "country", "translation", "expected"),
    [
        (TURKISH, "London", "GB", "Londra", ["Londra|London"]),
        (TURKISH, "Ipswich", "GB", "", ["İpswich"]),
        (TURKISH, "Isparta", "TR", "", ["Isparta"]),
        (RUSSIAN, "London", "GB", "Лондон", ["Лондон"]),
        (RUSSIAN, "Ipswich", "GB", "", []),
        (KOREAN, "Seoul", "KR", "서울특별시", ["서울|서울특별시"]),
        (KOREAN, "Funabashi", "JP", "후나바시", ["후나바시"]),
        (KOREAN, "Kumasi", "GH", "쿠마시", ["쿠마시"]),
    ],
)
def test_a_city_is_spelled_as_the_language_spells_it(
    alphabet, name, country, translation, expected
):
    place = Place(name, country, 100_000, 0, 0, translation)
    rules = RECIPES[alphabet.language].cities
    assert words(city_entries([place], [], rules, alphabet, str)) == expected


def test_an_untagged_name_counts_at_home_if_it_sounds_right():
    sounds = {"Бобров": "Bobrov", "Слобода": "Sloboda", "": ""}
    home = Place("Bobrov", "RU", 100_000, 0, 0, other_names=["Bobrow", "Слобода", "Бобров"])
    places = [home, replace(home, country="BG"), replace(home, other_names=["Слобода"])]
    assert words(city_entries(places, [], RECIPES["ru"].cities, RUSSIAN, sounds.get)) == ["Бобров"]


@pytest.mark.parametrize(
    ("russian", "latin", "expected"),
    [
        ("Мерциге", "Merzig", "Мерциг"),
        ("Анже", "Angers", "Анже"),
        ("Галле", "Halle", "Галле"),
        ("Вайль-на-Рейне", "Weil am Rhein", "Вайль-на-Рейне"),
        ("Утро", "Morgen", ""),
        ("Лимерик", "Limerick", "Лимерик"),
    ],
)
def test_machine_made_russian_town_names_are_mended(russian, latin, expected):
    ordinary = {"Утро": "Utro", "Лимерик": "Limerik"}
    assert mended(russian, latin, ordinary.__contains__, ordinary.get) == expected
