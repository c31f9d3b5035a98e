"""Changing many words beside running matches, in short turns that can be undone."""

import time
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

import msgspec
from django.db import connection, transaction
from django.db.models import Max
from django.utils.translation import gettext as _

from wordlists.categories.catalogue import lists_of
from wordlists.languages.alphabets import ALPHABETS
from wordlists.lists import storing
from wordlists.lists.shipped import Entry
from wordlists.models import ImportBatch, Removal, Spelling, Status, Word

BATCH = 200
# A busy site never has a lull, and an import must still get on.
LULL, MOST_LULLS = 0.015, 20
# Any number does that `config.startup` does not use.
TURN_LOCK = int.from_bytes(b"words")

Others = tuple[tuple[str, str], ...]
"""The text and kind of each spelling but the word's own."""


class State(msgspec.Struct, gc=False, array_like=True):
    """A word at some moment. `ImportBatch.changes` stores these, so add fields only at the end."""

    pk: int
    text: str
    rank: int | None = None
    status: str = Status.LISTED.value
    source: str = ""
    curated: bool = True
    others: Others = ()


Change = tuple[State | None, State]
"""A word before and after an import."""


@contextmanager
def turn() -> Iterator[None]:
    """A transaction, after which the matches have the database until they have caught up."""
    with transaction.atomic():
        began = time.monotonic()
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:  # Two imports could add the same word.
                cursor.execute("SELECT pg_advisory_xact_lock(%s)", [TURN_LOCK])
        yield
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        # SQLite keeps no queue. A waiting writer tries again after sleeping about as long as it
        # has waited, so it would sleep through any shorter pause.
        time.sleep(time.monotonic() - began + 0.005)
        _wait_for_a_lull()


def _wait_for_a_lull() -> None:
    """Moves queue up during a turn. SQLite's `data_version` changes whenever one is committed."""
    version = None
    with connection.cursor() as cursor:
        for _try in range(MOST_LULLS):
            before, version = version, cursor.execute("PRAGMA data_version").fetchone()
            if version == before:
                return
            time.sleep(LULL)


def other_spellings(words: Collection[int]) -> dict[int, Others]:
    others = Spelling.objects.filter(word__in=words).exclude(kind=storing.MAIN).order_by("pk")
    spelt: dict[int, Others] = defaultdict(tuple)
    for word, text, kind in others.values_list("word", "text", "kind"):
        spelt[word] += ((text, kind),)
    return spelt


def _states(pks: Collection[int]) -> dict[int, State]:
    words = Word.objects.filter(pk__in=pks)
    if connection.in_atomic_block:
        words = words.select_for_update()
    rows = list(words.values_list("pk", "text", "rank", "status", "source", "curated"))
    others = other_spellings(pks)
    return {row[0]: State(*row, others[row[0]]) for row in rows}


def find(language: str, category: str, keys: set[str]) -> dict[str, State]:
    """The word that each key spells, if any."""
    plains = set(map(ALPHABETS[language].plain, keys))
    found = Spelling.objects.filter(language=language, category=category, plain__in=plains)
    owners = dict(found.values_list("key", "word"))
    states = _states(set(owners.values()))
    return {key: states[pk] for key, pk in owners.items() if pk in states}


def find_in_parts(language: str, category: str, keys: set[str]) -> set[str]:
    """Those that the category takes from its parts."""
    if not (parts := lists_of(category)[1:]):
        return set()
    plains = set(map(ALPHABETS[language].plain, keys))
    found = Spelling.objects.filter(language=language, category__in=parts, plain__in=plains)
    listed = set(found.filter(word__status=Status.LISTED).values_list("key", flat=True))
    removed = Removal.objects.filter(language=language, category=category, key__in=listed)
    return listed.difference(removed.values_list("key", flat=True))


def store(its_list: tuple[str, str], words: Sequence[State], digest: str, name: str) -> None:
    """Add the words that have no `pk`, bring the others up to date, and note how to undo it."""
    if not words:
        return
    language, category = its_list
    before, new = _states([word.pk for word in words if word.pk]), [w for w in words if not w.pk]
    for status in {word.status for word in new}:
        some = [word for word in new if word.status == status]
        entries = [Entry(word.text, rank=word.rank, source=word.source) for word in some]
        pks = storing.insert(language, category, entries, set(), curated=True, status=status)
        for word, pk in zip(some, pks, strict=True):
            word.pk = pk
    changes, added = [(before.get(word.pk), word) for word in words], []
    for old, word in changes:
        word.curated = True
        added += [(word.pk, *other) for other in word.others[len(old.others) if old else 0 :]]
    _update([word for old, word in changes if old])
    storing.add_spellings(language, category, added)
    stored = msgspec.json.encode(changes).decode()
    ImportBatch.objects.create(digest=digest, file_name=name[-100:], changes=stored)


def _update(words: Sequence[State]) -> None:
    # `bulk_update` takes twenty times as long.
    sql = "UPDATE wordlists_word SET rank = %s, status = %s, curated = %s WHERE id = %s"
    with connection.cursor() as cursor:
        cursor.executemany(sql, [(w.rank, w.status, w.curated, w.pk) for w in words])


def last_import() -> ImportBatch | None:
    return ImportBatch.objects.defer("changes").order_by("pk").last()


def forget_imports_before(digest: str) -> None:
    """Only the last import can be undone, unless another ran at the same time."""
    if first := ImportBatch.objects.filter(digest=digest).order_by("pk").first():
        ends = ImportBatch.objects.values("digest").annotate(end=Max("pk"))
        older = ImportBatch.objects.filter(
            digest__in=ends.filter(end__lt=first.pk).values("digest")
        )
        pks = list(older.order_by("pk").values_list("pk", flat=True))
        for start in range(0, len(pks), 50):
            with turn():
                ImportBatch.objects.filter(pk__in=pks[start : start + 50]).delete()


@dataclass
class Undone:
    removed: int = 0
    restored: set[int] = field(default_factory=set)
    kept: dict[int, str] = field(default_factory=dict)
    """The words that were edited after the import."""

    def __str__(self) -> str:
        counts = {"removed": self.removed, "restored": len(self.restored), "kept": len(self.kept)}
        return _("%(removed)d removed, %(restored)d restored, %(kept)d kept as edited.") % counts


def undo(digest: str) -> Undone:
    """Take back an import, newest batch first. A word that was edited since stays as it is."""
    undone, batches = Undone(), ImportBatch.objects.filter(digest=digest)
    for pk in list(batches.order_by("-pk").values_list("pk", flat=True)):
        with turn():
            for stored in batches.filter(pk=pk).values_list("changes", flat=True):
                _revert(msgspec.json.decode(stored, type=list[Change]), undone)
            batches.filter(pk=pk).delete()
    return undone


def _revert(changes: Sequence[Change], undone: Undone) -> None:
    now = _states([after.pk for _old, after in changes])
    removed, restored = [], []
    for old, after in changes:
        if (word := now.get(after.pk)) is None:
            continue
        if _essence(word) != _essence(after):
            undone.kept[word.pk] = word.text
        elif old is None:
            removed.append(word.pk)
        else:
            restored.append(old)
            if added := [text for text, _kind in after.others[len(old.others) :]]:
                Spelling.objects.filter(word=word.pk, text__in=added).delete()
    _update(restored)
    Spelling.objects.filter(word__in=removed).delete()
    with connection.cursor() as cursor:  # The ORM would fetch every word in order to delete it.
        cursor.executemany("DELETE FROM wordlists_word WHERE id = %s", [[pk] for pk in removed])
    undone.removed += len(removed)
    undone.restored.update(word.pk for word in restored)
    undone.restored.difference_update(removed)


def _essence(word: State) -> object:
    """Saving a word's page may reorder its spellings, which is no edit."""
    return word.text, word.rank, word.status, set(word.others)
