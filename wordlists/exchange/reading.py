"""From the lines of a file to checked rows. One that cannot be a word says why."""

import re
from collections.abc import Iterator

import msgspec
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from wordlists.categories.names import name_key
from wordlists.curating import curation
from wordlists.exchange import columns, files
from wordlists.exchange.escaping import DAMAGE, NUMBERING, TWIN, unescape
from wordlists.exchange.files import Line, UnclearFile
from wordlists.languages.alphabets import ALPHABETS, Alphabet
from wordlists.lists.credits import sources
from wordlists.models import HIGHEST_RANK, Category, Status
from wordlists.text import (
    SPELLING_LENGTH,
    WORD_LENGTH,
    clean_spelling,
    fit_to_show,
    likeliest,
    split_lines,
)

TOTALS = {"total", "grand total", "sum", "toplam", "somme", "suma", "итого", "итог", "합계"}
# A spreadsheet may give a whole number decimals or group its digits. "1.000" could be either.
RANK = re.compile(r"\+?(?!\d+[.,]000$)(\d{1,7}|\d{1,3}(?:[.,\s]\d{3}){1,2})(?:[.,]00?)?")


# Hidden from the garbage collector, which would walk all of them again and again.
class Row(msgspec.Struct, gc=False):
    number: int
    word: str
    language: str = ""
    category: str = ""
    aliases: tuple[str, ...] = ()
    plurals: tuple[str, ...] = ()
    rank: int | None = None
    status: str = ""
    source: str = ""
    effect: str = ""
    note: str = ""


class WordFile:
    """The language and category may be left to columns of the file. Raises `UnclearFile`."""

    def __init__(
        self, data: bytes, language: str, category: str, encoding: str = "", column: str = ""
    ) -> None:
        self.notes: list[str] = []
        self._chosen = {"language": language, "category": category}
        self._known = {
            "language": {
                name_key(n): code for code, a in ALPHABETS.items() for n in (code, a.name)
            },
            "category": Category.slugs_by_name(language),
            "status": {status: status for status in Status.values},
        }
        self._sources = {*sources(), curation.BY_CURATOR, curation.BY_PLAYERS}
        lines = self._lines(data, encoding)
        at, self._columns = columns.layout(lines, category, self._known["category"], column.strip())
        self._header = lines[at][1] if at >= 0 else ()
        if missing := [
            p for p, chosen in self._chosen.items() if not chosen and p not in self._columns
        ]:
            raise UnclearFile(_("The file has no column “%s”, and none was chosen.") % missing[0])
        files.require_few_rows(len(body := [x for x in lines[at + 1 :] if x[1] != self._header]))
        if not body:
            raise UnclearFile(_("The file holds no words."))
        self.notes += map(fit_to_show, self._on_header(lines, at))
        self.rows = [self._row(*line) for line in body]
        first, stands_alone = self.rows[0], [n for n, _cells in lines[:3]] == [1, 3, 4]
        if at < 0 and stands_alone and first.word.count(" ") > 1:
            first.effect, first.note = "left_out", _("“%s” looks like a title.") % first.word
        self._lower_capitals()

    def _lines(self, data: bytes, encoding: str) -> list[Line]:
        if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
            sheets = files.workbook_lines(data)
            headed = [lines for lines in sheets.values() if columns.find_header(lines, {"word"})]
            if len(sheets) > 1 and len(headed) != 1:
                problem = _("Several sheets could hold the words (%s). Keep only one.")
                raise UnclearFile(problem % ", ".join(sheets))
            lines = next(iter(headed or sheets.values()), [])
        else:
            alphabet = ALPHABETS.get(self._chosen["language"])
            text, used = files.decode(data, encoding, alphabet.code_page if alphabet else "utf_8")
            if not (encoding or used in files.UNICODE or text.isascii()):
                self.notes.append(_("The file is not Unicode, and was read as %s.") % used)
            lines = files.delimited_lines(text.rstrip("\x1a"))  # Old programs end with Ctrl-Z.
        if not lines:
            raise UnclearFile(_("The file holds no words."))
        return lines

    def _on_header(self, lines: list[Line], at: int) -> Iterator[str]:
        for number, cells in lines[: at + 1] if at or len(self._columns) == 1 else []:
            note = _("Row %(row)d was taken for a title or header: %(cells)s")
            yield note % {"row": number, "cells": ", ".join(filter(None, cells))}
        if unread := [
            c for i, c in enumerate(self._header) if c and i not in self._columns.values()
        ]:
            yield _("These columns were not read: %s.") % ", ".join(unread)

    def _row(self, number: int, line: tuple[str, ...]) -> Row:
        cells = {name: line[at] for name, at in self._columns.items() if at < len(line)}
        try:
            if self._header and any(line[len(self._header) :]):
                raise ValidationError(_("There are more cells than headings."))
            language, category, status = (self._one_of(n, cells.get(n, "")) for n in self._known)
            alphabet, source = ALPHABETS[language], cells.get("source", "")
            aliases, plurals = (
                _spellings(alphabet, cells.get(n, "")) for n in ("aliases", "plurals")
            )
            word, rank = (
                _word(alphabet, cells.get("word", ""), source),
                _rank(cells.get("rank", "")),
            )
            if rank and not status and word.casefold() in TOTALS:
                raise ValidationError(_("This looks like a row of totals."))
        except ValidationError as error:
            shown = fit_to_show(cells.get("word", "")[:SPELLING_LENGTH])
            return Row(number, shown, effect="left_out", note=fit_to_show(error.messages[0]))
        source = source if source in self._sources else curation.BY_IMPORT
        return Row(number, word, language, category, aliases, plurals, rank, status, source)

    def _one_of(self, column: str, cell: str) -> str:
        chosen, known = self._chosen.get(column, ""), self._known[column]
        if not cell and (chosen or column == "status"):
            return chosen
        named = cell if cell in known.values() else known.get(name_key(cell))
        if not named or chosen not in ("", named):
            problem = _("The %(column)s is “%(cell)s”, and must be: %(values)s.")
            values = chosen or likeliest(cell, known.values())
            raise ValidationError(problem % {"cell": cell[:40], "column": column, "values": values})
        return named

    def _lower_capitals(self) -> None:
        """Registers of names are often kept in capitals, which bots would then write."""
        rows = [row for row in self.rows if not row.effect]
        is_shouted = all(row.word.isupper() and not row.status for row in rows)
        if is_shouted and any(len(row.word) > 5 for row in rows):
            self.notes.append(_("The file is all in capitals. Only each word's first is kept."))
            for row in rows:
                row.word = ALPHABETS[row.language].titled(row.word)


def _word(alphabet: Alphabet, cell: str, source: str) -> str:
    text, is_literal = unescape(cell)
    is_untidy = not (is_literal or source)  # Only an export names sources, and it is tidy.
    if not text or "\n" in text or "\r" in text or (is_untidy and text.endswith(":")):
        raise ValidationError(_("The row has no word, or has a title or several lines instead."))
    text = TWIN.sub("", NUMBERING.sub("", text)) if is_untidy else text
    return _spelling(alphabet, text, WORD_LENGTH, is_literal)


def _spellings(alphabet: Alphabet, cell: str) -> tuple[str, ...]:
    """Commas and semicolons separate them only where no bar or line break does."""
    if not cell:
        return ()
    text, is_literal = unescape(cell)
    parts = split_lines(text if re.search(r"[|\r\n]", text) else re.sub("[;,]", "|", text))
    return tuple(_spelling(alphabet, part, SPELLING_LENGTH, is_literal) for part in parts)


def _spelling(alphabet: Alphabet, text: str, longest: int, is_literal: bool) -> str:
    if not is_literal and DAMAGE.search(text):
        raise ValidationError(_("“%s” is garbled, or a spreadsheet's error.") % text[:longest])
    return clean_spelling(alphabet, text, longest)


def _rank(cell: str) -> int | None:
    rank = int(re.sub(r"\D", "", found[1])) if (found := RANK.fullmatch(cell)) else 0
    if cell and not 1 <= rank <= HIGHEST_RANK:
        raise ValidationError(_("“%s” is no rank. Use a whole number from 1 up.") % cell[:40])
    return rank or None
