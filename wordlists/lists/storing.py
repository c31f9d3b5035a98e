"""Adding entries by the hundred thousand, which the ORM would take ten times as long to do."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from django.db import connection
from django.db.models import Model

from wordlists.languages.alphabets import ALPHABETS
from wordlists.lists.shipped import Entry
from wordlists.models import Spelling, Status, Word

WORD_COLUMNS = "id language category text key letter rank source status curated"
SPELLING_COLUMNS = "word_id language category text key plain kind"
# SQLite updates its id counter once a statement, and may take no more than 999 values in one.
ROWS_A_STATEMENT = 99
# Plain strings: the drivers take longer over an enum.
MAIN, ALIAS, PLURAL = Spelling.Kind.values

Spelt = tuple[str, str, str]
"""The key, text and kind of a spelling."""


def spellings_of(entry: Entry) -> Iterator[tuple[str, str]]:
    """Each text with its kind, the word's own first."""
    yield entry.word, MAIN
    yield from ((alias, ALIAS) for alias in entry.aliases)
    yield from ((plural, PLURAL) for plural in entry.plurals)


def insert(
    language: str,
    category: str,
    entries: Iterable[Entry],
    taken: set[str],
    *,
    curated: bool,
    status: str = Status.LISTED,
) -> list[int]:
    """Add to a list, leaving out each spelling whose key is in `taken`, which grows as it goes.

    Gives the ids of the new words.
    """
    alphabet, status = ALPHABETS[language], str(status)
    claimed = [(entry, free) for entry in entries if (free := _claim(language, entry, taken))]
    words, spellings = [], []
    pks = list(_new_word_ids(len(claimed)))
    for pk, (entry, free) in zip(pks, claimed, strict=True):
        key = free[0][0]
        its_own = entry.word, key, alphabet.initial_of_key(key), entry.rank, entry.source
        words.append((pk, language, category, *its_own, status, curated))
        for key, text, kind in free:
            spellings.append((pk, language, category, text, key, alphabet.plain(key), kind))
    _insert_rows(Word, WORD_COLUMNS, words)
    _insert_rows(Spelling, SPELLING_COLUMNS, spellings)
    return pks


def add_spellings(language: str, category: str, spellings: Iterable[tuple[int, str, str]]) -> None:
    """Each is the id of its word, its text and its kind."""
    alphabet, rows = ALPHABETS[language], []
    for pk, text, kind in spellings:
        key = alphabet.key(text)
        rows.append((pk, language, category, text, key, alphabet.plain(key), kind))
    _insert_rows(Spelling, SPELLING_COLUMNS, rows)


def _new_word_ids(count: int) -> Sequence[int]:
    """Taken in advance, since reading the new rows back costs seconds on a first start."""
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            sequence = "(SELECT pg_get_serial_sequence('wordlists_word', 'id')::regclass)"
            sql = f"SELECT array(SELECT nextval({sequence}) FROM generate_series(1, %s))"
            cursor.execute(sql, [count])
            return list(cursor.fetchone()[0])
        # Nobody else can take them: a transaction holds SQLite's one write lock.
        assert connection.in_atomic_block
        cursor.execute("SELECT max(seq) FROM sqlite_sequence WHERE name = 'wordlists_word'")
        first = (cursor.fetchone()[0] or 0) + 1
        return range(first, first + count)


def _claim(language: str, entry: Entry, taken: set[str]) -> list[Spelt]:
    """The entry's spellings that are still free, or none if its own is not."""
    free = []
    for text, kind in spellings_of(entry):
        key = ALPHABETS[language].key(text)
        if key not in taken:
            taken.add(key)
            free.append((key, text, kind))
        elif kind == MAIN:
            break
    return free


def _insert_rows(
    model: type[Model], columns: str, rows: Sequence[Sequence[str | int | None]]
) -> None:
    names = [connection.ops.quote_name(name) for name in columns.split()]
    target = f"{model._meta.db_table} ({', '.join(names)})"
    with connection.cursor() as cursor, connection.wrap_database_errors:
        if connection.vendor == "postgresql":
            with cursor.copy(f"COPY {target} FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
        else:
            places = f"({', '.join(['%s'] * len(names))})"
            for start in range(0, len(rows), ROWS_A_STATEMENT):
                some = rows[start : start + ROWS_A_STATEMENT]
                values = ", ".join([places] * len(some))
                cursor.execute(f"INSERT INTO {target} VALUES {values}", [*chain(*some)])
