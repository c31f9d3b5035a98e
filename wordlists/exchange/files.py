"""From the bytes of a TXT, CSV, TSV or XLSX file to its lines, within the limits."""

import csv
import io
import re
import warnings
from collections.abc import Callable
from itertools import chain
from typing import IO, Any
from zipfile import ZipFile

import charset_normalizer
import openpyxl
import tablib
from django.utils.translation import gettext as _
from tablib.formats import registry

from wordlists.exchange.escaping import COMMENT, from_xml
from wordlists.text import fit_to_show

MOST_MEGABYTES, MOST_UNPACKED, MOST_ROWS, MOST_CELLS = 20, 250 * 2**20, 500_000, 20_000_000
# The header is one of this many lines at the top.
TOP = 6
SEPARATORS = "\t;,|"
UNICODE = ("utf_8", "utf_16", "utf_32")
END = "\x03"

Line = tuple[int, tuple[str, ...]]
"""A row that is not blank: its number in the file, and its trimmed cells."""


class UnclearFile(Exception):
    def __init__(self, problem: str, row: int | None = None) -> None:
        where, problem = _("Row %(row)d: %(problem)s"), fit_to_show(problem)
        super().__init__(where % {"row": row, "problem": problem} if row else problem)


def read_within_limit(file: IO[bytes]) -> bytes:
    if len(data := file.read(MOST_MEGABYTES * 2**20 + 1)) > MOST_MEGABYTES * 2**20:
        raise UnclearFile(_("The file is larger than %d MB. Split it.") % MOST_MEGABYTES)
    return data


def require_few_rows(count: int) -> None:
    if count > MOST_ROWS:
        raise UnclearFile(_("The file has more than %s rows. Split it.") % f"{MOST_ROWS:,}")


def decode(data: bytes, encoding: str = "", code_page: str = "utf_8") -> tuple[str, str]:
    """The text, and the encoding that it was read in."""
    known = [re.sub("(?i).sig$", "", encoding)] if encoding else [*UNICODE, code_page]
    # Rare words look messy to the library. That must neither refuse a file nor outrank Unicode.
    readings = charset_normalizer.from_bytes(data, cp_isolation=known, threshold=100)
    found = min(readings, key=lambda reading: reading.encoding not in UNICODE, default=None)
    if found is None or "\0" in str(found):
        problem = _("This is not %s text. Save it as UTF-8 or XLSX, or name its encoding.")
        raise UnclearFile(problem % (encoding or "UTF-8"))
    return str(found).removeprefix("\ufeff"), found.encoding


class Sheet(tablib.Dataset):  # type: ignore[misc]
    """What tablib reads into. Its own dataset would refuse ragged rows, and has no limit."""

    def __init__(self, as_text: Callable[[Any], str] = str) -> None:
        super().__init__()
        self._as_text = as_text
        self.lines: list[Line] = []
        self.number = self._cells = 0

    def append(self, row: list[Any]) -> None:
        self.number, self._cells = self.number + 1, self._cells + len(row)
        if self.number > 3 * MOST_ROWS or self._cells > MOST_CELLS:
            raise UnclearFile(_("The file has too many empty rows or cells. Delete them."))
        if not any(row):
            return
        cells = tuple("" if cell is None else self._as_text(cell).strip() for cell in row)
        if any(cells) and not cells[0].startswith(COMMENT):
            self.lines.append((self.number, cells))
            require_few_rows(len(self.lines) - TOP)


def delimited_lines(text: str) -> list[Line]:
    hint = re.match(r'"?sep=([\t;,|])"?(?=[\r\n])', text, re.IGNORECASE)
    top = re.sub(r'"[^"]*"', "", text[:10_000]).splitlines()[:20]
    separator = hint[1] if hint else max(SEPARATORS, key=lambda s: sum(s in line for line in top))
    # tablib would not count an empty line. A quotation mark left open swallows the END.
    lines = chain(io.StringIO(text[hint.end() if hint else 0 :], newline=""), [END])
    sheet, dialect = Sheet(), {"delimiter": separator, "skipinitialspace": True}
    try:
        registry.get_format("csv").import_set(sheet, map(" ".__add__, lines), False, **dialect)
    except csv.Error:
        raise UnclearFile(_("A quotation mark is left open."), sheet.number + 1) from None
    if sheet.lines[-1:] != [(sheet.number, (END,))]:
        raise UnclearFile(_("A quotation mark is left open."), sheet.number)
    return sheet.lines[:-1]


def workbook_lines(data: bytes) -> dict[str, list[Line]]:
    """By the name of each visible sheet that has any."""
    try:
        _inspect(ZipFile(io.BytesIO(data)))
        with warnings.catch_warnings(action="ignore"):  # Of the styles that openpyxl drops.
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = {p: Sheet(from_xml) for p in book.worksheets if p.sheet_state == "visible"}
            for page, sheet in sheets.items():
                page.reset_dimensions()  # Some programs record a size that would cut it short.
                registry.get_format("xlsx").import_sheet(sheet, page, headers=False)
    except UnclearFile:
        raise
    except Exception:  # openpyxl lets through whatever its zip and XML readers raise.
        problem = _("This workbook is damaged, locked or not XLSX. Save it as XLSX or CSV.")
        raise UnclearFile(problem) from None
    return {page.title: sheet.lines for page, sheet in sheets.items() if sheet.lines}


def _inspect(archive: ZipFile) -> None:
    """Look at the raw XML, since openpyxl needs most of a minute to reach the row limit."""
    if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED:
        raise UnclearFile(_("The workbook is too large once unpacked. Split it."))
    rows, uncalculated = 0, rb"</f>(?:<v ?/>|<v></v>)?</c>"
    for part in (archive.open(n) for n in archive.namelist() if n.startswith("xl/worksheets/")):
        while xml := part.read(2**20):
            require_few_rows((rows := rows + xml.count(b"</c></row>")) - TOP)
            if re.search(uncalculated, re.sub(rb't="str"><f>[^<]*</f>', b"", xml)):
                raise UnclearFile(_("A formula has no saved value. Replace it with its word."))
