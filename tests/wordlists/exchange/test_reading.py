"""Word files as people save them."""

import io
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest

from tests.support.lists import read
from tests.wordlists.exchange.any_file import SHEET, with_sheet_data, zipped
from wordlists.exchange.columns import WhichColumn
from wordlists.exchange.files import MOST_MEGABYTES, MOST_ROWS, UnclearFile, read_within_limit

pytestmark = pytest.mark.usefixtures("lists")

SAMPLES = {
    "tr": (["çakal", "ığrıp", "şahin"], "cp1254"),
    "es": (["ñu", "león"], "cp1252"),
    "fr": (["bœuf", "éléphant"], "cp1252"),
    "ru": (["ёж", "белый медведь"], "cp1251"),
    "ko": (["까치", "똥개"], "cp949"),
}


def texts(file):
    return [row.word for row in file.rows if not row.effect]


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
        "Pets\nword\ncat\nsea lion\n",
        "My list of pets\n\ncat\nsea lion\n",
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
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "windows"])
def test_encodings(language, encoding):
    words, code_page = SAMPLES[language]
    data = "\r\n".join(words).encode(code_page if encoding == "windows" else encoding)
    assert texts(read(data, language)) == words


def test_a_guessed_encoding_is_told_and_a_named_one_is_obeyed():
    assert "cp1251" in read("ёж".encode("cp1251"), "ru").notes[0]
    assert texts(read("ёж".encode("koi8-r"), "ru", encoding="koi8-r")) == ["ёж"]


def test_a_word_that_is_also_a_heading_is_kept_inside_a_list():
    assert texts(read("pen\ncup\nword\nplant\n")) == ["pen", "cup", "word", "plant"]
    assert texts(read("sea lion\ncreature\n")) == ["sea lion", "creature"]


@pytest.mark.parametrize("name", ["utf-16-be", "UTF-8-SIG", "latin-1", "Windows-1252", "macroman"])
def test_a_named_encoding(name):
    assert texts(read("émeu\n".encode(name), encoding=name)) == ["émeu"]


def test_every_column():
    header = "Language,Category,Word,Aliases,Plurals,Rank,Status\n"
    [row] = read(f'{header}Français,Body part,œil,"oeuil, n’œil",yeux,7.0,Unlisted', "", "").rows
    assert (row.language, row.category, row.status) == ("fr", "body-part", "unlisted")
    assert (row.word, row.aliases, row.plurals, row.rank) == (
        "œil",
        ("oeuil", "n’œil"),
        ("yeux",),
        7,
    )


@pytest.mark.parametrize(
    ("cell", "aliases"),
    [
        ("a, b; c", ("a", "b", "c")),
        ("a, b|c", ("a, b", "c")),
        ("a, b|", ("a, b",)),
        ("a; b\nc", ("a; b", "c")),
    ],
)
def test_commas_separate_aliases_only_where_no_bar_or_line_does(cell, aliases):
    assert read(f'word,aliases\ncat,"{cell}"\n').rows[0].aliases == aliases


@pytest.mark.parametrize("cell", ["1500", "1500.0", "1,500", "1.500", "1\u202f500", "1,500.00"])
def test_a_rank_as_a_spreadsheet_shows_it(cell):
    assert read(f"word;rank\ncat;{cell}\n").rows[0].rank == 1500


def test_only_a_file_that_is_all_in_capitals_is_lowered():
    assert texts(read("IŞIL\nİSMAİL-ALİ\n", "tr")) == ["Işıl", "İsmail-Ali"]
    assert texts(read("USA\nUK\n")) == ["USA", "UK"]
    assert texts(read("UNESCO\nOxfam\n")) == ["UNESCO", "Oxfam"]


@pytest.mark.parametrize(
    ("data", "column", "words"),
    [
        ("cat,Tom\ndog,Rex\n", "2", ["Tom", "Rex"]),
        ("Kind,Pet\ncat,Tom\n", " PET", ["Tom"]),
        ("Our pets\n\nKind,Pet\ncat,Tom\n", "pet", ["Tom"]),
        ("Kind,Country\ncat,Peru\n", "1", ["cat"]),
        ("word,notes\ncat,furry\n", "2", ["furry"]),
        ("word,word\ncat,dog\n", "2", ["dog"]),
        ("Pets\ncat\n", "Pets", ["cat"]),
    ],
)
def test_a_column_is_chosen_by_heading_or_number(data, column, words):
    assert texts(read(data, column=column)) == words


@pytest.mark.parametrize("column", ["", "0", "3", "Owner"])
def test_an_uncertain_column_is_asked_for_with_samples(column):
    with pytest.raises(WhichColumn) as question:
        read("Kind,Pet\ncat,Tom\ndog,Rex\n", column=column)
    assert question.value.columns == [(1, "Kind", "cat, dog"), (2, "Pet", "Tom, Rex")]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (",,2", "no word"),
        ("dog,,first", "“first” is no rank"),
        ("dog,,1.000", "“1.000” is no rank"),
        ("dog,,,,,hound", "more cells than headings"),
        ("Total,,3", "totals"),
        ("dog,,,gone", "The status is “gone”"),
        ("chien,,,,fr", "The language is “fr”, and must be: en"),
        ("x" * 41, "longer than 40"),
        ("кот", "“кот” has no letter of the English alphabet"),
        ("Ã©lan", "garbled"),
        ("\x1b[32mdog", "garbled"),
        ("#N/A", "a spreadsheet's error"),
        ("dog,#REF!", "a spreadsheet's error"),
        ("All of my pets:", "a title"),
    ],
)
def test_a_row_that_cannot_be_a_word_is_left_out_with_its_cause(row, cause):
    file = read(f"word,aliases,rank,status,language\ncat\n\n{row}\nemu\n")
    assert texts(file) == ["cat", "emu"]
    assert (file.rows[1].number, file.rows[1].effect) == (4, "left_out")
    assert cause in file.rows[1].note


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("", "holds no words"),
        ("word\n\n", "holds no words"),
        ("word,rank,rank\ncat,1,2\n", "Row 1: Two columns"),
        ("word\ncat\0\ndog\n", "not UTF-8 text"),
        ('cat\n"dog\nemu\n', "Row 2: A quotation mark is left open"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00", "not UTF-8 text"),
        (workbook([["cat"]])[:-40], "damaged"),
        (workbook([["cat"]], [["dog"]]), "Several sheets"),
        (workbook([["cat"], ["=A1"]]), "A formula has no saved value"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "bytes",
)
def test_an_unclear_file_is_refused_with_its_cause(data, message):
    with pytest.raises(UnclearFile, match=message):
        read(data)


def test_a_list_must_be_chosen_or_named():
    with pytest.raises(UnclearFile, match="no column “language”, and none was chosen"):
        read("cat\n", "")


@pytest.mark.parametrize("encoding", ["unicode_escape", "idna", "nonsense", "ascii"])
def test_an_odd_encoding_is_refused(encoding):
    with pytest.raises(UnclearFile, match=f"not {encoding} text"):
        read(b"xn--a\xff\\x", encoding=encoding)


def test_what_is_quoted_from_a_file_is_short_and_cannot_steer_a_terminal():
    assert "“1\ufffd2J\ufffd3” is no rank" in read("word,rank\ncat,1\x9b2J\u202e3\n").rows[0].note
    note = read(f'word,"a\nb\x9b",{"x" * 5000}\ncat\n').notes[-1]
    assert note.startswith("These columns were not read: a  b\ufffd, xxx")
    assert (len(note), note[-2:]) == (300, "x…")


def test_excels_spelling_of_a_control_character_is_no_part_of_a_word():
    [row] = read(workbook([["word", "aliases"], ["cat_x000D_", "puss_x000D_\nkitty"]])).rows
    assert (row.word, row.aliases) == ("cat", ("puss", "kitty"))


def test_a_sheet_that_records_too_small_a_size_is_read_whole():
    xml = ZipFile(io.BytesIO(zipped({}))).read(SHEET)
    assert b'ref="A1:E5"' in xml
    assert len(read(zipped({SHEET: xml.replace(b'ref="A1:E5"', b'ref="A1"')})).rows) == 4


def test_a_file_past_the_size_limit_is_refused():
    with pytest.raises(UnclearFile, match="larger than 20 MB"):
        read_within_limit(io.BytesIO(b"a" * (MOST_MEGABYTES * 2**20 + 1)))


def bomb():
    with ZipFile(data := io.BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(SHEET, bytes(251 * 2**20))
    return data.getvalue()


@pytest.mark.long
@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: "cat\n" * (MOST_ROWS + 10), "more than 500,000 rows"),
        (lambda: "\n" * 2**24 + "cat", "too many empty rows"),
        (lambda: with_sheet_data("<row><c><v>1</v></c></row>" * 600_000), "more than 500,000"),
        (lambda: with_sheet_data('<row r="999999999"><c><v>1</v></c></row>'), "too many empty"),
        (lambda: with_sheet_data('<row><c r="XFD1"><v>1</v></c></row>' * 9999), "too many empty"),
        (bomb, "too large once unpacked"),
    ],
)
def test_an_endless_file_is_refused(make, message):
    with pytest.raises(UnclearFile, match=message):
        read(make())
