"""The built-in judge, with the shipped lexicons and small made-up lists."""

import pytest

from tests.support.lists import ship, word
from wordlists.curating import curation
from wordlists.judges.built_in import rule
from wordlists.judges.rulings import Case, Finding, Ground, Ruling
from wordlists.languages.lexicon import Lexicon
from wordlists.lists.shipped import Entry
from wordlists.models import Category, Status, Word

VALID, INVALID, UNSURE = Finding.VALID, Finding.INVALID, Finding.UNSURE

LISTS = {
    "en/animal": [
        Entry("hippopotamus", aliases=("hippo",), plurals=("hippopotami",), rank=3),
        Entry("horse", rank=1),
        Entry("goat", rank=4),
        Entry("dog", rank=2),
        Entry("bird", rank=5),
        Entry("marten", rank=7),
        Entry("martin", rank=6),
        Entry("giraffe"),
        Entry("wombat"),
    ],
    "en/object": [Entry("hammer", rank=1)],
    "en/city": [Entry("Madrid", rank=1), Entry("Marvik")],
    "en/country": [Entry("Colombia", rank=1), Entry("Moldavia")],
    "en/sport": [Entry("tchoukball")],
    "fr/sport": [Entry("tchoukball")],
    "es/animal": [Entry("perro", rank=1)],
    "tr/plant": [Entry("çilek", rank=1)],
    "tr/animal": [Entry("keçi", rank=1), Entry("kaplumbağa")],
    "de/animal": [Entry("Hund", rank=1), Entry("Löwe", rank=2), Entry("Pferd", rank=3)],
    "de/profession": [Entry("Lehrer", rank=1)],
    "de/object": [Entry("Leine", rank=1)],
    "ru/animal": [Entry("крокодил", rank=1)],
    "ko/animal": [Entry("코끼리", rank=1), Entry("까마귀", rank=2)],
}


@pytest.fixture(autouse=True)
def _lists(db, tmp_path):
    ship(tmp_path, LISTS)


def judge(text, slug="animal", language="en"):
    [ruling] = rule(language, [Case(text, slug)])
    return ruling


def verdict(*case):
    ruling = judge(*case)
    return ruling.finding, ruling.ground


def typed(*texts, category="Hero"):
    return rule("en", [Case(text, category=category) for text in texts])


def test_listed_answers_take_one_query(django_assert_num_queries):
    cases = [Case("Horse", "animal"), Case("hippo", "animal"), Case("hammer", "object")] * 2
    with django_assert_num_queries(1):
        assert rule("en", cases) == [Ruling(VALID, Ground.LISTED)] * 6


def test_more_answers_take_no_more_queries(django_assert_max_num_queries):
    texts = ["hrose", "hammer", "hjklhjkl", "hovercraft", "humbleworp", "happy dog"]
    cases = [Case(text, slug) for text in texts for slug in ("animal", "city", "name", "food")]
    with django_assert_max_num_queries(7):
        assert len(rule("en", cases)) == len(cases)


@pytest.mark.parametrize(
    ("language", "text", "meant"),
    [
        ("en", "hrose", "horse"),
        ("en", "girafe", "giraffe"),
        ("en", "hipopotamos", "hippopotamus"),
        ("en", "hipppo", "hippopotamus"),
        ("en", "hippopotamii", "hippopotamus"),
        ("en", "martun", "martin"),
        ("tr", "kaplumbga", "kaplumbağa"),
        ("ru", "кракадил", "крокодил"),
        ("ko", "코끼라", "코끼리"),
    ],
)
def test_a_slip_leads_to_the_entry(language, text, meant):
    assert judge(text, "animal", language) == Ruling(VALID, Ground.MISSPELLING, meant, meant)


def test_the_word_meant_is_shown_as_it_is_listed():
    assert judge("madird", "city") == Ruling(VALID, Ground.MISSPELLING, "Madrid", "madrid")


def test_a_slip_of_a_word_that_only_the_dictionary_has():
    assert judge("aardvrak") == Ruling(VALID, Ground.MISSPELLING, "aardvark", "aardvark")


def test_a_regional_word_typed_on_a_plain_keyboard():
    assert judge("komus", "animal", "tr") == Ruling(VALID, Ground.MISSPELLING, "kömüş", "kömüş")


@pytest.mark.parametrize(
    "case",
    [
        pytest.param(("gaot",), id="too short"),
        pytest.param(("jiraffe",), id="another first letter"),
        pytest.param(("cilekk", "plant", "tr"), id="the plain twin of the first letter"),
        pytest.param(("wumbet",), id="two edits in a short word"),
        pytest.param(("house",), id="a real word"),
        pytest.param(("Molvania", "country"), id="two edits that change the sound"),
        pytest.param(("Marvix", "city"), id="a short and obscure town"),
    ],
)
def test_not_corrected(case):
    ruling = judge(*case)
    assert (ruling.finding is VALID, ruling.meant_key) == (False, "")


def test_a_real_word_that_may_be_a_slip_is_not_rejected():
    assert judge("Columbia", "country").finding is UNSURE


@pytest.mark.parametrize(
    ("case", "ground"),
    [
        (("aardvark",), Ground.DICTIONARY),
        (("aardvarks",), Ground.DICTIONARY),
        (("farrier", "profession"), Ground.DICTIONARY),
        (("perrito", "animal", "es"), Ground.DICTIONARY),
        (("tchoukball", "sport", "es"), Ground.DICTIONARY),
        (("mozzie",), Ground.REGIONAL),
        (("palta", "food", "es"), Ground.REGIONAL),
        (("wassingue", "object", "fr"), Ground.REGIONAL),
        (("정구지", "plant", "ko"), Ground.REGIONAL),
    ],
)
def test_unlisted_words_of_the_kind(case, ground):
    assert verdict(*case) == (VALID, ground)


@pytest.mark.parametrize(
    ("case", "home"),
    [
        (("hammer",), "object"),
        (("Madrid", "country"), "city"),
        (("burrow",), ""),
        (("zymurgy",), ""),
        (("Madrid",), "city"),
        (("Africa", "country"), ""),
        (("Texas", "city"), ""),
        (("Antarctica", "country"), ""),
        (("화강암", "animal", "ko"), ""),
        (("tourist", "profession"), ""),
        (("ahır", "animal", "tr"), ""),
        (("берлога", "animal", "ru"), ""),
        (("월급", "profession", "ko"), ""),
    ],
)
def test_words_of_an_incompatible_kind(case, home):
    assert judge(*case) == Ruling(INVALID, Ground.OTHER_KIND, home)


@pytest.mark.parametrize(
    "case",
    [("trout", "food"), ("mango", "color"), ("hammer", "surname"), ("Greenland", "country")],
)
def test_kinds_that_overlap_are_no_evidence(case):
    assert judge(*case).finding is not INVALID


@pytest.mark.parametrize(
    ("case", "finding"),
    [
        (("desert goat",), UNSURE),
        (("Harry the horse",), UNSURE),
        (("çöl keçisi", "animal", "tr"), UNSURE),
        (("사막코끼리", "animal", "ko"), UNSURE),
        (("small dog",), UNSURE),
        (("zibbleworp dog",), UNSURE),
        (("perro pequeño", "animal", "es"), UNSURE),
        (("goat stable",), INVALID),
        (("B dog",), INVALID),
        (("Bx Madrid", "city"), INVALID),
        (("C hammer", "object"), UNSURE),
    ],
)
def test_a_phrase_is_valid_only_if_a_dictionary_has_it(case, finding):
    assert judge(*case).finding is finding


@pytest.mark.parametrize(
    "case",
    [
        ("grinder", "object"),
        ("Labrador", "clothing"),
        ("Doritos", "food"),
        ("zipper", "clothing"),
        ("greenish", "color"),
        ("Honda", "vehicle"),
    ],
)
def test_a_real_word_of_an_uncertain_kind_is_not_rejected(case):
    assert judge(*case).finding is not INVALID


def test_a_common_misspelling_that_is_said_to_be_none_is_no_word():
    assert rule("en", [Case("elefant", "animal", is_as_written=True)])[0].finding is INVALID


def test_a_slip_gets_no_letter_from_its_article():
    cases = [Case("the hrose", "animal", letter=letter) for letter in "HT"]
    assert [ruling.ground for ruling in rule("en", cases)] == [Ground.MISSPELLING, Ground.ARTICLE]


@pytest.mark.parametrize(
    "case", [("mizzlewump",), ("зямпура", "animal", "ru"), ("Quorvistan", "country")]
)
def test_invented_words(case):
    assert verdict(*case) == (INVALID, Ground.NONSENSE)


@pytest.mark.parametrize("case", [("Jexomar", "name"), ("бузкаши", "sport", "ru")])
def test_unknown_words_that_may_be_real(case):
    assert verdict(*case) == (UNSURE, Ground.UNKNOWN)


@pytest.mark.parametrize("slug", ["", "name", "animal"])
@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "b"),
        ("en", "asdfgh"),
        ("en", "kdjfhgk"),
        ("en", "b" * 200),
        ("fr", "qsdfgh"),
        ("tr", "şlkşlk"),
        ("ru", "фывапр"),
        ("ko", "ㅁㄴㅇㄹ"),
    ],
)
def test_mashing(language, text, slug):
    assert verdict(text, slug, language) == (INVALID, Ground.NONSENSE)


@pytest.mark.parametrize(
    "text", ["Xurkitree", "Lynyrd Skynyrd", "HSBC", "U2", "mizzlewump", "typewriter", "horse"]
)
def test_a_typed_category_has_no_list(text):
    assert typed(text) == [Ruling(UNSURE, Ground.NO_LIST)]


def test_a_slip_of_a_rivals_answer_is_the_same_answer():
    assert typed("Batmna", "Batman", "Harry Poter", "Harry Potter") == [
        Ruling(UNSURE, Ground.MISSPELLING, "Batman", "batman"),
        Ruling(UNSURE, Ground.NO_LIST),
        Ruling(UNSURE, Ground.MISSPELLING, "Harry Potter", "harrypotter"),
        Ruling(UNSURE, Ground.NO_LIST),
    ]


def test_a_slip_of_a_rivals_valid_answer_is_valid():
    slip, _ = rule("es", [Case("perrrito", "animal"), Case("perrito", "animal")])
    assert slip == Ruling(VALID, Ground.MISSPELLING, "perrito", "perrito")


@pytest.mark.parametrize(
    "texts",
    [
        ("Wario", "Mario"),
        ("Maria", "Mario"),
        ("Zorblax", "Zorblux"),
        ("Rocky 2", "Rocky 3"),
        ("Shein", "Sheen"),
        ("Zorblax cat", "Zorblax cot"),
    ],
)
def test_rivals_answers_that_stay_apart(texts):
    assert [ruling.meant_key for ruling in typed(*texts)] == ["", ""]


def test_only_answers_of_one_category_are_compared():
    rulings = rule("en", [Case("Batmna", category="Hero"), Case("Batman", category="Film")])
    assert [ruling.meant_key for ruling in rulings] == ["", ""]


def test_a_curators_own_category():
    tame = Category.objects.create(slug="tame", name="Tame")
    curation.save(Word(language="en", category=tame, text="hamster"))
    texts = ["hamster", "hamstre", "hjklhjkl", "hammer", "humbleworp"]
    rulings = rule("en", [Case(text, "tame", "Tame") for text in texts])
    assert [ruling.finding for ruling in rulings] == [VALID, VALID, INVALID, UNSURE, UNSURE]


@pytest.mark.parametrize(
    "take_out",
    [
        lambda words: curation.set_status(words, Status.UNLISTED),
        lambda words: curation.set_status(words, Status.OFFENSIVE),
        lambda words: curation.delete(words.get()),
    ],
    ids=["unlisted", "offensive", "removed"],
)
@pytest.mark.parametrize("text", ["giraffe", "giraffes", "girrafe", "giraffee"])
def test_the_dictionary_does_not_bring_back_what_a_curator_took_out(take_out, text):
    take_out(Word.objects.filter(text="giraffe"))
    assert judge(text).finding is not VALID


def test_a_curators_edit_counts_at_once():
    assert verdict("giraffe") == (VALID, Ground.LISTED)
    curation.delete(word("giraffe"))
    assert verdict("giraffe") == (UNSURE, Ground.UNKNOWN)


def test_without_a_lexicon_no_word_is_called_invented(monkeypatch):
    monkeypatch.setattr("wordlists.judges.built_in.unknown_words.lexicon", lambda name: Lexicon([]))
    assert judge("mizzlewump").finding is UNSURE


@pytest.mark.parametrize(
    ("text", "slug", "finding"),
    [
        ("Lieblingspferd", "animal", UNSURE),
        ("Junglehrer", "profession", VALID),
        ("Schweinehund", "animal", INVALID),
        ("Lehrerin", "profession", VALID),
        ("Hundeleine", "animal", INVALID),
        ("Pferdestall", "animal", INVALID),
        ("Lieblingshund", "animal", UNSURE),
        ("Stoffhund", "animal", UNSURE),
        ("Xylophonhund", "animal", UNSURE),
    ],
)
def test_a_german_compound_is_what_its_last_part_is_unless_it_is_padded(text, slug, finding):
    assert judge(text, slug, "de").finding is finding
