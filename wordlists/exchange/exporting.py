"""Writing words to a file that a spreadsheet opens safely and an import reads back."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import Any

import openpyxl
from django.db.models import Case, F, QuerySet, Value, When

from wordlists.categories.names import name_key
from wordlists.curating import bulk
from wordlists.exchange.columns import COLUMNS
from wordlists.exchange.escaping import escape, to_xml
from wordlists.exchange.files import SEPARATORS, TOP
from wordlists.lists.storing import ALIAS, PLURAL
from wordlists.models import Category, Status, Word

LIST = ("language", "category")


def export(words: QuerySet[Word], kind: str, category: str = "") -> bytes:
    """`kind` is a key of `WRITERS`. Words of a `category`'s parts are written as its own."""
    in_list = Value(category) if category else F("category")
    own_rank = Case(When(category=in_list, then="rank"))
    words = words.annotate(in_list=in_list, own_rank=own_rank)
    return WRITERS[kind](words.order_by("language", "in_list", "key"))


def _table(words: QuerySet[Any]) -> Iterator[list[str | int]]:
    """A single list is not named in it, so that it can be imported into any other."""
    first = words.values("language", "in_list").first()
    lists = ["language", "in_list"] if first and words.exclude(**first).exists() else []
    yield ["word", "aliases", "plurals", "rank", "status", "source", *LIST[: len(lists)]]
    rows = iter(words.values_list("pk", "text", "own_rank", "status", "source", *lists))
    while batch := list(islice(rows, bulk.BATCH)):
        others = bulk.other_spellings([pk for pk, *_ in batch])
        for pk, text, rank, *rest in batch:
            spelt = ("|".join(t for t, k in others[pk] if k == kind) for kind in (ALIAS, PLURAL))
            # The bar shows that the comma of a lone spelling separates nothing.
            cells = (re.sub(r"^[^|]*[;,][^|]*$", r"\g<0>|", cell) for cell in spelt)
            yield [*map(escape, [text, *cells]), rank or "", *map(escape, rest)]


def _delimited(words: QuerySet[Word], separator: str) -> bytes:
    csv.writer(text := io.StringIO(), delimiter=separator).writerows(_table(words))
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel reads a code page.


def _plain_text(words: QuerySet[Word]) -> bytes:
    """It has nowhere to say that a word is unlisted, so it holds only the listed ones."""
    texts = list(map(escape, words.filter(status=Status.LISTED).values_list("text", flat=True)))
    headings = {*COLUMNS, *Category.slugs_by_name()}
    if any({key, key.removesuffix("s")} & headings for key in map(name_key, texts[:TOP])):
        texts.insert(0, "[word]")  # Or an import could take one of the words for the header.
    special = re.compile(f'["{SEPARATORS}]')
    quoted = ('"{}"'.format(t.replace('"', '""')) if special.search(t) else t for t in texts)
    return "".join(f"{text}\n" for text in quoted).encode()


def _workbook(words: QuerySet[Word]) -> bytes:
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet("words")
    for cells in _table(words):
        sheet.append([to_xml(cell) or None if isinstance(cell, str) else cell for cell in cells])
    book.save(data := io.BytesIO())
    return data.getvalue()


WRITERS: dict[str, Callable[[QuerySet[Word]], bytes]] = {
    "csv": partial(_delimited, separator=","),
    "tsv": partial(_delimited, separator="\t"),
    "xlsx": _workbook,
    "txt": _plain_text,
}
