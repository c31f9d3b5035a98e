from functools import partial

import pytest

from wordlists.builder.british import by_rule
from wordlists.builder.plurals import english, romance, russian, turkish


def inflect(noun):
    return {"goose": "geese", "fish": "fish", "glass": "glasses"}.get(noun, noun + "s")


plurals = partial(
    english.plurals_of, inflect=inflect, irregular={"cactus": ("cacti",), "cattle": ()}
)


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
def test_english(word, expected):
    assert plurals(word) == expected


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("kapı", ["kapılar"]),
        ("gül", ["güller"]),
        ("saat", ["saatler"]),
        ("çay bardağı", ["çay bardakları"]),
        ("diş fırçası", ["diş fırçaları"]),
        ("kol saati", ["kol saatleri"]),
        ("kara kedi", ["kara kediler"]),
        ("ağaç kabuğu", ["ağaç kabukları"]),
        ("buzdolabı", ["buzdolapları"]),
        ("battaniye", ["battaniyeler"]),
        ("ayakkabı", ["ayakkabılar"]),
        ("baklagiller", []),
    ],
)
def test_turkish(word, expected):
    in_use = {"saatler", "bardaklar", "fırçalar", "kediler", "buzdolapları", "kabuk", "kabuğu"}
    assert turkish.plurals_of(word, lambda form: form in in_use) == expected


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("gato", ["gatos"]),
        ("león", ["leones"]),
        ("lápiz", ["lápices"]),
        ("autobús", ["autobuses"]),
        ("paraguas", []),
        ("estrella de mar", ["estrellas de mar"]),
        ("pez espada", ["peces espadas", "peces espada"]),
    ],
)
def test_spanish(word, expected):
    assert romance.plurals_of(word, romance.spanish_plural) == expected


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("cheval", ["chevaux"]),
        ("chacal", ["chacals"]),
        ("hibou", ["hiboux"]),
        ("pneu", ["pneus"]),
        ("souris", []),
        ("poule d'eau", ["poules d'eau"]),
        ("chou-fleur", ["choux-fleurs", "chou-fleurs"]),
    ],
)
def test_french(word, expected):
    assert romance.plurals_of(word, romance.french_plural) == expected


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("белый медведь", ["белые медведи"]),
        ("медведь белый", ["медведи белые"]),
        ("нож для хлеба", ["ножи для хлеба"]),
        ("ножницы", []),
    ],
)
def test_russian(word, expected):
    forms = {("белый", "ADJF"): "белые", ("медведь", "NOUN"): "медведи", ("нож", "NOUN"): "ножи"}
    assert russian.plurals_of(word, lambda *reading: forms.get(reading)) == expected


@pytest.mark.parametrize(
    ("noun", "plural"), [("burrito", "burritos"), ("tomato", "tomatoes"), ("zorro", "zorros")]
)
def test_the_dictionary_has_the_last_word(noun, plural):
    is_word = {"burritos", "tomatoes"}.__contains__
    assert english.checked_plural(lambda noun: f"{noun}es", is_word)(noun) == plural


def test_a_british_spelling_is_one_that_the_other_dictionary_lacks():
    both = {"four", "for", "filling", "filing"}
    american, british = both | {"color", "organize"}, both | {"colour", "organise", "organize"}
    found = dict(by_rule(british, american, british))
    assert found == {"colour": "color", "organise": "organize"}


@pytest.mark.parametrize(
    ("word", "plural"),
    [
        ("leão", "leões"),
        ("cão", "cães"),
        ("animal", "animais"),
        ("atum", "atuns"),
        ("lápis", None),
        ("estrela-do-mar", "estrelas-do-mar"),
    ],
)
def test_portuguese(word, plural):
    forms = romance.plurals_of(word, romance.portuguese_plural({"cães"}.__contains__))
    assert next(iter(forms), None) == plural
