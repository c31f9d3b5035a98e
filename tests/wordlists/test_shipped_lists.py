import re
from collections import Counter
from functools import cache

import pytest

from wordlists.alphabets import ENGLISH
from wordlists.builder.screen import Screen
from wordlists.builder.written import INPUTS_DIR, read_written
from wordlists.shipped import DATA_DIR, read_entries

LEAST_ENTRIES = {"name": 15_000, "city": 25_000, "animal": 4_500, "plant": 6_000, "object": 8_000}

each_list = pytest.mark.parametrize("category", LEAST_ENTRIES)


@cache
def entries(category):
    return list(read_entries(DATA_DIR / "en" / f"{category}.tsv"))


def spellings(entry):
    return [entry.word, *entry.aliases, *entry.plurals]


@cache
def index(category):
    return {ENGLISH.key(text): entry for entry in entries(category) for text in spellings(entry)}


def find(category, text):
    return index(category).get(ENGLISH.key(text))


def everyday(category):
    return sorted((e for e in entries(category) if e.rank), key=lambda entry: entry.rank)


@each_list
def test_size(category):
    assert len(entries(category)) >= LEAST_ENTRIES[category]
    assert len(everyday(category)) >= 300


@each_list
def test_no_key_appears_twice(category):
    assert len(index(category)) == sum(len(spellings(entry)) for entry in entries(category))


@each_list
def test_ranks_count_from_one_without_gaps(category):
    ranks = [entry.rank for entry in everyday(category)]
    assert ranks == list(range(1, len(ranks) + 1))


@each_list
def test_everyday_words_cover_the_alphabet(category):
    initials = Counter(ENGLISH.initial(entry.word) for entry in everyday(category))
    assert [letter for letter in ENGLISH.letters if initials[letter] < 2] in ([], ["X"])


@each_list
def test_nothing_is_blocked_or_malformed(category):
    screen = Screen(ENGLISH, read_written(INPUTS_DIR / "en", category))
    texts = (text for entry in entries(category) for text in spellings(entry))
    assert [text for text in texts if not screen.allows(text) or text != text.strip()] == []


@each_list
def test_the_list_was_rebuilt_after_its_inputs_changed(category):
    written = read_written(INPUTS_DIR / "en", category)
    assert [entry.word for entry in everyday(category)] == written.everyday
    assert [word for word in written.additions if not find(category, word)] == []
    for word, *aliases in written.aliases:
        assert {find(category, alias) for alias in aliases} == {find(category, word)}


@each_list
def test_every_source_is_credited(category):
    page = (DATA_DIR / "SOURCES.md").read_text(encoding="utf-8")
    credited = re.findall(r"^\| `(\w+)` \|", page, re.MULTILINE)
    assert {entry.source for entry in entries(category)} <= set(credited)


def test_a_given_name_has_one_spelling():
    assert all(spellings(entry) == [entry.word] for entry in entries("name"))


@pytest.mark.parametrize(
    ("category", "words"),
    [
        ("name", "Maria, Milo, Mehmet, Priya, José, Jo, Siobhán, Kenji"),
        ("city", "Madrid, Mumbai, São Paulo, Munich, Singapore, Hallstatt, Santa Monica"),
        ("animal", "moose, labradoodle, Maine Coon, velociraptor, blue tit, okapi, swift"),
        ("plant", "maple, cashew, monstera, date, mushroom, pussy willow, Venus flytrap"),
        ("object", "mirror, towel, tent, smartphone, iPad, mouse, stone, violin, bus"),
    ],
)
def test_listed_in_this_spelling(category, words):
    listed = {entry.word for entry in entries(category)}
    assert set(words.split(", ")) - listed == set()


@pytest.mark.parametrize(
    ("category", "words"),
    [
        ("name", "Unknown, The, Doctor, Smith, Table"),
        ("city", "France, Mexico, Peru, Texas, Africa, Wales, Kreuzberg, Brixton, Manhattan"),
        ("animal", "head, young, game, baby, man, soldier, Canis familiaris, bitch, jewfish"),
        ("plant", "Quercus alba, genus Rosa, cheese, french fries, squawroot, kaffir"),
        ("object", "action, system, kitchen, street, love, website, golliwog, dildo"),
    ],
)
def test_not_listed(category, words):
    assert [word for word in words.split(", ") if find(category, word)] == []


@pytest.mark.parametrize(
    ("category", "word", "others"),
    [
        ("city", "New York", "New York City, NYC"),
        ("city", "Mumbai", "Bombay"),
        ("city", "Saint Petersburg", "St Petersburg"),
        ("animal", "hippopotamus", "hippo, hippos, hippopotami"),
        ("animal", "grey seal", "gray seal, gray seals"),
        ("animal", "mouse", "mice"),
        ("animal", "goose", "geese"),
        ("animal", "wolf", "wolves"),
        ("animal", "butterfly", "butterflies"),
        ("plant", "cactus", "cacti, cactuses"),
        ("plant", "oak", "oaks, oak tree"),
        ("plant", "tomato", "tomatoes"),
        ("object", "television", "TV, TVs"),
        ("object", "knife", "knives"),
        ("object", "boot", "boots"),
    ],
)
def test_one_entry(category, word, others):
    assert {find(category, other).word for other in others.split(", ")} == {word}


@pytest.mark.parametrize(
    ("category", "word", "other"),
    [
        ("name", "Sara", "Sarah"),
        ("city", "York", "New York"),
        ("animal", "puma", "cougar"),
        ("plant", "tulip", "tulip tree"),
        ("object", "glass", "glasses"),
        ("object", "sofa", "couch"),
    ],
)
def test_separate_entries(category, word, other):
    assert (find(category, word).word, find(category, other).word) == (word, other)
