from pathlib import Path

import pytest

from tests.support.lists import entry_for, everything, read, take_in, word
from wordlists.curating import bulk, curation
from wordlists.exchange import importing
from wordlists.exchange.columns import WhichColumn
from wordlists.models import Category, ImportBatch, Removal, Status, Word

pytestmark = pytest.mark.usefixtures("lists")

SAMPLES = Path(__file__).with_name("samples")
TANGLED = """word,aliases,rank,status
mink,minx,4,listed
mouse,rodent,9,
minx,vison,,
mice,,,unlisted
Mink,,,offensive
moth,vison,,unlisted
mouse,mus,,
mole,,,offensive
"""


def test_each_row_is_new_changed_already_there_or_repeated():
    rows = take_in("word,aliases,rank\nmink,,\nMINK,minx,\nMice,,\nmargay,,3\n")
    assert importing.summary(rows) == "1 new, 1 changed, 1 already there, 1 repeated, 0 left out."
    assert (entry_for("minx"), word("margay").rank) == ("mink", 3)
    assert not word("mouse").curated


@pytest.mark.parametrize("batch", [1, 2, 400])
def test_a_preview_changes_nothing_and_foretells_the_import(monkeypatch, batch):
    monkeypatch.setattr(bulk, "BATCH", batch)
    before, rows = everything(), read(TANGLED).rows
    importing.preview(rows)
    assert everything() == before
    effects = ["new", "changed", "repeated", "left_out", "left_out", "new", "repeated", "changed"]
    assert [row.effect for row in rows] == effects
    assert take_in(TANGLED) == rows


def test_an_import_takes_nothing_away():
    take_in("word,plurals,rank\nmouse,,\n")
    assert (entry_for("mice"), word("mouse").rank, entry_for("mole")) == ("mouse", 1, "mole")


def test_an_offensive_word_comes_back_only_if_the_file_says_so():
    curation.set_status(Word.objects.filter(text="mole"), Status.OFFENSIVE)
    assert take_in("mole\n")[0].note == "“mole” stays offensive."
    assert entry_for("mole") is None
    take_in("word,status\nmole,listed\n")
    assert entry_for("mole") == "mole"


def test_an_alias_is_not_taken_from_another_word():
    [outcome] = take_in("word,aliases\nrodent,mice\n")
    assert outcome.note == "“mice” stays a spelling of “mouse”."
    assert (entry_for("rodent"), entry_for("mice")) == ("rodent", "mouse")


def test_one_file_can_fill_several_lists():
    take_in("language,category,word\ntr,animal,çakal\nko,city,서울\n", "", "")
    assert (entry_for("cakal", "animal", "tr"), entry_for("서울", "city", "ko")) == (
        "çakal",
        "서울",
    )


def sample(name, *its_list, **options):
    return take_in((SAMPLES / name).read_bytes(), *its_list, **options)


@pytest.mark.parametrize(
    ("name", "language", "category", "words"),
    [
        ("two-columns.csv", "en", "rind", ["Edam", "Feta"]),
        ("headed-by-its-category.csv", "en", "rind", ["Edam", "Feta"]),
        ("first-word-is-a-category.txt", "en", "genre", ["Country", "Jazz", "Rock"]),
        ("one-bad-row.txt", "ru", "city", ["Тверь", "Тула"]),
        ("numbered-twins.txt", "fr", "name", ["Victoria", "Vincent"]),
    ],
)
def test_the_words_of_each_sample(name, language, category, words):
    Category.objects.bulk_create([Category("rind", "Cheese"), Category("genre", "Music genre")])
    sample(name, language, category)
    assert sorted(Word.objects.filter(curated=True).values_list("text", flat=True)) == words


def test_a_row_that_names_an_alias_does_not_unlist_its_word():
    [note] = importing.notes(sample("alias-row.csv", "en", "city"))
    assert note.startswith("Row 2 is left out: “Bombay” is a spelling of “Mumbai”")
    assert entry_for("Mumbai", "city") == "mumbai"


def test_a_table_of_many_columns_waits_for_a_choice():
    with pytest.raises(WhichColumn):
        sample("many-columns.csv", "en", "city")
    for column in ("name", "1"):
        assert [r.word for r in sample("many-columns.csv", "en", "city", column=column)] == ["Lyon"]


def test_an_alias_keeps_its_comma():
    sample("comma-in-alias.csv", "en", "city")
    assert curation.entry_of(word("Washington")).aliases == ("Washington, D.C.", "DC")


def undo():
    return bulk.undo(bulk.last_import().digest)


@pytest.mark.parametrize("batch", [1, 400])
def test_undoing_leaves_no_trace(monkeypatch, batch):
    monkeypatch.setattr(bulk, "BATCH", batch)
    before = everything()
    take_in(TANGLED)
    take_in("margay\n")  # It changes nothing, so it is not the last import.
    assert str(undo()) == "2 removed, 2 restored, 0 kept as edited."
    assert everything() == before
    assert not Word.objects.filter(curated=True)
    assert (Removal.objects.count(), bulk.last_import()) == (0, None)


def test_undoing_keeps_and_names_what_was_edited_since():
    take_in("word,rank\nmink,\nmoth,\nmule,\nmole,7\nmouse,8\nmarten,\n")
    curation.save(word("mink"), ["minx"])
    curation.save(word("marten"))
    curation.delete(word("mule"))
    curation.set_status(Word.objects.filter(text="mole"), Status.UNLISTED)
    assert sorted(undo().kept.values()) == ["mink", "mole"]
    assert [entry_for(text) for text in ("minx", "moth", "marten")] == ["mink", None, None]
    assert (word("mole").status, word("mouse").rank) == ("unlisted", 1)


def test_only_the_last_import_is_undone():
    take_in("mink\n")
    take_in("moth\n")
    undo()
    assert (entry_for("mink"), entry_for("moth"), bulk.last_import()) == ("mink", None, None)


@pytest.mark.parametrize("runs_again", [False, True])
def test_an_interrupted_import_can_be_finished_and_undone(monkeypatch, runs_again):
    monkeypatch.setattr(bulk, "BATCH", 2)
    before, save = everything(), ImportBatch.save
    take_in(TANGLED)
    whole = everything()
    undo()

    def die_in_the_second_batch(batch, **options):
        if ImportBatch.objects.exists():
            raise KeyboardInterrupt
        save(batch, **options)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):  # noqa: PT012
        patch.setattr(ImportBatch, "save", die_in_the_second_batch)
        take_in(TANGLED)
    assert (entry_for("minx"), entry_for("vison")) == ("mink", None)
    if runs_again:
        take_in(TANGLED)
        assert everything() == whole
    undo()
    assert everything() == before
