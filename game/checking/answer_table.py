"""The file of answers."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from wordlists.categories.names import name_key
from wordlists.exchange.files import TOP, UnclearFile, delimited_lines
from wordlists.languages.alphabets import ALPHABETS, Alphabet
from wordlists.text import tidy

LINE_END = re.compile(r"\r\n?|\n")
REQUIRED = ("language", "answer")


@dataclass(frozen=True)
class Question:
    language: str
    letter: str
    category: str
    text: str


class AnswerTable:
    """The cells of unquoted TSV are written back exactly as they came."""

    def __init__(self, text: str) -> None:
        lines = [
            (n, line.split("\t")) for n, line in enumerate(LINE_END.split(text), 1) if line.strip()
        ]
        if lines and not _is_header(lines[0][1]):
            lines = _as_a_spreadsheet_saves(text)
        self._header = lines[0][1] if lines else []
        self._names = [name.strip().lower() for name in self._header]
        if missing := [name for name in REQUIRED if name not in self._names]:
            raise UnclearFile(f"The header has no column “{missing[0]}”.", 1)
        self._rows = [self._padded(*line) for line in lines[1:]]
        self.questions = [
            self._question(n, row) for (n, _), row in zip(lines[1:], self._rows, strict=True)
        ]

    def with_columns(self, names: Sequence[str], cells: Sequence[Sequence[str]]) -> Iterator[str]:
        for row, added in zip([self._header, *self._rows], [names, *cells], strict=True):
            yield "\t".join([*row, *added]) + "\n"

    def _padded(self, number: int, cells: list[str]) -> list[str]:
        width = len(self._header)
        if any(cells[width:]):
            raise UnclearFile("There are more cells than headings.", number)
        return (cells + [""] * width)[:width]

    def _question(self, number: int, row: Sequence[str]) -> Question:
        cells = dict(zip(self._names, row, strict=True))
        language = name_key(cells["language"])
        if language not in ALPHABETS:
            raise UnclearFile(
                f"“{cells['language']}” is no language. Use one of: {', '.join(ALPHABETS)}.", number
            )
        letter = _letter(ALPHABETS[language], cells.get("letter", "").strip(), number)
        return Question(language, letter, tidy(cells.get("category", "")), cells["answer"])


def _is_header(cells: Sequence[str]) -> bool:
    return {cell.strip().lower() for cell in cells}.issuperset(REQUIRED)


def _as_a_spreadsheet_saves(text: str) -> list[tuple[int, list[str]]]:
    """With quotation marks, another separator or a title."""
    lines = [(n, [" ".join(c.split()) for c in cells]) for n, cells in delimited_lines(text)]
    return lines[next((at for at, line in enumerate(lines[:TOP]) if _is_header(line[1])), 0) :]


def _letter(alphabet: Alphabet, cell: str, number: int) -> str:
    if cell and len(alphabet.key(cell)) != 1:
        raise UnclearFile(f"“{cell}” is not one letter.", number)
    return alphabet.initial(cell)
