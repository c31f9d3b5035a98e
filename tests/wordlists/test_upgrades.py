"""A new edition of the shipped lists never undoes a curator's change."""

import pytest

from tests.support.lists import SMALL_LISTS, entry_for, ship, take_in, word
from wordlists.curating import curation
from wordlists.lists import stock
from wordlists.lists.loading import load_shipped_lists
from wordlists.lists.shipped import Entry
from wordlists.models import Status, Word


@pytest.fixture
def upgrade(lists):
    def upgrade(*entries):
        ship(lists, {"en/animal": [*SMALL_LISTS["en/animal"], Entry("moose"), *entries]})
        assert entry_for("moose")

    return upgrade


def only(text):
    return Word.objects.filter(text=text)


def test_loading_again_costs_two_queries(lists, django_assert_num_queries):
    with django_assert_num_queries(2):
        load_shipped_lists(lists)


def test_a_new_edition_replaces_only_its_own_list(lists):
    city = word("Mumbai")
    ship(lists, {"en/animal": [Entry("moose")]})
    english = Word.objects.filter(language="en").order_by("key")
    assert list(english) == [word("moose"), city]
    assert entry_for("mice") is None


def test_the_files_of_one_list_are_loaded_together(lists):
    ship(lists, {"en/animal.copyleft": [Entry("moose")]})
    assert (entry_for("moose"), entry_for("mole")) == ("moose", "mole")


@pytest.mark.parametrize("status", [Status.UNLISTED, Status.OFFENSIVE])
def test_a_word_that_was_taken_off_stays_off(upgrade, status):
    curation.set_status(only("mouse"), status)
    upgrade()
    assert (entry_for("mouse"), entry_for("mice"), word("mouse").status) == (None, None, status)


def test_a_deleted_word_stays_deleted(upgrade):
    curation.delete(word("mouse"))
    upgrade()
    assert (entry_for("mouse"), entry_for("mice")) == (None, None)


def test_a_respelt_word_does_not_return_in_its_old_spelling(upgrade):
    margay = word("margay")
    margay.text = "marguey"
    curation.save(margay)
    upgrade()
    assert (entry_for("margay"), entry_for("marguey")) == (None, "marguey")


def test_added_and_removed_spellings_stay_so(upgrade):
    curation.save(word("mouse"), aliases=["mousie"])
    upgrade(Entry("mousie"), Entry("rodent", aliases=("mice",)))
    assert (entry_for("mousie"), entry_for("mice")) == ("mouse", None)


def test_merged_words_stay_one(upgrade):
    curation.save(word("mole"), aliases=["mouse"])
    upgrade()
    assert (entry_for("mouse"), entry_for("mice")) == ("mole", "mole")


def test_tiers_stay_as_they_were_set(upgrade):
    curation.give_to_bots(only("margay"))
    curation.keep_from_bots(only("mouse"))
    upgrade()
    assert stock.everyday_words("en", ["animal"], "M") == {"animal": ["mole", "margay"]}


def test_added_and_imported_words_stay(upgrade):
    curation.save(Word(language="en", category_id="animal", text="mink"))
    take_in("word,aliases\nmarten,\nmole,moldwarp\n")
    upgrade(Entry("mink"))
    assert [word(text).source for text in ("mink", "marten")] == ["curator", "import"]
    assert entry_for("moldwarp") == "mole"


def test_a_deleted_word_can_be_added_again(upgrade):
    curation.delete(word("mole"))
    curation.save(Word(language="en", category_id="animal", text="mole"))
    upgrade()
    assert entry_for("mole") == "mole"
