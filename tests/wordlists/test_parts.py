"""A category that is made of others has their words, unless a curator says otherwise."""

import pytest

from tests.support.lists import entry_for, ship, take_in, word
from wordlists.curating import curation, feedback
from wordlists.exchange.exporting import export
from wordlists.judges import built_in
from wordlists.judges.rulings import Case, Finding, Ground
from wordlists.lists import stock
from wordlists.lists.shipped import Entry, kept_out
from wordlists.models import Feedback, Removal, Status, Word

LISTS = {
    "en/animal": [Entry("mole", rank=1), Entry("magpie", rank=2)],
    "en/bird": [Entry("magpie", rank=1), Entry("mallard", ("wild duck",), ("mallards",), rank=2)],
    "en/sky": [Entry("moon", rank=1)],
    "en/city": [Entry("Madrid", rank=1), Entry("Monaco", rank=2)],
    "en/capital": [Entry("Maseru", rank=1)],
    "en/country": [Entry("Monaco", rank=1), Entry("Mali", rank=2)],
}


@pytest.fixture(autouse=True)
def _lists(db, tmp_path):
    ship(tmp_path, LISTS)


def test_a_whole_has_its_parts_words_and_theirs_but_no_part_has_the_wholes():
    assert entry_for("wild ducks") == entry_for("mallard", "sky") == "mallard"
    assert entry_for("Maseru", "place") == "maseru"
    assert entry_for("mole", "bird") is None


def test_bots_keep_to_a_categorys_own_everyday_words_if_it_has_any():
    words = stock.everyday_words("en", ["animal", "place"], "M")
    assert words == {"animal": ["mole", "magpie"], "place": ["Madrid", "Monaco", "Mali"]}
    assert stock.letter_stock("en", ["animal", "place"])["M"].keys() == {"animal", "place"}


def test_a_word_counts_once_however_many_parts_have_it():
    assert stock.words_by_letter("en", "place") == {"M": 4}


def test_what_is_unlisted_in_a_part_leaves_the_whole():
    curation.set_status(Word.objects.filter(text="mallard"), Status.UNLISTED)
    assert entry_for("mallard") is None


def test_what_a_curator_took_out_of_a_whole_does_not_come_back_through_a_part():
    curation.delete(word("magpie", category="animal"))
    Removal.objects.create(language="en", category="animal", key="mallard")
    assert [entry_for(text) for text in ("magpie", "magpies", "mallard")] == [None] * 3
    assert entry_for("magpie", "bird")
    rulings = built_in.rule("en", [Case(text, "animal") for text in ("magpie", "malllard")])
    assert Finding.VALID not in [ruling.finding for ruling in rulings]


def test_nor_does_it_come_to_a_wider_whole_by_way_of_a_part(tmp_path):
    ship(tmp_path, {"en/capital": [Entry("Madrid"), Entry("Maseru")]})
    curation.set_status(Word.objects.filter(text="Madrid", category="city"), Status.UNLISTED)
    Removal.objects.create(language="en", category="city", key="maseru")
    assert [entry_for(text, "place") for text in ("Madrid", "Maseru")] == [None, None]
    assert built_in.rule("en", [Case("Madrid", "place")])[0].finding is Finding.UNSURE
    assert stock.words_by_letter("en", "place") == {"M": 2}
    assert entry_for("Madrid", "capital")


def test_a_report_takes_a_word_out_of_the_whole_alone():
    feedback.report("en", 1, "sky", "mallard")
    feedback.report("en", 1, "place", "mali")
    waiting = Feedback.objects.filter(feedback.is_waiting(Feedback.Kind.REPORT))
    assert feedback.approve(waiting, Status.UNLISTED) == 2
    assert [entry_for(text, "sky") for text in ("mallard", "wild duck")] == [None, None]
    assert entry_for("mallard", "bird") == entry_for("mallard", "animal") == "mallard"
    assert "Mali" not in stock.everyday_words("en", ["place"], "M")["place"]


def test_a_slip_of_a_parts_word_is_forgiven():
    [ruling] = built_in.rule("en", [Case("Malllard", "sky")])
    assert (ruling.ground, ruling.detail) == (Ground.MISSPELLING, "mallard")


def test_a_whole_is_exported_as_one_list_and_imports_without_a_change():
    data = export(Word.objects.filter(Word.belongs_to("animal")), "csv", "animal")
    assert data.decode("utf-8-sig").splitlines()[1:] == [
        "magpie,,,2,listed,",
        "mallard,wild duck,mallards,,listed,",
        "mole,,,1,listed,",
    ]
    assert [row.effect for row in take_in(data)] == ["same"] * 3


def test_an_import_that_ranks_a_parts_word_gives_it_to_the_whole():
    assert take_in("word,rank\nmallard,3\n")[0].effect == "new"
    assert "mallard" in stock.everyday_words("en", ["animal"], "M")["animal"]


def test_a_whole_does_not_take_what_its_list_keeps_out_until_a_curator_adds_it(tmp_path):
    assert "swiss" in kept_out("en", "food")
    ship(tmp_path, {"en/cheese": [Entry("Swiss")]})
    assert (entry_for("Swiss", "cheese"), entry_for("Swiss", "food")) == ("swiss", None)
    assert stock.words_by_letter("en", "food") == {}
    assert take_in("Swiss\n", "en", "food")[0].effect == "new"
    assert entry_for("Swiss", "food") == "swiss"
