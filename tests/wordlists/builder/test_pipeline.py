import pytest

from tests.support.alphabets import ENGLISH, KOREAN, RUSSIAN, SPANISH, TURKISH
from wordlists.builder.assemble import InputError, Rules, assemble
from wordlists.builder.output import write_list
from wordlists.builder.pipeline import Pipeline, with_wholes
from wordlists.builder.plurals.english import plurals_of
from wordlists.builder.recipes import RECIPES, Recipe
from wordlists.builder.sieve import Sieve
from wordlists.builder.written import Written, read_written
from wordlists.lists.shipped import Entry, read_entries


def plurals(word):
    return plurals_of(word, lambda noun: noun + ("es" if noun.endswith("s") else "s"), {})


def items(*texts):
    return [tuple(text.split("|")) for text in texts]


def assembled(*words, everyday=(), additions=(), **others):
    written = Written(items(*everyday), items(*additions), **others)
    sourced = [Entry(word, tuple(aliases), source="x") for word, *aliases in items(*words)]
    return assemble(ENGLISH, written, sourced, Rules(plurals)).entries


def spelled(entries):
    return ["|".join([entry.word, *entry.aliases]) for entry in entries]


def built(folder, alphabet, category, files, sourced=()):
    (folder / "lists").mkdir()
    for slug, text in files.items():
        (folder / f"lists/{slug}.txt").write_text(text, encoding="utf-8")
    recipe = RECIPES.get(alphabet.language, Recipe())
    pipeline = Pipeline(alphabet, recipe, folder, lambda *_: sourced, lambda *_: ())
    return pipeline.build(category).entries


def test_everyday_words_are_ranked_in_written_order_and_entries_sorted_by_key():
    entries = assembled("Cat", "bee", everyday=["dog", "cat", "dog"])
    assert [(e.word, e.rank, e.source) for e in entries] == [
        ("bee", None, "x"),
        ("cat", 2, "model"),
        ("dog", 1, "model"),
    ]


def test_an_alias_absorbs_the_sourced_word_and_has_a_plural():
    assert assembled("bike", additions=["bicycle|bike"]) == [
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
    with pytest.raises(InputError, match="head"):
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
        ("cat (pet)", False),
    ],
)
def test_screen(spelling, allowed):
    sieve = Sieve(ENGLISH, Written(blocked=["head"], offensive=["rude"]))
    assert sieve.allows(spelling) is allowed


def test_input_files(tmp_path):
    (tmp_path / "lists").mkdir()
    (tmp_path / "lists/animal.txt").write_text(
        "# A comment, too\n[everyday]\ndog | doggy, guinea pig\n\ncat,\n[blocked]\nhead|heads"
    )
    (tmp_path / "blocked.txt").write_text("rude")
    (tmp_path / "plurals.txt").write_text("die|dice, cattle")
    assert read_written(tmp_path, "animal") == Written(
        everyday=[("dog", "doggy"), ("guinea pig",), ("cat",)],
        additions=[],
        swaps=[],
        plurals={"die": ("dice",), "cattle": ()},
        blocked=["rude", "head", "heads"],
        offensive=[],
    )


@pytest.mark.parametrize(
    ("alphabet", "spelling", "allowed"),
    [
        (KOREAN, "개", True),
        (KOREAN, "ㄱㄱ", False),
        (KOREAN, "TV", False),
        (RUSSIAN, "ёж", True),
        (RUSSIAN, "кoт", False),  # With a Latin o.
    ],
)
def test_screen_in_other_scripts(alphabet, spelling, allowed):
    assert Sieve(alphabet, Written()).allows(spelling) is allowed


def test_two_everyday_words_stay_apart_with_a_warning():
    written = Written(items("sofa", "couch"), items("sofa|couch|settee"))
    result = assemble(ENGLISH, written, [], Rules())
    assert spelled(result.entries) == ["couch", "sofa|settee"]
    assert result.warnings == ["kept apart, as each is an everyday word: sofa|couch|settee"]


def test_an_everyday_word_is_shown_though_another_item_leads_with_its_alias():
    entries = assembled(everyday=["hippo"], additions=["hippopotamus|hippo"])
    assert spelled(entries) == ["hippo|hippopotamus"]


def test_an_alias_that_is_also_written_alone_joins_its_word():
    assert spelled(assembled(additions=["doggy", "dog|doggy"])) == ["dog|doggy"]


def test_a_shared_alias_does_not_merge_two_words():
    entries = assembled(additions=["Angora cat|Angora", "Angora goat|Angora"])
    assert spelled(entries) == ["Angora cat|Angora", "Angora goat"]


def test_a_malformed_addition_is_named_and_left_out():
    result = assemble(ENGLISH, Written(additions=items("cat (pet)")), [], Rules())
    assert (result.entries, result.warnings) == ([], ["malformed: cat (pet)"])


def test_the_lists_that_include_a_changed_one_are_rebuilt():
    assert {"berry", "fruit", "produce", "plant", "food"} <= set(with_wholes(["berry"]))
    assert with_wholes(["sport"]) == ["sport", "hobby"]


def test_a_whole_keeps_only_what_it_has_to_add_to_its_parts(tmp_path):
    files = {
        "animal": "[everyday]\nbudgie\n[more]\nowl, rook|corbie, worm",
        "bird": "[more]\nbudgerigar|budgie, owl, rook, wren",
    }
    entries = built(tmp_path, ENGLISH, "animal", files)
    assert spelled(entries) == ["budgie|budgerigar", "rook|corbie", "worm"]


@pytest.mark.parametrize(
    ("whole", "files", "own"),
    [
        ("animal", {"bird": "peacock", "insect": "peacock|peacock moth"}, ["peacock moth"]),
        ("celebrity", {"actor": "Doe|Jo Doe", "singer": "Doe|Mo Doe"}, ["Mo Doe"]),
        ("celebrity", {"actor": "Doe", "singer": "Doe|Mo Doe"}, []),
    ],
)
def test_words_of_two_parts_that_share_a_short_form_stay_apart(tmp_path, whole, files, own):
    files = {slug: f"[more]\n{text}" for slug, text in files.items()}
    assert spelled(built(tmp_path, ENGLISH, whole, files)) == own


def test_what_a_whole_blocks_it_does_not_take_from_a_part(tmp_path):
    built(
        tmp_path,
        ENGLISH,
        "food",
        {"cheese": "[more]\nSwiss|Swiss cheese", "food": "[blocked]\nSwiss"},
    )
    food = Pipeline(ENGLISH, Recipe(), tmp_path, lambda *_: (), lambda *_: ()).build("food")
    assert (spelled(food.entries), food.kept_out) == (["Swiss cheese"], ["swiss"])


def test_a_sources_mistake_that_a_whole_blocks_stays_out_of_its_parts(tmp_path):
    sourced = [Entry("cock", source="x"), Entry("hen", source="x")]
    entries = built(tmp_path, ENGLISH, "bird", {"animal": "[blocked]\ncock"}, sourced)
    assert spelled(entries) == ["hen"]


@pytest.mark.parametrize("text", ["[everyday]\ncat, кот", "кот", "[rare]\nкот"])
def test_an_error_names_the_file(tmp_path, text):
    with pytest.raises(InputError, match=r"animal\.txt: "):
        built(tmp_path, ENGLISH, "animal", {"animal": text})


@pytest.mark.parametrize(
    ("alphabet", "category", "word", "twin", "kept"),
    [
        (TURKISH, "name", "Gülşen", "Gulsen", False),
        (SPANISH, "surname", "Muñoz", "Munoz", False),
        (SPANISH, "plant", "caña", "cana", True),
    ],
)
def test_plain_twins_of_proper_nouns_are_dropped(tmp_path, alphabet, category, word, twin, kept):
    files = {category: f"[more]\n{word}"}
    entries = built(tmp_path, alphabet, category, files, [Entry(twin, source="x")])
    assert (twin in spelled(entries)) is kept


def test_a_city_without_its_article_gives_way_to_a_city_of_that_name(tmp_path):
    files = {"city": "[more]\nLa Plata, La Paz, Paz"}
    entries = built(tmp_path, SPANISH, "city", files)
    assert spelled(entries) == ["La Paz", "La Plata|Plata", "Paz"]


def test_a_russian_surname_has_its_feminine_form(tmp_path):
    files = {"surname": "[more]\nИванов, Невский, Цой"}
    entries = built(tmp_path, RUSSIAN, "surname", files)
    assert spelled(entries) == ["Иванов|Иванова", "Невский|Невская", "Цой"]


def test_a_word_that_another_source_has_is_not_credited_to_a_copyleft_one(tmp_path):
    sourced = [Entry("kedi", source="kenet"), Entry("kedi", source="wiktionary")]
    assert [e.source for e in built(tmp_path, TURKISH, "animal", {}, sourced)] == ["wiktionary"]


def test_copyleft_rows_get_a_file_of_their_own_while_there_are_any(tmp_path):
    free, copyleft = Entry("at", source="model"), Entry("kedi", source="kenet")
    write_list(tmp_path, "animal", [free, copyleft])
    assert list(read_entries(tmp_path / "animal.tsv")) == [free]
    assert list(read_entries(tmp_path / "animal.kenet.tsv")) == [copyleft]
    write_list(tmp_path, "animal", [free])
    assert [path.name for path in tmp_path.iterdir()] == ["animal.tsv"]
