"""The rows of an XLSX file."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import closing
from typing import Any
from zipfile import ZipFile

import openpyxl
from django.utils.translation import gettext as _

from wordlists.exchange.columns import Line, find_header
from wordlists.exchange.limits import UnclearFile, require_few_rows

ZIP = b"PK\x03\x04"
OLD_EXCEL = b"\xd0\xcf\x11\xe0"
MOST_UNPACKED = 250 * 2**20
MOST_COLUMNS = 64
LAST_ROW = 2**20
UNCALCULATED = re.compile(rb'<c r="[A-Z]+(\d+)"[^>]*><f>[^<]*</f>(?:<v ?/>|<v></v>)?</c>')
# XML cannot hold these, so Excel writes a carriage return as _x000D_, and that "_" as _x005F_.
SPELT_OUT = re.compile(r"_x(00[01][0-9A-F]|005F|FFF[EF])_")
TO_SPELL_OUT = re.compile(r"[\x00-\x1f\ufffe\uffff]|_(?=x[0-9A-F]{4})")


def spell_out(text: str) -> str:
    return TO_SPELL_OUT.sub(lambda found: f"_x{ord(found[0]):04X}_", text)


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP, OLD_EXCEL))


def read_lines(data: bytes) -> list[Line]:
    try:
        _inspect(data)
        sheets = _filled_sheets(data)
    except UnclearFile:
        raise
    except Exception:  # openpyxl lets through whatever its zip and XML readers raise.
        problem = _("This workbook is damaged, locked or not XLSX. Save it as XLSX or CSV.")
        raise UnclearFile(problem) from None
    headed = [lines for lines in sheets.values() if find_header(lines)]
    if len(sheets) > 1 and len(headed) != 1:
        problem = _("Several sheets could hold the words (%s). Keep only one.")
        raise UnclearFile(problem % ", ".join(sheets))
    return next(iter(headed or sheets.values()), [])


def _inspect(data: bytes) -> None:
    """Look at the raw XML, since openpyxl needs most of a minute to reach the row limit."""
    with ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED:
            raise UnclearFile(_("The workbook is too large once unpacked. Split it."))
        rows = 0
        for name in archive.namelist():
            if name.startswith("xl/worksheets/"):
                xml = archive.read(name)
                rows += xml.count(b"</c></row>")
                require_few_rows(rows, with_heading=True)
                if b"<f>" in xml and (formula := UNCALCULATED.search(xml)):
                    problem = _("A formula has no saved value. Replace it with the word itself.")
                    raise UnclearFile(problem, int(formula[1]))


def _filled_sheets(data: bytes) -> dict[str, list[Line]]:
    with warnings.catch_warnings(action="ignore"):  # Of styles and the like that it drops.
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        with closing(book):
            shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            return {sheet.title: lines for sheet in shown if (lines := list(_lines(sheet)))}


def _lines(sheet: Any) -> Iterator[Line]:
    sheet.reset_dimensions()  # Some programs record a wrong size, which would cut the sheet short.
    rows = sheet.iter_rows(values_only=True)
    for number, row in zip(range(1, LAST_ROW + 1), rows, strict=False):
        cells = ["" if value is None else _text(value) for value in row[:MOST_COLUMNS]]
        if any(cells):
            yield number, cells


def _text(value: object) -> str:
    return SPELT_OUT.sub(lambda found: chr(int(found[1], 16)), str(value)).strip()
