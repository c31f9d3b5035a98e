"""From a file to its rows: all of them, or `UnclearFile`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import IO

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from wordlists.alphabets import ALPHABETS
from wordlists.exchange import delimited, workbook
from wordlists.exchange.columns import Layout, Line, find_header, guess_layout
from wordlists.exchange.decoding import decode
from wordlists.exchange.limits import UnclearFile, fit_to_show, read_within_limit, require_few_rows
from wordlists.exchange.rows import Row, RowReader

TOTALS = {"total", "grand total", "sum", "toplam", "somme", "suma", "итого", "итог", "합계"}


@dataclass(frozen=True)
class WordFile:
    rows: list[Row]
    notes: list[str]
    """What was assumed or passed over, for the curator to check."""


def read_file(
    file: IO[bytes], language: str = "", category: str = "", encoding: str = ""
) -> WordFile:
    """The language and category may be left to columns of the file."""
    lines, code_page = _read_lines(read_within_limit(file), language, encoding)
    layout = (find_header(lines) or guess_layout(lines)) if lines else None
    if layout is None or len(lines) == layout.skipped:
        raise UnclearFile(_("The file holds no words."))
    require_few_rows(len(lines) - layout.skipped)
    rows = list(_rows(lines, layout, RowReader(language, category, bool(code_page))))
    _require_agreement(rows)
    _refuse_a_total(rows)
    return WordFile(rows, [fit_to_show(note) for note in _notes(lines, layout, code_page)])


def _read_lines(data: bytes, language: str, encoding: str) -> tuple[list[Line], str]:
    if workbook.is_workbook(data):
        return workbook.read_lines(data), ""
    text, code_page = decode(data, ALPHABETS.get(language), encoding)
    return delimited.read_lines(text), code_page


def _rows(lines: Sequence[Line], layout: Layout, reader: RowReader) -> Iterator[Row]:
    header = lines[layout.skipped - 1][1] if layout.skipped else None
    for number, cells in lines[layout.skipped :]:
        if cells == header:  # Files that were pasted together repeat it.
            continue
        if any(cells[layout.width :]):
            problem = _(
                "There are more cells than headings. "
                "Put quotation marks round a cell that holds the separator."
            )
            raise UnclearFile(problem, number)
        named = {name: cells[at] if at < len(cells) else "" for name, at in layout.columns.items()}
        try:
            yield reader.read(number, named)
        except ValidationError as error:
            raise UnclearFile(error.messages[0], number) from None


def _require_agreement(rows: Sequence[Row]) -> None:
    first: dict[tuple[str, str, str], Row] = {}
    for row in (row for row in rows if row.status):
        key = ALPHABETS[row.language].key(row.entry.word)
        other = first.setdefault((row.language, row.category, key), row)
        if other.status != row.status:
            problem = _("“%(word)s” has another status in row %(other)d.")
            raise UnclearFile(problem % {"word": row.entry.word, "other": other.number}, row.number)


def _refuse_a_total(rows: Sequence[Row]) -> None:
    if not rows or rows[-1].status:  # Nobody gives a total a status, and an export always does.
        return
    if rows[-1].entry.rank and rows[-1].entry.word.casefold().strip(": ") in TOTALS:
        raise UnclearFile(_("This looks like a row of totals. Delete it."), rows[-1].number)


def _notes(lines: Sequence[Line], layout: Layout, code_page: str) -> Iterator[str]:
    if code_page:
        yield _("The file is not Unicode, and was read as %s.") % code_page
    if not layout.skipped:
        if layout.width > len(layout.columns):
            yield _("With no header, only the column of text was read.")
        return
    number, header = lines[layout.skipped - 1]
    if layout.skipped > 1:
        yield _("Row %d is the header. The rows above it were taken for a title.") % number
    elif len(layout.columns) == 1:
        yield _("Row %d was taken for a header.") % number
    if unread := [
        cell for at, cell in enumerate(header) if cell and at not in layout.columns.values()
    ]:
        yield _("These columns were not read: %s.") % ", ".join(unread)
