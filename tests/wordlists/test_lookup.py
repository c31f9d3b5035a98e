import pytest

from wordlists import lookup


def test_a_round_is_checked_in_one_query(lists, django_assert_num_queries):
    answers = [("animal", "MICE"), ("animal", "Mumbai"), ("city", "Bombay"), ("city", "")]
    with django_assert_num_queries(1):
        facts = lookup.check_answers("en", "M", answers)
    assert [(fact.key, fact.starts, fact.listed) for fact in facts] == [
        ("mouse", True, True),
        ("mumbai", True, False),
        ("mumbai", False, True),
        ("", False, False),
    ]


@pytest.mark.parametrize(
    ("language", "category", "letter", "text", "expected"),
    [
        ("tr", "plant", "Ç", "cilek", ("çilek", True, True)),
        ("tr", "plant", "Ç", "CILEK", ("çilek", True, True)),
        ("tr", "plant", "C", "cilek", ("çilek", False, True)),
        ("tr", "city", "İ", "Istanbul", ("istanbul", True, True)),
        ("tr", "city", "I", "Istanbul", ("istanbul", False, True)),
        ("tr", "city", "I", "igdir", ("ığdır", True, True)),
        ("es", "animal", "Ñ", "nandu", ("ñandu", True, True)),
        ("es", "animal", "Ñ", "nandues", ("ñandu", True, True)),
        ("fr", "city", "H", "Havre", ("lehavre", True, True)),
        ("fr", "city", "H", "Le Havre", ("lehavre", False, True)),
        ("ru", "animal", "Е", "Ежик", ("еж", True, True)),
        ("ko", "animal", "ㄱ", "까치", ("까치", True, True)),
        ("ko", "animal", "ㄱ", "가치", ("가치", True, False)),
        # Listed as it was typed.
        ("tr", "object", "Ç", "cam", ("cam", False, True)),
        # An alias does not hide the word that it is the plain twin of.
        ("tr", "animal", "I", "istakoz", ("ıstakoz", True, True)),
        ("tr", "animal", "İ", "istakoz", ("ıstakoz", True, True)),
        ("tr", "animal", "İ", "ıstakoz", ("ıstakoz", False, True)),
        # It could be either of two words.
        ("tr", "plant", "S", "sogut", ("sogut", True, False)),
        # Whoever typed one special letter has them all.
        ("tr", "city", "I", "Iğdir", ("ığdir", True, False)),
        # Another language's list does not count.
        ("es", "animal", "M", "mole", ("mole", True, False)),
    ],
)
def test_which_entry_an_answer_leads_to(lists, language, category, letter, text, expected):
    [facts] = lookup.check_answers(language, letter, [(category, text)])
    assert (facts.key, facts.starts, facts.listed) == expected


def test_bots_and_letters_rest_on_everyday_words_only(lists):
    assert lookup.everyday_words("en", ["animal", "plant"], "M") == {
        "animal": ["mouse", "mole"],
        "plant": [],
    }
    stock = lookup.letter_stock("en", ["animal", "city"])
    assert (stock["M"], stock["B"]) == ({"animal": 2, "city": 1}, {})
