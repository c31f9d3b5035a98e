"""Which row of a table is its header, and what each column holds."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

from django.utils.translation import gettext as _

from wordlists.alphabets import RUSSIAN
from wordlists.categories import CATEGORIES
from wordlists.exchange.limits import MOST_TITLES, UnclearFile
from wordlists.models import Status

Line = tuple[int, list[str]]
"""A row that is not blank: its number in the file, and its trimmed cells."""

EXPORTED = ("word", "aliases", "plurals", "rank", "status", "source")
HEADINGS = {
    "word": "word words kelime kelimeler sözcük palabra palabras mot mots слово слова 단어 낱말",
    "aliases": "aliases alias spellings variants",
    "plurals": "plurals plural",
    "rank": "rank",
    "status": "status",
    "source": "source",
    "language": "language lang dil idioma langue язык 언어",
    "category": "category kategori categoría catégorie категория 분류",
}
# These may as well be words of the list, so they head it only from where a header would stand.
LOOSE_HEADINGS = ["answer", "answers", "entry", "term", "text", "cities", "countries"]
LOOSE_HEADINGS += [slug + ending for slug in CATEGORIES for ending in ("", "s")]

# The one alphabet whose key keeps Cyrillic whole and folds every Latin accent.
_key = RUSSIAN.key
COLUMNS = {_key(heading): name for name, all_ in HEADINGS.items() for heading in all_.split()}
LOOSE_KEYS = frozenset(map(_key, LOOSE_HEADINGS))


@dataclass(frozen=True)
class Layout:
    columns: dict[str, int]
    width: int
    skipped: int = 0
    """The lines of title and header."""


def find_header(lines: Iterable[Line]) -> Layout | None:
    top = list(islice(lines, MOST_TITLES + 1))
    for is_loose in (False, True):
        for index, (number, cells) in enumerate(top):
            columns = _columns(number, cells, is_loose)
            if "word" in columns and _can_head(top[: index + 1], columns, is_loose):
                return Layout(columns, len(cells), index + 1)
    return None


def _columns(number: int, cells: Sequence[str], is_loose: bool) -> dict[str, int]:
    keys = [_key(cell[:30]) for cell in cells]
    named = [(COLUMNS[key], index) for index, key in enumerate(keys) if key in COLUMNS]
    if is_loose:
        named += [("word", index) for index, key in enumerate(keys) if key in LOOSE_KEYS]
    columns = dict(named)
    if "word" in columns and len(columns) < len(named):
        problem = _(
            "Two columns hold the same thing. Keep one list to a file, with one column “word”."
        )
        raise UnclearFile(problem, number)
    return columns


def _can_head(lines: Sequence[Line], columns: dict[str, int], is_loose: bool) -> bool:
    """Whether the last line can be a header, or is just a word among the others."""
    *above, (number, _cells) = lines
    if not above or len(columns) > 1:
        return True
    is_set_apart = above[-1][0] < number - 1
    are_titles = all(" " in " ".join(filter(None, cells)) for _, cells in above)
    if is_loose:
        return is_set_apart and are_titles
    return is_set_apart or are_titles or len(above) == 1


def guess_layout(lines: Sequence[Line]) -> Layout:
    """With no header, a file must have one column of text, or the columns of an export."""
    status = EXPORTED.index("status")
    if all(len(cells) == len(EXPORTED) and cells[status] in Status.values for _, cells in lines):
        return Layout({name: index for index, name in enumerate(EXPORTED)}, len(EXPORTED))
    _refuse_a_title(lines)
    column = None
    for number, cells in lines:
        for index in (index for index, cell in enumerate(cells) if any(map(str.isalpha, cell))):
            if column not in (None, index):
                problem = _(
                    "There is text in more than one column, and no header. Put one word on "
                    "each row, or head the column of words “word”."
                )
                raise UnclearFile(problem, number)
            column = index
    return Layout({"word": column or 0}, max(len(cells) for _, cells in lines))


def _refuse_a_title(lines: Sequence[Line]) -> None:
    (number, cells), *rest = lines[:3]
    first = " ".join(filter(None, cells))
    stands_alone = [n for n, _cells in rest] == [number + 2, number + 3]
    if first.endswith(":") or (stands_alone and first.count(" ") >= 2):
        problem = _("“%s” looks like a title. Delete it, or put the header “word” under it.")
        raise UnclearFile(problem % first[:60], number)
