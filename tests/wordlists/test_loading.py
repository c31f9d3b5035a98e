"""A server that starts before its lists are loaded never reads one that is not whole."""

import pytest
from django.db import transaction

from tests.support.lists import entry_for
from tests.support.server import Server, wait_until
from wordlists.judges import built_in
from wordlists.judges.rulings import Case
from wordlists.lists import loading, stock
from wordlists.lists.shipped import Entry, lists_in, write_entries
from wordlists.models import LoadedList

LISTS = {"bird": "magpie", "fish": "mackerel", "film": "Matrix"}


@pytest.fixture
def awaited(transactional_db, tmp_path, monkeypatch):
    monkeypatch.setattr(loading, "_awaited", {})
    for slug, word in LISTS.items():
        write_entries(tmp_path / f"en/{slug}.tsv", [Entry(word, rank=1)])
    loading.await_shipped_lists(tmp_path)
    assert loaded() == set()


def loaded():
    return set(LoadedList.objects.values_list("category", flat=True))


def test_a_look_up_loads_the_category_and_its_parts_and_no_more(awaited):
    assert entry_for("magpie", "animal") == "magpie"
    assert loaded() == {"bird", "fish"}


def test_bots_and_the_judge_wait_for_theirs_too(awaited):
    assert stock.everyday_words("en", ["film"], "M") == {"film": ["Matrix"]}
    assert built_in.rule("en", [Case("mackerel", "bird")])[0].detail == "fish"


def test_a_list_that_was_loaded_for_a_refused_move_is_loaded_again(awaited):
    with transaction.atomic():
        loading.require("en", ["film"])
        transaction.set_rollback(True)
    assert entry_for("Matrix", "film") == "matrix"


@pytest.mark.long
def test_a_first_start_that_is_cut_short_goes_on_at_the_next(tmp_path):
    with Server(tmp_path) as server:
        wait_until(lambda: server.query("SELECT * FROM wordlists_loadedlist"))
        assert server.stop() == 0
        first = len(server.query("SELECT * FROM wordlists_loadedlist"))
        assert first < len(lists_in())
        server.start()
        wait_until(lambda: len(server.query("SELECT * FROM wordlists_loadedlist")) > first)
    assert "Traceback" not in server.output
