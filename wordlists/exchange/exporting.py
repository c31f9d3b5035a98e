"""Writing words to a file that a spreadsheet opens safely and an import reads back."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

import openpyxl
from django.db.models import QuerySet

from wordlists.exchange.columns import EXPORTED
from wordlists.exchange.escaping import escape
from wordlists.exchange.workbook import spell_out
from wordlists.models import Spelling, Status, Word

BATCH = 900
Cells = list[str | int]


def export(words: QuerySet[Word], kind: str) -> bytes:
    """`kind` is a key of `WRITERS`."""
    return WRITERS[kind](words.order_by("language", "category_id", "key"))


def _table(words: QuerySet[Word]) -> Iterator[Cells]:
    """A single list is not named in it, so that it can be imported into any other."""
    first = words.values("language", "category").first()
    lists = ["language", "category"] if first and words.exclude(**first).exists() else []
    yield [*EXPORTED, *lists]
    rows = iter(words.values_list("pk", "text", "rank", "status", "source", *lists))
    while batch := list(islice(rows, BATCH)):
        spelt = _spellings([pk for pk, *_ in batch])
        for pk, text, rank, *rest in batch:
            others = (
                "|".join(spelt[pk, kind]) for kind in (Spelling.Kind.ALIAS, Spelling.Kind.PLURAL)
            )
            yield [text, *others, rank or "", *rest]


def _spellings(words: list[int]) -> dict[tuple[int, str], list[str]]:
    others = Spelling.objects.filter(word__in=words).exclude(kind=Spelling.Kind.MAIN).order_by("pk")
    spelt = defaultdict(list)
    for word, kind, text in others.values_list("word", "kind", "text"):
        # Keys ignore punctuation, and an import would take these for the end of the spelling.
        spelt[word, kind].append(re.sub("[|;,]", "", text))
    return spelt


def _delimited(words: QuerySet[Word], separator: str) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    writer.writerows(map(_safe_for_any_separator, cells) for cells in _table(words))
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel reads a code page.


def _safe_for_any_separator(cell: str | int) -> str:
    """A spreadsheet that is set to another separator would begin a cell after each of these."""
    return escape(re.sub(r"[;,]\s*(?=\"*[=+\-@])", " ", str(cell)).strip())


def _plain_text(words: QuerySet[Word]) -> bytes:
    """It has nowhere to say that a word is unlisted, so it holds only the listed ones."""
    text = io.StringIO()
    listed = words.filter(status=Status.LISTED).values_list("text", flat=True)
    rows = ([_safe_for_any_separator(word)] for word in listed)
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue().encode()


def _workbook(words: QuerySet[Word]) -> bytes:
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet("words")
    for cells in _table(words):
        sheet.append([spell_out(escape(c)) or None if isinstance(c, str) else c for c in cells])
    book.save(data := io.BytesIO())
    return data.getvalue()


WRITERS: dict[str, Callable[[QuerySet[Word]], bytes]] = {
    "csv": partial(_delimited, separator=","),
    "tsv": partial(_delimited, separator="\t"),
    "xlsx": _workbook,
    "txt": _plain_text,
}
