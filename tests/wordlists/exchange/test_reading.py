"""Word files as people save them."""

import io

import openpyxl
import pytest

from tests.support.lists import read
from wordlists.exchange.limits import MOST_MEGABYTES, MOST_ROWS, UnclearFile
from wordlists.shipped import Entry

pytestmark = pytest.mark.usefixtures("lists")

SAMPLES = {
    "tr": (["çakal", "ığrıp", "şahin"], "cp1254"),
    "es": (["ñu", "león"], "cp1252"),
    "fr": (["bœuf", "éléphant"], "cp1252"),
    "ru": (["ёж", "белый медведь"], "cp1251"),
    "ko": (["까치", "똥개"], "cp949"),
}


def texts(file):
    return [row.entry.word for row in file.rows]


def workbook(*sheets):
    book = openpyxl.Workbook(write_only=True)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        "cat\nsea lion",
        "cat\r\n\r\n  sea   lion  \r\n",
        "cat\rsea lion\r",
        "\ufeffword\ncat\nsea lion\n",
        "Animals\ncat\nsea lion\n",
        "My pets, 2026\n\nWord;Notes\ncat;furry, small\n;\nsea lion;\n",
        "notes\tword\nfurry\tcat\n\tsea lion\n",
        'sep=;\n"word";"rank"\n"cat";""\n"sea lion";""\n',
        "word|notes\ncat|\nsea lion|wet\n",
        "1,cat\n2,sea lion\n",
        "1. cat\n2. sea lion\n",
        "cat,,\nsea lion,,\n",
        "word\ncat\nword\nsea lion\n",
        workbook([["cat"], [], ["sea lion"]]),
        workbook([["Zoo visit"], [], [None, "Word"], [None, "cat"], [None, "sea lion"]], []),
        workbook([["Read me first"]], [["word"], ["cat"], ["sea lion"]]),
    ],
    ids=lambda data: repr(data) if isinstance(data, str) else "xlsx",
)
def test_layouts(data):
    assert texts(read(data)) == ["cat", "sea lion"]


@pytest.mark.parametrize("language", SAMPLES)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "windows"])
def test_encodings(language, encoding):
    words, code_page = SAMPLES[language]
    data = "\r\n".join(words).encode(code_page if encoding == "windows" else encoding)
    assert texts(read(data, language)) == words


def test_a_guessed_encoding_is_told_and_a_named_one_is_obeyed():
    assert "cp1251" in read("ёж".encode("cp1251"), "ru").notes[0]
    assert texts(read("ёж".encode("koi8-r"), "ru", encoding="koi8-r")) == ["ёж"]


def test_a_word_that_is_also_a_heading_is_kept_inside_a_list():
    assert texts(read("pen\ncup\nword\nplant\n")) == ["pen", "cup", "word", "plant"]


def test_every_column():
    header = "Language,Category,Word,Aliases,Plurals,Rank,Status\n"
    [row] = read(f'{header}Français,Body part,œil,"oeuil, n’œil",yeux,7.0,Unlisted', "", "").rows
    assert (row.language, row.category, row.status) == ("fr", "body-part", "unlisted")
    assert row.entry == Entry("œil", ("oeuil", "n’œil"), ("yeux",), 7)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("", "holds no words"),
        ("word\n\n", "holds no words"),
        ("cat\ndog,hound\n", "Row 2: There is text in more than one column"),
        ("word,word\ncat,dog\n", "Row 1: Two columns"),
        ("word,rank\ncat,1\n,2\n", "Row 3: The row has no word"),
        ("word,rank\ncat,first\n", "Row 2: “first” is no rank"),
        ("word,rank\ncat,1.000\n", "Row 2: “1.000” is no rank"),
        ("word,rank\ncat,1,dog\n", "Row 2: There are more cells"),
        ("word,rank\ncat,1\ndog,2\nTotal,3\n", "Row 4: This looks like a row of totals"),
        ("word\ncat\0\ndog\n", "Row 2: This is not text"),
        ("word,status\ncat,gone\n", "Row 2: “gone” is no status"),
        ("word,status\ncat,listed\nCat,unlisted\n", "Row 3: “Cat” has another status in row 2"),
        ("word,language\nchat,fr\n", "Row 2: The row's language is fr, but en was chosen"),
        ('cat\n"dog\nemu\n', "Row 2: A quotation mark is left open"),
        (f"cat\n\n{'x' * 41}\n", "Row 3: .* is longer than 40"),
        ("cat\nкот\n", "Row 2: “кот” has no letter of the English alphabet"),
        ("cat\nÃ©lan\n", "Row 2: .* looks garbled"),
        ("cat\nкошка\n".encode("cp1251"), "Row 2: .* looks garbled"),
        ("cat\n#N/A\n", "Row 2: .* a spreadsheet's error"),
        ("word,aliases\ncat,#REF!\n", "Row 2: .* a spreadsheet's error"),
        ("All of my pets:\ncat\n", "Row 1: .* looks like a title"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00", "not text"),
        (workbook([["cat"]])[:-40], "damaged"),
        (workbook([["cat"]], [["dog"]]), "Several sheets"),
        (workbook([["cat"], ["=A1"]]), "Row 2: A formula has no saved value"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "bytes",
)
def test_an_unclear_file_is_refused_with_its_cause_and_row(data, message):
    with pytest.raises(UnclearFile, match=message):
        read(data)


@pytest.mark.parametrize(
    ("data", "encoding", "message"),
    [
        (b"cat\n+2AA-\n", "utf-7", "Row 2: This is not text"),
        (b"cat\n\\x\n", "unicode_escape", "There is no text encoding called “unicode_escape”"),
        (b"xn--a\xff", "idna", "There is no text encoding called “idna”"),
    ],
)
def test_an_odd_encoding_is_refused(data, encoding, message):
    with pytest.raises(UnclearFile, match=message):
        read(data, encoding=encoding)


def test_what_is_quoted_from_a_file_is_short_and_cannot_steer_a_terminal():
    with pytest.raises(UnclearFile, match=r"^Row 2: “1\ufffd2J\ufffd3” is no rank"):
        read("word,rank\ncat,1\x9b2J\u202e3\n")
    [_, note] = read(f'word,"a\nb\x9b",{"x" * 5000}\ncat\n').notes
    assert note.startswith("These columns were not read: a b\ufffd, xxx")
    assert (len(note), note[-2:]) == (300, "x…")


def test_excels_spelling_of_a_control_character_is_no_part_of_a_word():
    rows = [["word", "aliases"], ["cat_x000D_", "puss_x000D_\nkitty"]]
    assert read(workbook(rows)).rows[0].entry == Entry("cat", ("puss", "kitty"))


def test_limits():
    with pytest.raises(UnclearFile, match="larger than 20 MB"):
        read(b"a" * (MOST_MEGABYTES * 2**20 + 1))
    with pytest.raises(UnclearFile, match="more than 500,000 rows"):
        read("cat\n" * (MOST_ROWS + 10))
