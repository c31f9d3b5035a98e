"""Word files: tables of hostile cells, good files that were damaged, and mere bytes."""

import csv
import io
import re
from functools import cache
from xml.sax.saxutils import escape
from zipfile import ZipFile, ZipInfo

import openpyxl
from hypothesis import strategies as st

from tests.support.hostile import pieces, texts

SHEET = "xl/worksheets/sheet1.xml"
GOOD = [
    ["word", "aliases", "plurals", "rank", "status"],
    ["mink", "minx|vison", "minks", 3, "listed"],
    ["sea lion", None, None, None, "unlisted"],
    ["émeu", "emu, big", None, 12, None],
    ["mouse", "mole", "mouses", 9, "offensive"],
]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252", "cp1251", "cp949"]
# Python has codecs that no file is saved in, and a curator may type anything.
NAMED = [*ENCODINGS, "utf-7", "unicode_escape", "idna", "punycode", "hex", "undefined", "cp037"]
MARKUP = [
    *("", "0", "-1", "1e999", "nan", "9" * 30, "A0", "XFD1048577", "s", "b", "d", "e", "n", "str"),
    *("_x0000_", "_xD800_", "&#0;", "&#xD800;", "&#10;", "&nope;", "<", "<f>A1</f>", "<row/>"),
    *("hidden", "../x", "<![CDATA[cat]]>", '<!DOCTYPE a [<!ENTITY b "c">]>', "2026-13-01"),
]
# Each means something to the reader in some place.
LOOK_ALIKES = ["word", "Total", "animals", "#N/A", "#REF!", "Ã©", "sep=;", "\\ud800", "+2AA-"]

stems = st.sampled_from(["cat", "Mouse", "mice", "mole", "çam", "a", *LOOK_ALIKES])
trimmings = st.lists(pieces, max_size=2).map("".join)
words = st.tuples(trimmings, stems, trimmings, st.just("") | stems).map("".join) | stems
ranks = st.sampled_from(["", "1", "7.0", "٣", "1000000"] * 3 + ["0", "-1", "²", "9" * 5000])
CELLS = {
    "word": words,
    "aliases": st.lists(words, max_size=2).map("|".join),
    "plurals": st.lists(words, max_size=1).map("|".join),
    "rank": ranks,
    "status": st.sampled_from(["", "listed", "Unlisted", "offensive"]),
    "source": texts,
    "category": st.sampled_from(["", "animal", "Animal"]),
}


@st.composite
def tables(draw):
    others = draw(st.lists(st.sampled_from(list(CELLS)[1:]), unique=True, max_size=3))
    header = draw(st.permutations(["word", *others]))
    rows = draw(st.lists(st.tuples(*map(CELLS.get, header)), min_size=1, max_size=3))
    table = [header, *rows] if others or draw(st.booleans()) else rows
    for stray in draw(st.lists(st.lists(texts, max_size=3), max_size=1)):
        table.insert(draw(st.integers(0, len(table))), stray)
    return table


def delimited(table, separator=",", encoding="utf-8"):
    csv.writer(text := io.StringIO(), delimiter=separator).writerows(table)
    return text.getvalue().encode(encoding, "surrogatepass" if "utf" in encoding else "replace")


@cache
def _good_parts():
    book = openpyxl.Workbook()
    for row in GOOD:
        book.active.append(row)
    book.save(data := io.BytesIO())
    with ZipFile(data) as archive:
        # The one part with a date in it would make every run different.
        return {n: archive.read(n) for n in archive.namelist() if n != "docProps/core.xml"}


def zipped(changed):
    with ZipFile(data := io.BytesIO(), "w") as archive:
        for name, part in (_good_parts() | changed).items():
            archive.writestr(ZipInfo(name), part)
    return data.getvalue()


def with_sheet_data(xml):
    start, _, end = re.split(b"</?sheetData>", _good_parts()[SHEET])
    return zipped({SHEET: start + f"<sheetData>{xml}</sheetData>".encode() + end})


def workbook(table):
    """Not through openpyxl, which would refuse the worst cells."""

    def cell(text):
        spelt = re.sub("[\0-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]", _as_excel_does, text)
        return f'<c t="inlineStr"><is><t>{escape(spelt)}</t></is></c>'

    return with_sheet_data("".join(f"<row>{''.join(map(cell, row))}</row>" for row in table))


def _as_excel_does(found):
    return f"_x{ord(found[0]):04X}_"


@st.composite
def damaged(draw, files):
    data = draw(files)
    patches = st.binary(max_size=3) | pieces.map(lambda text: text.encode("utf-8", "surrogatepass"))
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(data)))
        data = data[:at] + draw(patches) + data[at + draw(st.sampled_from([0, 1, 2, 10**6])) :]
    return data


@st.composite
def tampered_workbooks(draw):
    """A sound zip, with other values, text or tags in the XML."""
    others = ["xl/workbook.xml", "xl/styles.xml", "xl/_rels/workbook.xml.rels"]
    name = draw(st.sampled_from([SHEET] * 6 + others))
    xml = _good_parts()[name].decode()
    for _ in range(draw(st.integers(1, 2))):
        pattern = draw(st.sampled_from([r'(?<==")[^"]*', r"(?<=>)[^<]*(?=</)", r"<[^>]*>"]))
        spans = [found.span() for found in re.finditer(pattern, xml)]
        start, end = draw(st.sampled_from(spans or [(0, 0)]))
        xml = xml[:start] + draw(st.sampled_from(MARKUP)) + xml[end:]
    return zipped({name: xml.encode()})


def _saved(tables):
    encodings = st.just("utf-8") | st.sampled_from(ENCODINGS)
    return st.builds(delimited, tables, st.sampled_from(",\t;|"), encodings)


FILES = {
    "bytes": st.binary(max_size=60) | st.binary(max_size=30).map(b"PK\x03\x04".__add__),
    "hostile text": _saved(tables()),
    "hostile workbook": tables().map(workbook),
    "damaged text": damaged(_saved(st.just(GOOD))),
    "damaged zip": damaged(st.builds(zipped, st.just({}))),
    "tampered workbook": tampered_workbooks(),
}
files = st.one_of(*FILES.values())
languages = st.sampled_from(["en"] * 6 + ["tr", "ru", "ko", ""])
encodings = st.sampled_from([""] * 30 + NAMED)
