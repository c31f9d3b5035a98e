"""What the built-in judge makes of an unlisted answer, by the nature of its category."""

import pytest

from tests.support.lists import ship
from wordlists.judges import built_in
from wordlists.judges.rulings import Case
from wordlists.judges.wording import reason
from wordlists.lists.shipped import Entry
from wordlists.models import Category

LISTS = {
    "en/capital": "Canberra, Washington",
    "en/us-state": "Texas, Washington",
    "en/currency": "franc",
    "en/name": "Abe, Mary, Morwenna",
    "en/girl-name": "Mary",
    "en/country": "Australia",
    "en/cheese": "cream cheese",
    "en/verb": "eat",
    "en/animal": "horse, bat",
    "en/mammal": "bat",
    "en/bird": "penguin, heron, catbird",
    "en/dessert": "trifle",
    "en/film": "Casablanca, Batman",
    "en/cold": "ice",
    "es/capital": "Moscú",
    "tr/us-state": "Teksas",
}


@pytest.fixture(autouse=True)
def _lists(db, tmp_path):
    entries = {
        name: [Entry(word, rank=rank) for rank, word in enumerate(words.split(", "), 1)]
        for name, words in LISTS.items()
    }
    ship(tmp_path, entries)


def ruling(slug, text, language="en"):
    return built_in.rule(language, [Case(text, slug)])[0]


@pytest.mark.parametrize(
    ("slug", "text", "finding"),
    [
        ("capital", "Canbera", "valid"),
        ("capital", "Sydney", "invalid"),
        ("capital", "Zorbania", "invalid"),
        ("capital", "Moscú", "unsure"),
        ("us-state", "Washington State", "unsure"),
        ("us-state", "Big Texas", "invalid"),
        ("us-state", "Washington Irving", "invalid"),
        ("capital", "Canberra Australia", "unsure"),
        ("cheese", "cream", "unsure"),
        ("bird", "cat", "invalid"),
        ("verb", "eats", "unsure"),
        ("currency", "Swiss franc", "unsure"),
        ("bird", "pengiun", "valid"),
        ("bird", "bats", "invalid"),
        ("bird", "horse", "invalid"),
        ("bird", "spanner", "invalid"),
        ("bird", "hoatzin", "unsure"),
        ("bird", "purple heron", "unsure"),
        ("dessert", "hammer", "invalid"),
        ("dessert", "pavlova", "unsure"),
        ("boy-name", "Mary", "invalid"),
        ("boy-name", "Leander", "unsure"),
        ("place", "Tucson", "unsure"),
        ("film", "Casablanka", "valid"),
        ("film", "Hammer", "unsure"),
        ("film", "Zorbania", "unsure"),
        ("film", "Xkqzv", "invalid"),
        ("cold", "lava", "unsure"),
        ("acronym", "HTML", "unsure"),
        ("acronym", "Qqqq", "invalid"),
    ],
)
def test_the_finding(slug, text, finding):
    assert ruling(slug, text).finding == finding


@pytest.mark.parametrize(
    ("slug", "text", "why"),
    [
        ("bird", "bat", "it belongs under Mammal"),
        ("bird", "horse", "a word of another kind"),
        ("capital", "Sydney", "the list is complete, and does not have it"),
    ],
)
def test_the_reason(slug, text, why):
    found = ruling(slug, text)
    assert reason(found.ground, found.detail) == why


def test_a_closed_list_that_only_curators_have_begun_rejects_nothing():
    assert ruling("us-state", "Ohio", "tr").finding == "unsure"


def test_nor_does_one_whose_slug_a_curator_had_first():
    Category.objects.filter(slug="capital").update(name="Capital letter")
    assert ruling("capital", "Sydney").finding == "unsure"
