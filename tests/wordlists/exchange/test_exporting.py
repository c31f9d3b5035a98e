import csv
import io

import openpyxl
import pytest

from tests.support.lists import everything, take_in
from wordlists.curating import curation
from wordlists.exchange.exporting import export
from wordlists.models import Status, Word

pytestmark = pytest.mark.usefixtures("lists")

FORMULAS = ["=cmd()", "+SUM(A1)", "-a+1", "@b", "＝c", "'=d"]


def add(*texts):
    for text in texts:
        curation.save(Word(language="en", category_id="animal", text=text), [f"{text}x"])


@pytest.mark.parametrize("kind", ["csv", "tsv", "xlsx"])
def test_an_export_imports_back_whole(kind):
    add(*FORMULAS, 'big "cat", wild', "e;=f()", "g, '@h", "VICTORIA (1)")
    washington = Word(language="en", category_id="city", text="Washington")
    curation.save(washington, ["Washington, D.C.", "DC"], ["Washingtons; both"])
    curation.set_status(Word.objects.filter(text="mole"), Status.OFFENSIVE)
    before, data = everything(), export(Word.objects.all(), kind)
    Word.objects.all().delete()
    take_in(data, "", "")
    assert everything() == before


@pytest.mark.parametrize("kind", ["csv", "tsv", "xlsx"])
@pytest.mark.parametrize(
    "text",
    ["# cat", "1. FC Köln", "• dot", "'1. a", "#N/A", "Who?s", "Sum", "a\uffff", "a_x000D_"],
    ids=ascii,
)
def test_a_word_that_looks_like_untidiness_imports_back(kind, text):
    curation.save(Word(language="en", category_id="plant", text=text, rank=1), [f"{text}x"])
    before, data = everything(), export(Word.objects.filter(category="plant", language="en"), kind)
    Word.objects.filter(text=text).delete()
    take_in(data, "en", "plant")
    assert everything() == before


def test_plain_text_imports_back_whatever_its_words_look_like():
    texts = ["a; b", "animal", "c|d", 'e, "f"', "g (1)", "h:", "word"]
    add(*texts)
    data = export(Word.objects.filter(curated=True), "txt")
    assert [row.word for row in take_in(data, "fr", "animal") if row.effect == "new"] == texts


def test_an_export_of_the_first_release_imports_as_it_did():
    lines = ["\ufeffword,aliases,plurals,rank,status,source", "'=a,'=ax|b,,3,unlisted,curator"]
    lines += [
        "'1. FC Köln,,,,listed,curator",
        "VICTORIA (1),,,,listed,import",
        "'t Gooi,,,,listed,",
    ]
    assert [(r.word, r.aliases, r.rank, r.status) for r in take_in("\r\n".join(lines))] == [
        ("=a", ("=ax", "b"), 3, "unlisted"),
        ("1. FC Köln", (), None, "listed"),
        ("VICTORIA (1)", (), None, "listed"),
        ("'t Gooi", (), None, "listed"),
    ]


def test_plain_text_holds_the_listed_words():
    curation.set_status(Word.objects.filter(text="mole"), Status.UNLISTED)
    assert export(Word.objects.filter(language="en"), "txt") == b"margay\nmouse\nMumbai\n"


@pytest.mark.parametrize("kind", ["csv", "tsv", "txt"])
@pytest.mark.parametrize("opened_with", ",;\t")
def test_no_cell_is_a_formula_whatever_the_spreadsheet_splits_on(kind, opened_with):
    add(*FORMULAS, "e;=f()", "g,@h")
    text = export(Word.objects.all(), kind).decode("utf-8-sig")
    cells = [cell for row in csv.reader(io.StringIO(text), delimiter=opened_with) for cell in row]
    assert any("cmd" in cell for cell in cells)
    assert [cell for cell in cells if cell.startswith(tuple("=+-@＝"))] == []


def test_no_cell_of_a_workbook_is_a_formula():
    add(*FORMULAS)
    sheet = openpyxl.load_workbook(io.BytesIO(export(Word.objects.all(), "xlsx"))).active
    assert {cell.data_type for row in sheet.iter_rows() for cell in row} <= {"s", "n"}
