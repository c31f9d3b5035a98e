import pytest

from tests.support.lists import entry_for, read, take_in, word
from wordlists import curation
from wordlists.exchange.importing import Plan
from wordlists.models import Status, Word

pytestmark = pytest.mark.usefixtures("lists")


def test_each_row_is_new_changed_already_there_or_repeated():
    plan = take_in("word,aliases,rank\nmink,,\nMINK,minx,\nMice,,\nmargay,,3\n")
    assert plan.summary == "1 new, 1 changed, 1 already there, 1 repeated."
    assert (entry_for("minx"), word("margay").rank) == ("mink", 3)
    assert not word("mouse").curated


def test_a_plan_changes_nothing():
    Plan(read("mink\n").rows)
    assert entry_for("mink") is None


def test_an_import_takes_nothing_away():
    take_in("word,plurals,rank\nmouse,,\n")
    assert (entry_for("mice"), word("mouse").rank, entry_for("mole")) == ("mouse", 1, "mole")


def test_an_offensive_word_comes_back_only_if_the_file_says_so():
    curation.set_status(Word.objects.filter(text="mole"), Status.OFFENSIVE)
    assert take_in("mole\n").outcomes[0].note == "“mole” stays offensive."
    assert entry_for("mole") is None
    take_in("word,status\nmole,listed\n")
    assert entry_for("mole") == "mole"


def test_an_alias_is_not_taken_from_another_word():
    [outcome] = take_in("word,aliases\nrodent,mice\n").outcomes
    assert outcome.note == "“mice” stays a spelling of “mouse”."
    assert (entry_for("rodent"), entry_for("mice")) == ("rodent", "mouse")


def test_one_file_can_fill_several_lists():
    take_in("language,category,word\ntr,animal,çakal\nko,city,서울\n", "", "")
    assert (entry_for("cakal", "animal", "tr"), entry_for("서울", "city", "ko")) == (
        "çakal",
        "서울",
    )
