"""Bringing the database up to date with the shipped lists, around the curators' changes."""

import hashlib
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any

from django.db import connection, transaction
from django.utils import translation
from tqdm import tqdm

from wordlists import shipped, storing
from wordlists.categories import CATEGORIES
from wordlists.models import Category, LoadedList, Removal, Spelling
from wordlists.shipped import Entry

# Batches keep the memory of a first start near that of any other.
BATCH = 5000

SHIPPED_WORDS = "FROM wordlists_word WHERE language = %s AND category = %s AND NOT curated"


def load_shipped_lists(folder: Path = shipped.DATA_DIR) -> None:
    """Load the lists that changed, with a progress bar on standard error."""
    loaded = set(LoadedList.objects.values_list("language", "category", "digest"))
    changed = {
        its_list: files
        for its_list, files in shipped.lists_in(folder).items()
        if (*its_list, _digest(files)) not in loaded
    }
    if not changed:
        return
    _add_built_in_categories()
    total = sum(path.read_bytes().count(b"\n") - 1 for path in chain(*changed.values()))
    with tqdm(total=total, desc="Loading the word lists", unit=" words") as progress:
        for (language, category), files in changed.items():
            _replace_list(language, category, files, progress)
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            # Until autovacuum came round, look-ups would be planned for empty tables.
            cursor.execute("ANALYZE wordlists_word, wordlists_spelling")


def _add_built_in_categories() -> None:
    with translation.override("en"):
        rows = [Category(slug, str(c.name), str(c.definition)) for slug, c in CATEGORIES.items()]
    Category.objects.bulk_create(
        rows, update_conflicts=True, unique_fields=["slug"], update_fields=["name", "definition"]
    )


@transaction.atomic
def _replace_list(
    language: str, category: str, files: Sequence[Path], progress: "tqdm[Any]"
) -> None:
    its_list = {"language": language, "category": category}
    with connection.cursor() as cursor:
        # The ORM would fetch every word in order to delete it.
        for sql in (
            f"DELETE FROM wordlists_spelling WHERE word_id IN (SELECT id {SHIPPED_WORDS})",
            f"DELETE {SHIPPED_WORDS}",
        ):
            cursor.execute(sql, [language, category])
    # What is left is the curators' own, and it comes before whatever is shipped.
    taken = {
        *Spelling.objects.filter(**its_list).values_list("key", flat=True),
        *Removal.objects.filter(**its_list).values_list("key", flat=True),
    }
    for batch in _batches(chain(*map(shipped.read_entries, files))):
        storing.insert(language, category, batch, taken, curated=False)
        progress.update(len(batch))
    LoadedList.objects.update_or_create(
        language=language, category=category, defaults={"digest": _digest(files)}
    )


def _digest(files: Sequence[Path]) -> str:
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()


def _batches(entries: Iterator[Entry]) -> Iterator[list[Entry]]:
    while batch := list(islice(entries, BATCH)):
        yield batch
