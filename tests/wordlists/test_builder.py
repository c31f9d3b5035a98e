from functools import partial

import pytest

from wordlists.alphabets import ENGLISH
from wordlists.builder.assemble import assemble
from wordlists.builder.cities import Place, city_entries
from wordlists.builder.english_nouns import group_spellings, noun_entries
from wordlists.builder.english_plurals import plurals_of
from wordlists.builder.names import name_entries
from wordlists.builder.screen import Screen
from wordlists.builder.wordnet import Subtrees, read_wordnet
from wordlists.builder.written import Written, read_written
from wordlists.shipped import Entry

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


def inflect(noun):
    return {"goose": "geese", "fish": "fish", "glass": "glasses"}.get(noun, noun + "s")


plurals = partial(plurals_of, inflect=inflect, irregular={"cactus": ("cacti",), "cattle": ()})


def assembled(*words, **written):
    return assemble(ENGLISH, Written(**written), [Entry(w, source="x") for w in words], plurals)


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


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("Canada Goose", ["Canada Geese"]),
        ("bird of paradise", ["birds of paradise"]),
        ("jack-in-the-box", ["jacks-in-the-box"]),
        ("star-of-Bethlehem tree", ["star-of-Bethlehem trees"]),
        ("barrel cactus", ["barrel cacti"]),
        ("fish", ["fishes"]),
        ("spitz", ["spitzes"]),
        ("iPad", ["iPads"]),
        ("DVD", ["DVDs"]),
        ("scissors", []),
        ("cattle", []),
        ("MP3", []),
    ],
)
def test_plurals(word, expected):
    assert plurals(word) == expected


def test_everyday_words_are_ranked_in_written_order_and_entries_sorted_by_key():
    entries = assembled("Cat", "bee", everyday=["dog", "cat", "dog"])
    assert [(e.word, e.rank, e.source) for e in entries] == [
        ("bee", None, "x"),
        ("cat", 2, "model"),
        ("dog", 1, "model"),
    ]


def test_an_alias_absorbs_the_sourced_word_and_has_a_plural():
    assert assembled("bike", aliases=[("bicycle", "bike")]) == [
        Entry("bicycle", ("bike",), ("bicycles", "bikes"), None, "model")
    ]


def test_swaps_merge_spellings_but_only_whole_words():
    entries = assembled("grey seal", "gray seal", "greyhound", swaps=[("grey", "gray")])
    assert [(e.word, e.aliases) for e in entries] == [
        ("greyhound", ()),
        ("grey seal", ("gray seal",)),
    ]


def test_a_sourced_plural_is_folded_into_its_singular():
    assert assembled("boots", "boot") == [Entry("boot", (), ("boots",), None, "x")]


def test_a_written_plural_absorbs_its_sourced_singular():
    assert assembled("jean", additions=["jeans"]) == [Entry("jeans", ("jean",), (), None, "model")]


def test_a_singular_and_plural_that_are_both_written_are_different_things():
    entries = assembled(additions=["glass", "glasses"])
    assert [(e.word, e.plurals) for e in entries] == [("glass", ()), ("glasses", ())]


def test_a_blocked_everyday_word_stops_the_build():
    with pytest.raises(ValueError, match="head"):
        assembled(everyday=["head"], blocked=["head"])


@pytest.mark.parametrize(
    ("spelling", "allowed"),
    [
        ("Head", False),
        ("head louse", True),
        ("rude-weed", False),
        ("prude", True),
        ("a", False),
        ("4x4", False),
        ("Москва", False),
        ("Łódź", True),
        ("a" * 41, False),
    ],
)
def test_screen(spelling, allowed):
    screen = Screen(ENGLISH, Written(blocked=["head"], offensive=["rude"]))
    assert screen.allows(spelling) is allowed


def test_input_files(tmp_path):
    (tmp_path / "animal").mkdir()
    (tmp_path / "animal/everyday.txt").write_text("# A comment, too\ndog, guinea pig\n\ncat,\n")
    (tmp_path / "animal/blocked.txt").write_text("head")
    (tmp_path / "blocked.txt").write_text("rude")
    (tmp_path / "plurals.txt").write_text("die|dice, cattle")
    assert read_written(tmp_path, "animal") == Written(
        everyday=["dog", "guinea pig", "cat"],
        additions=[],
        aliases=[],
        swaps=[],
        plurals={"die": ("dice",), "cattle": ()},
        blocked=["rude", "head"],
        offensive=[],
    )


def test_names_are_single_and_the_most_attested_spelling_leads():
    names = ["Mária", "Maria", "Maria", "Ann Marie", "Jr.", "An", "TODD"]
    assert [e.word for e in name_entries((name, "x") for name in names)] == ["Maria", "Mária"]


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
    words = [e.word for e in city_entries(places, ["Peru"], {"GB"}, ENGLISH)]
    assert words == ["Capital", "Neighbour", "Over the Border", "Hometown"]
