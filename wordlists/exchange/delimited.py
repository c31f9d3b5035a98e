"""The rows of a TXT, CSV or TSV file, whatever separates its cells."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain

from django.utils.translation import gettext as _

from wordlists.exchange.columns import Line, find_header
from wordlists.exchange.escaping import COMMENT
from wordlists.exchange.limits import UnclearFile, require_few_rows

SEPARATORS = "\t;,|"
END = "\x03"
EXCEL_HINT = re.compile(r'"?sep=([\t;,|])"?(?=[\r\n])', re.IGNORECASE)
FILLED_LINE = re.compile(r"[^\s;,|][^\r\n]*")


def read_lines(text: str) -> list[Line]:
    require_few_rows(sum(1 for _line in FILLED_LINE.finditer(text)), with_heading=True)
    if hint := EXCEL_HINT.match(text):
        return list(_lines(text[hint.end() :], hint[1]))
    return list(_lines(text, max(SEPARATORS, key=lambda separator: _fit(text, separator))))


def _fit(text: str, separator: str) -> tuple[int, int]:
    """The separator that brings out a header, or else the commonest."""
    columns = 0
    with suppress(UnclearFile):
        if layout := find_header(_lines(text, separator)):
            columns = len(layout.columns) + (layout.width > 1)
    # A bar also stands between the aliases of one cell.
    return columns, min(text.count(separator), 1) if separator == "|" else text.count(separator)


def _lines(text: str, separator: str) -> Iterator[Line]:
    # A quotation mark left open swallows all that follows, and so this last line too.
    lines = chain(io.StringIO(text, newline=""), [END])
    rows = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    number = 1
    with suppress(csv.Error):  # The one that it raises is for a cell of over 128 KB.
        for row in rows:
            if row == [END]:
                return
            if row and row[-1].endswith(END):
                break
            cells = [cell.strip() for cell in row]
            if any(cells) and not cells[0].startswith(COMMENT):
                yield number, cells
            number = rows.line_num + 1
    raise UnclearFile(_("A quotation mark is left open, or a cell is far too long."), number)
