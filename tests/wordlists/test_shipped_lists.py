import tomllib
from collections import Counter
from functools import cache

import pytest

from game.rules.options import CLASSIC_CATEGORIES
from wordlists.builder.output import COPYLEFT_SOURCES
from wordlists.builder.sieve import Sieve
from wordlists.builder.written import INPUTS_DIR, read_written
from wordlists.categories.catalogue import CATEGORIES, Nature, lists_of, takes
from wordlists.categories.kinds import CATEGORY_KINDS
from wordlists.languages.alphabets import ALPHABETS
from wordlists.lists.shipped import DATA_DIR, read_entries

pytestmark = pytest.mark.long

LEAST_ENGLISH = {"name": 15_000, "city": 25_000, "animal": 4_500, "plant": 6_000, "object": 8_000}
SOURCES = tomllib.loads((DATA_DIR / "sources.toml").read_text(encoding="utf-8"))
LISTS = [(path.parts[-3], path.stem) for path in sorted(INPUTS_DIR.glob("*/lists/*.txt"))]

each_language = pytest.mark.parametrize("language", ALPHABETS)


def lists_in(language):
    return [category for its_language, category in LISTS if its_language == language]


def files(language, category):
    folder = DATA_DIR / language
    return [folder / f"{category}.tsv", *folder.glob(f"{category}.*.tsv")]


@cache
def entries(language, category):
    return [entry for path in files(language, category) for entry in read_entries(path)]


@cache
def written(language, category):
    return read_written(INPUTS_DIR / language, category)


@cache
def sieve(language, category):
    return Sieve(ALPHABETS[language], written(language, category))


def spellings(entry):
    return [entry.word, *entry.aliases, *entry.plurals]


@cache
def index(language, category):
    key = sieve(language, category).key
    return {key(text): e for e in entries(language, category) for text in spellings(e)}


def find(language, category, text):
    key = ALPHABETS[language].key(text)
    lists = (name for name in lists_of(category) if (language, name) in LISTS)
    lists = (name for name in lists if takes(language, category, name, key))
    return next(filter(None, (index(language, its_list).get(key) for its_list in lists)), None)


def with_parts(language, category):
    lists = set(lists_of(category)).intersection(lists_in(language))
    return {entry.word for its_list in lists for entry in entries(language, its_list)}


def everyday(language, category):
    return sorted((e for e in entries(language, category) if e.rank), key=lambda entry: entry.rank)


@pytest.fixture(scope="module", autouse=True)
def _free_the_lists():
    yield
    for cached in (entries, written, sieve, index):
        cached.cache_clear()


def test_there_are_no_other_lists():
    assert set(DATA_DIR.glob("*/*.tsv")) == {path for pair in LISTS for path in files(*pair)}


@each_language
def test_no_key_appears_twice_and_none_is_blocked_too_long_or_in_another_script(language):
    for category in lists_in(language):
        texts = [text for entry in entries(language, category) for text in spellings(entry)]
        assert len(index(language, category)) == len(texts), category
        assert [text for text in texts if not sieve(language, category).allows(text)] == []


@each_language
def test_everyday_words_are_ranked_and_cover_most_letters(language):
    alphabet = ALPHABETS[language]
    for category in lists_in(language):
        words = everyday(language, category)
        assert [entry.rank for entry in words] == list(range(1, len(words) + 1))
        initials = Counter(alphabet.initial(entry.word) for entry in words)
        least_words, least_each, share = least_everyday(category)
        playable = [letter for letter in alphabet.letters if initials[letter] >= least_each]
        assert len(words) >= least_words, category
        assert len(playable) >= share * len(alphabet.letters), category


def least_everyday(category):
    """In all, for each letter, and the share of the letters that have so many."""
    if category in CLASSIC_CATEGORIES:
        return 150, 2, 0.85
    if CATEGORIES[category].nature is Nature.CLOSED and category not in CATEGORY_KINDS:
        return 25, 1, 0.4
    return (40, 1, 0.6) if category in CATEGORY_KINDS else (25, 1, 0.5)


@each_language
def test_each_list_was_rebuilt_after_its_inputs_changed(language):
    for category in lists_in(language):
        inputs, rules = written(language, category), sieve(language, category)
        ranked = dict.fromkeys(rules.key(word) for word, *_ in inputs.everyday)
        assert [rules.key(entry.word) for entry in everyday(language, category)] == list(ranked)
        missing = (w for w, *_ in inputs.additions if not find(language, category, w))
        assert list(filter(rules.allows, missing)) == [], category


@each_language
def test_a_whole_repeats_a_parts_word_only_to_rank_it_or_to_spell_it_more_ways(language):
    for category in lists_in(language):
        parts = set(lists_of(category)[1:]).intersection(lists_in(language))
        lent = {(e.word, e.aliases) for part in parts for e in entries(language, part)}
        own = {(e.word, e.aliases) for e in entries(language, category) if not e.rank}
        assert len(own & lent) <= len(lent) / 100, category


@pytest.mark.parametrize(
    ("category", "size"),
    {
        "element": 118,
        "us-state": 50,
        "us-president": 45,
        "constellation": 88,
        "capital": 195,
        "currency": 70,
        "country": 195,
        "turkish-province": 81,
        "spanish-province": 50,
        "mexican-state": 32,
        "french-department": 101,
        "brazilian-state": 27,
    }.items(),
)
def test_a_closed_list_is_complete(category, size):
    assert CATEGORIES[category].nature is Nature.CLOSED
    sizes = [
        len(entries(language, its_list)) for language, its_list in LISTS if its_list == category
    ]
    assert min(sizes) >= size


def test_every_source_is_credited_and_every_credit_is_used():
    used = {entry.source for pair in LISTS for entry in entries(*pair)}
    assert used == {slug for slug, source in SOURCES.items() if source["entries"]}


@pytest.mark.parametrize("slug", SOURCES)
def test_a_credit_is_complete(slug):
    source = SOURCES[slug]
    required = {"name", "makers", "gives", "licence", "entries"}
    assert required <= source.keys() <= required | {"url", "licence_url", "notice"}
    assert "notice" not in source or (DATA_DIR / "licences" / source["notice"]).is_file()


def test_copyleft_rows_are_in_files_of_their_own():
    gnu = {slug for slug, s in SOURCES.items() if s["licence"].startswith(("GPL", "GFDL"))}
    assert gnu == COPYLEFT_SOURCES
    apart = [(p.suffixes[0], e) for p in DATA_DIR.glob("*/*.*.tsv") for e in read_entries(p)]
    assert all(suffix == f".{entry.source}" for suffix, entry in apart)
    everywhere = sum(e.source in COPYLEFT_SOURCES for pair in LISTS for e in entries(*pair))
    assert everywhere == len(apart)


def test_the_lists_are_small_enough_for_the_package():
    assert sum(path.stat().st_size for path in DATA_DIR.rglob("*.*")) < 35_000_000


@pytest.mark.parametrize("category", LEAST_ENGLISH)
def test_the_english_classic_lists_are_large(category):
    assert len(with_parts("en", category)) >= LEAST_ENGLISH[category]
    assert len(everyday("en", category)) >= 300


@pytest.mark.parametrize(
    ("language", "category", "word", "other"),
    [
        ("tr", "city", "Londra", "London"),
        ("tr", "animal", "kedi", "kediler"),
        ("tr", "object", "diş fırçası", "diş fırçaları"),
        ("es", "city", "Londres", "London"),
        ("es", "animal", "león", "leones"),
        ("fr", "city", "Le Havre", "Havre"),
        ("fr", "city", "Saint-Malo", "St-Malo"),
        ("fr", "animal", "cheval", "chevaux"),
        ("ru", "surname", "Иванов", "Иванова"),
        ("ru", "animal", "белый медведь", "белые медведи"),
        ("ru", "body-part", "вена", "вены"),
        ("ko", "city", "서울", "서울특별시"),
        ("ko", "animal", "사자", "사자들"),
    ],
)
def test_one_entry_in_other_languages(language, category, word, other):
    assert find(language, category, other).word == word


@pytest.mark.parametrize(
    ("language", "category", "word"),
    [
        ("tr", "city", "Istanbul"),
        ("tr", "name", "Gulsen"),
        ("tr", "name", "Isabel"),
        ("es", "surname", "Munoz"),
    ],
)
def test_plain_keyboard_spellings_are_left_to_the_game(language, category, word):
    assert find(language, category, word) is None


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
    assert set(words.split(", ")) - with_parts("en", category) == set()


@pytest.mark.parametrize(
    ("category", "words"),
    [
        ("name", "Unknown, The, Doctor, Smith, Table"),
        ("city", "France, Mexico, Peru, Texas, Africa, Wales, Kreuzberg, Brixton, Manhattan"),
        ("animal", "head, young, game, baby, man, soldier, Canis familiaris, bitch, jewfish"),
        ("food", "Swiss, brown, Toronto, neck"),
        ("object", "horse, elephant, island, Adidas"),
        ("plant", "Quercus alba, genus Rosa, cheese, french fries, squawroot, kaffir"),
        ("object", "action, system, kitchen, street, love, website, golliwog, dildo"),
    ],
)
def test_not_listed(category, words):
    assert [word for word in words.split(", ") if find("en", category, word)] == []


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
        ("verb", "speak", "spoke, spoken"),
    ],
)
def test_one_entry(category, word, others):
    assert {find("en", category, other).word for other in others.split(", ")} == {word}


@pytest.mark.parametrize(
    ("category", "word", "other"),
    [
        ("name", "Sara", "Sarah"),
        ("city", "York", "New York"),
        ("animal", "puma", "cougar"),
        ("plant", "tulip", "tulip tree"),
        ("object", "glass", "glasses"),
        ("object", "sofa", "couch"),
        ("animal", "peacock", "peacock butterfly"),
        ("food", "chicken", "chicken soup"),
    ],
)
def test_separate_entries(category, word, other):
    assert (find("en", category, word).word, find("en", category, other).word) == (word, other)
