"""One row of a word file: its cells, checked and cleaned."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from wordlists.alphabets import ALPHABETS, ENGLISH, Alphabet
from wordlists.exchange.decoding import is_garbled
from wordlists.exchange.escaping import BULLET, SPREADSHEET_ERROR, is_escaped, unescape
from wordlists.models import HIGHEST_RANK, Category, Status
from wordlists.shipped import Entry
from wordlists.text import SPELLING_LENGTH, WORD_LENGTH, clean_spelling, split_spellings

# A spreadsheet may give a whole number decimals, but "1.000" is a thousand to half of the world.
RANK = re.compile(r"\+?(\d{1,7})(?:[.,]00?)?")


@dataclass(frozen=True, slots=True)
class Row:
    number: int
    language: str
    category: str
    entry: Entry
    status: str = ""
    """Empty if the file does not say."""


class RowReader:
    """Raises `ValidationError` with what is wrong."""

    def __init__(self, language: str, category: str, is_encoding_guessed: bool) -> None:
        self._is_guessed = is_encoding_guessed
        self._chosen = {"language": language, "category": category}
        self._names = {
            "language": _by_name({code: a.name for code, a in ALPHABETS.items()}),
            "category": _by_name({c.slug: c.name for c in Category.objects.all()}),
            "status": _by_name({status: status for status in Status.values}),
        }
        self._known: dict[tuple[str, str], str] = {}

    def read(self, number: int, cells: Mapping[str, str]) -> Row:
        language, category = (self._list_part(part, cells.get(part, "")) for part in self._chosen)
        alphabet = ALPHABETS[language]
        aliases, plurals = (
            tuple(
                self._spelling(alphabet, text, SPELLING_LENGTH, is_escaped(cell))
                for text in split_spellings(unescape(cell))
            )
            for cell in (cells.get("aliases", ""), cells.get("plurals", ""))
        )
        entry = Entry(
            self._word(alphabet, cells["word"]), aliases, plurals, _rank(cells.get("rank", ""))
        )
        return Row(
            number, language, category, entry, self._one_of("status", cells.get("status", ""))
        )

    def _list_part(self, part: str, cell: str) -> str:
        chosen, named = self._chosen[part], self._one_of(part, cell)
        if not (chosen or named):
            problem = _("The row names no %(part)s, and none was chosen.")
        elif chosen and named and chosen != named:
            problem = _("The row's %(part)s is %(named)s, but %(chosen)s was chosen.")
        else:
            return chosen or named
        raise ValidationError(problem, params={"part": part, "named": named, "chosen": chosen})

    def _one_of(self, column: str, cell: str) -> str:
        if cell and (column, cell) not in self._known:
            names = self._names[column]
            if (key := ENGLISH.key(cell)) not in names:
                problem = _("“%(cell)s” is no %(column)s. Use one of: %(values)s.")
                values = ", ".join(dict.fromkeys(names.values()))
                raise ValidationError(
                    problem, params={"cell": cell[:40], "column": column, "values": values}
                )
            self._known[column, cell] = names[key]
        return self._known.get((column, cell), "")

    def _word(self, alphabet: Alphabet, cell: str) -> str:
        if not cell:
            raise ValidationError(_("The row has no word."))
        if "\n" in cell or "\r" in cell:
            raise ValidationError(
                _("The word runs over several lines. Is a quotation mark left open?")
            )
        bullet = BULLET.match(cell)
        text = cell[bullet.end() :] if bullet else unescape(cell)
        return self._spelling(alphabet, text, WORD_LENGTH, is_escaped(cell))

    def _spelling(self, alphabet: Alphabet, text: str, longest: int, is_literal: bool) -> str:
        if self._is_guessed or not is_literal:
            self._refuse_damage(alphabet, text, longest)
        return clean_spelling(alphabet, text, longest)

    def _refuse_damage(self, alphabet: Alphabet, text: str, longest: int) -> None:
        if SPREADSHEET_ERROR.fullmatch(text):
            raise ValidationError(_("“%s” is a spreadsheet's error, not a word.") % text[:longest])
        if is_garbled(text[: 2 * longest], alphabet, is_guessed=self._is_guessed):
            problem = _(
                "“%(text)s” looks garbled. Check the language, and save the file as UTF-8 "
                "or name its encoding."
            )
            raise ValidationError(problem, params={"text": text[:longest]})


def _by_name(names: Mapping[str, str]) -> dict[str, str]:
    """Each value by its name and by itself."""
    by_name = {ENGLISH.key(name): value for value, name in names.items()}
    return by_name | {ENGLISH.key(value): value for value in names}


def _rank(cell: str) -> int | None:
    if not cell:
        return None
    digits = RANK.fullmatch(cell)
    if not (digits and 1 <= int(digits[1]) <= HIGHEST_RANK):
        problem = _("“%(cell)s” is no rank. Use a whole number from 1 up, or leave it empty.")
        raise ValidationError(problem, params={"cell": cell[:40]})
    return int(digits[1])
