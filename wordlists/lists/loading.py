"""Bringing the database up to date with the shipped lists, around the curators' changes."""

import hashlib
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path

from django.db import connection, transaction
from tqdm import tqdm

from wordlists.categories.catalogue import CATEGORIES, lists_of
from wordlists.categories.kinds import CATEGORY_KINDS
from wordlists.languages.alphabets import ALPHABETS
from wordlists.lists import shipped, storing
from wordlists.lists.shipped import Entry
from wordlists.models import Category, LoadedList, Removal, Spelling

# Batches keep the memory of a first start near that of any other.
BATCH = 5000
# SQLite keeps no queue of writers. One that waits tries again every tenth of a second.
WORK, PAUSE = 0.4, 0.11

SHIPPED_WORDS = "FROM wordlists_word WHERE language = %s AND category = %s AND NOT curated"

ListName = tuple[str, str]
"""A language and a category."""

_awaited: dict[ListName, list[Path]] = {}
"""The lists that this process has found out of date, and not yet seen loaded."""


def load_shipped_lists(folder: Path = shipped.DATA_DIR) -> None:
    """Load the lists that changed, with a progress bar on standard error."""
    if not (changed := _changed_lists(folder)):
        return
    sizes = {its_list: _words_in(files) for its_list, files in changed.items()}
    with tqdm(total=sum(sizes.values()), desc="Loading the word lists", unit=" words") as progress:
        for its_list, files in changed.items():
            _load(its_list, files)
            progress.update(sizes[its_list])
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            # Until autovacuum came round, look-ups would be planned for empty tables.
            cursor.execute("ANALYZE wordlists_word, wordlists_spelling")


def await_shipped_lists(folder: Path = shipped.DATA_DIR) -> None:
    """Leave the lists that changed to `in_background`, or to whoever `require`s one sooner."""
    changed = _changed_lists(folder)
    _awaited.update((its_list, changed[its_list]) for its_list in sorted(changed, key=_urgency))


def require(language: str, slugs: Iterable[str]) -> None:
    """Whoever reads the words of these categories calls this first, and so finds them whole."""
    require_each((language, slug) for slug in slugs)


def require_each(categories: Iterable[ListName]) -> None:
    """They are not even looked at once all lists are loaded."""
    for language, slug in categories if _awaited else ():
        for its_list in ((language, name) for name in lists_of(slug)):
            if files := _awaited.get(its_list):
                _load(its_list, files)


@contextmanager
def in_background(say: Callable[[str], object]) -> Iterator[Callable[[], None]]:
    """Gives the function that begins it. Lists that are left at the end wait for the next start."""
    is_over = threading.Event()
    thread = threading.Thread(target=_load_awaited, args=[say, is_over], name="word lists")
    try:
        yield thread.start if _awaited else lambda: None
    finally:
        is_over.set()
        if thread.is_alive():
            thread.join()


def _load_awaited(say: Callable[[str], object], is_over: threading.Event) -> None:
    say("Loading the word lists. You can play meanwhile.")
    paused_at = time.monotonic()
    try:
        for its_list, files in _awaited.copy().items():
            _load(its_list, files)
            if time.monotonic() > paused_at + WORK:
                if is_over.wait(PAUSE):
                    return
                paused_at = time.monotonic()
    finally:
        connection.close()
    say("The word lists are loaded.")


def _urgency(its_list: ListName) -> tuple[int, bool]:
    """Most rooms play the usual categories, and the judge consults them in every room."""
    language, category = its_list
    is_usual = any(category in lists_of(kind) for kind in CATEGORY_KINDS)
    return list(ALPHABETS).index(language), not is_usual


def _changed_lists(folder: Path) -> dict[ListName, list[Path]]:
    if Category.objects.filter(pk__in=CATEGORIES).count() < len(CATEGORIES):
        Category.objects.bulk_create(map(Category, CATEGORIES), ignore_conflicts=True)
    loaded = set(LoadedList.objects.values_list("language", "category", "digest"))
    return {
        its_list: files
        for its_list, files in shipped.lists_in(folder).items()
        if (*its_list, _digest(files)) not in loaded
    }


@transaction.atomic
def _load(its_list: ListName, files: Sequence[Path]) -> None:
    """In one transaction, so that nobody sees half a list."""
    language, category = its_list
    loaded, digest = LoadedList.objects.filter(language=language, category=category), _digest(files)
    # Another thread or process may have got there first.
    if not loaded.filter(digest=digest).exists():
        _replace_words(language, category, files)
        loaded.delete()
        loaded.create(language=language, category=category, digest=digest)
    transaction.on_commit(lambda: _awaited.pop(its_list, None))


def _replace_words(language: str, category: str, files: Sequence[Path]) -> None:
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


def _digest(files: Sequence[Path]) -> str:
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()


def _words_in(files: Sequence[Path]) -> int:
    return sum(path.read_bytes().count(b"\n") - 1 for path in files)


def _batches(entries: Iterator[Entry]) -> Iterator[list[Entry]]:
    while batch := list(islice(entries, BATCH)):
        yield batch
