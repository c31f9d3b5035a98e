"""Which line of a file is its header, and what each column holds."""

from collections.abc import Mapping, Sequence

from django.utils.translation import gettext as _

from wordlists.categories.names import name_key
from wordlists.exchange.files import TOP, Line, UnclearFile
from wordlists.text import fit_to_show

HEADINGS = {
    "word": "words kelime kelimeler sözcük palabra palabras mot mots слово слова 단어 낱말",
    "aliases": "alias spellings variants",
    "plurals": "plural",
    "language": "lang dil idioma langue язык 언어",
    "category": "kategori categoría catégorie категория 분류",
} | dict.fromkeys(("rank", "status", "source"), "")
COLUMNS = {name_key(h): name for name, more in HEADINGS.items() for h in [name, *more.split()]}


class WhichColumn(UnclearFile):
    """Carries a heading, or else a number, and a sample for each column that could be meant."""

    def __init__(self, problem: str, lines: Sequence[Line]) -> None:
        super().__init__(problem)
        top, self.columns = [cells for _number, cells in lines[:4]], []
        for at in _with_text(lines)[:50]:
            heading, *words = (fit_to_show("".join(cells[at : at + 1])[:60]) for cells in top)
            self.columns.append((at + 1, heading, ", ".join(filter(None, words))))


def find_header(lines: Sequence[Line], names: set[str]) -> tuple[int, dict[str, int]] | None:
    """Its place among the lines, and its columns. `names` are the keys of a heading of words."""
    for at, (number, cells) in enumerate(lines[:TOP]):
        keys, above = [name_key(cell) for cell in cells], [c for _n, c in lines[:at]]
        words = [index for index, key in enumerate(keys) if key in names]
        if len(words) != 1:
            continue
        columns = _named_columns(number, cells, words[0])
        # Anywhere else it may as well be one of the words, above all if it is a category's name.
        is_set_apart = at == 0 or (lines[at - 1][0] < number - 1 and at < 3)
        is_wider = all(_filled(c) < _filled(cells) for c in above)
        is_under_title = keys[words[0]] in COLUMNS and all(" " in "".join(c) for c in above[1:])
        if len(columns) > 1 or is_set_apart or is_wider or is_under_title:
            return at, columns
    return None


def layout(
    lines: Sequence[Line], category: str, categories: Mapping[str, str], column: str
) -> tuple[int, dict[str, int]]:
    """The header's place, or -1, and the columns. `column` is what the curator chose, if any."""
    words = {key for key, name in COLUMNS.items() if name == "word"}
    its_names = {key + s for key, slug in categories.items() if slug == category for s in ("", "s")}
    if column and not column.isdecimal():
        if header := find_header(lines, {name_key(column)}):
            return header
        raise WhichColumn(_("No one column is headed “%s”.") % column, lines)
    header = find_header(lines, words) or find_header(lines, its_names)
    if header and not column:
        return header
    with_text = _with_text(lines) or [0]
    if not column and len(with_text) > 1:
        start = next((at for at, line in enumerate(lines[:TOP]) if _filled(line[1]) > 1), 0)
        raise WhichColumn(_("Which column holds the words?"), lines[start:])
    if (word := int(column[:9]) - 1 if column else with_text[0]) not in with_text:
        raise WhichColumn(_("Column %s holds no words.") % column, lines)
    # The heading of another column shows that the first line is a header.
    first, *second = (
        {name_key(cell) for at, cell in enumerate(cells) if at != word} for _n, cells in lines[:2]
    )
    # Unless that column only says what each word is: "sparrow, bird", then "trout, fish".
    names_a_list = first & set(categories) and not any(keys & set(categories) for keys in second)
    at = header[0] if header else 0 if first & set(COLUMNS) or names_a_list else -1
    return at, _named_columns(*lines[at], word) if at >= 0 else {"word": word}


def _named_columns(number: int, cells: Sequence[str], word: int) -> dict[str, int]:
    named = [(COLUMNS.get(name_key(cell), "word"), at) for at, cell in enumerate(cells)]
    named = [(name, at) for name, at in named if name != "word" and at != word]
    if len(dict(named)) < len(named):
        raise UnclearFile(_("Two columns have the same heading. Delete or rename one."), number)
    return dict(named, word=word)


def _with_text(lines: Sequence[Line]) -> list[int]:
    return sorted({at for _n, row in lines for at, c in enumerate(row) if any(map(str.isalpha, c))})


def _filled(cells: Sequence[str]) -> int:
    return sum(map(bool, cells))
