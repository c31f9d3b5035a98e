"""Bringing the database up to date with the shipped lists."""

import hashlib
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from django.db import transaction
from tqdm import tqdm

from wordlists import shipped
from wordlists.alphabets import ALPHABETS
from wordlists.models import LoadedList, Spelling, Word
from wordlists.shipped import Entry

# Small batches keep the memory of a first start near that of any other.
BATCH = 1000


def load_shipped_lists(folder: Path = shipped.DATA_DIR) -> None:
    """Load the files that changed, with a progress bar on standard error."""
    loaded = set(LoadedList.objects.values_list("language", "category", "digest"))
    files = sorted(folder.glob("*/*.tsv"))
    changed = [path for path in files if (*_list_of(path), _digest(path)) not in loaded]
    if not changed:
        return
    total = sum(path.read_bytes().count(b"\n") - 1 for path in changed)
    with tqdm(total=total, desc="Loading the word lists", unit=" words") as progress:
        for path in changed:
            with transaction.atomic():
                _empty_list(*_list_of(path))
                for batch in _batches(shipped.read_entries(path)):
                    _add_entries(*_list_of(path), batch)
                    progress.update(len(batch))
                LoadedList.objects.create(
                    language=path.parent.name, category=path.stem, digest=_digest(path)
                )


def _list_of(path: Path) -> tuple[str, str]:
    return path.parent.name, path.stem


def _digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def _batches(entries: Iterator[Entry]) -> Iterator[list[Entry]]:
    while batch := list(islice(entries, BATCH)):
        yield batch


def _empty_list(language: str, category: str) -> None:
    for model in (Spelling, Word, LoadedList):
        model.objects.filter(language=language, category=category).delete()


def _add_entries(language: str, category: str, entries: list[Entry]) -> None:
    alphabet = ALPHABETS[language]
    words = Word.objects.bulk_create(
        Word(
            language=language,
            category=category,
            text=entry.word,
            key=alphabet.key(entry.word),
            letter=alphabet.initial(entry.word),
            rank=entry.rank,
            source=entry.source,
        )
        for entry in entries
    )
    spellings = (
        Spelling(
            word=word,
            language=language,
            category=category,
            text=text,
            key=alphabet.key(text),
            kind=kind,
        )
        for word, entry in zip(words, entries, strict=True)
        for kind, text in _spellings(entry)
    )
    # An alias may differ from its word only in ways that the key ignores.
    Spelling.objects.bulk_create(spellings, ignore_conflicts=True)


def _spellings(entry: Entry) -> Iterator[tuple[str, str]]:
    yield Spelling.Kind.MAIN, entry.word
    yield from ((Spelling.Kind.ALIAS, alias) for alias in entry.aliases)
    yield from ((Spelling.Kind.PLURAL, plural) for plural in entry.plurals)
