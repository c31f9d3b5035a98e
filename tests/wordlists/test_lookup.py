import pytest

from wordlists import lookup
from wordlists.loading import load_shipped_lists
from wordlists.models import Word
from wordlists.shipped import Entry, write_entries


@pytest.fixture
def lists(db, tmp_path):
    animals = [Entry("mole", rank=2), Entry("mouse", plurals=("mice",), rank=1), Entry("margay")]
    write_entries(tmp_path / "en/animal.tsv", animals)
    write_entries(tmp_path / "en/city.tsv", [Entry("Mumbai", aliases=("Bombay",), rank=1)])
    load_shipped_lists(tmp_path)
    return tmp_path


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


def test_bots_and_letters_rest_on_everyday_words_only(lists):
    assert lookup.everyday_words("en", ["animal", "plant"], "M") == {
        "animal": ["mouse", "mole"],
        "plant": [],
    }
    stock = lookup.letter_stock("en", ["animal", "city"])
    assert (stock["M"], stock["B"]) == ({"animal": 2, "city": 1}, {})


def test_loading_again_costs_one_query(lists, django_assert_num_queries):
    with django_assert_num_queries(1):
        load_shipped_lists(lists)


def test_a_new_edition_replaces_only_its_own_list(lists):
    write_entries(lists / "en/animal.tsv", [Entry("moose")])
    load_shipped_lists(lists)
    assert sorted(Word.objects.values_list("text", flat=True)) == ["Mumbai", "moose"]
