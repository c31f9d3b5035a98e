"""What the rows of a file would change, and changing it. An import never takes anything away."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

import msgspec
from django.utils.translation import gettext as _

from wordlists.curating import bulk
from wordlists.curating.bulk import State
from wordlists.exchange.reading import Row
from wordlists.languages.alphabets import ALPHABETS
from wordlists.lists import loading
from wordlists.lists.shipped import kept_out
from wordlists.lists.storing import ALIAS, PLURAL
from wordlists.models import Status


def preview(rows: Sequence[Row]) -> None:
    """Give each row its effect and note."""
    for plan, batch in _batches(rows):
        plan.take(batch)


def apply(rows: Sequence[Row], name: str) -> None:
    """Each batch is whole and can be undone, so an interrupted import may simply run again."""
    digest = hashlib.sha256()
    for row in rows:
        digest.update(msgspec.json.encode(msgspec.structs.astuple(row)[1:-2]))
    for plan, batch in _batches(rows):
        with bulk.turn():
            plan.words.clear()  # A curator may have changed them since the last turn.
            bulk.store(plan.its_list, plan.take(batch), digest.hexdigest(), name)
    bulk.forget_imports_before(digest.hexdigest())


def summary(rows: Sequence[Row]) -> str:
    return _(
        "%(new)d new, %(changed)d changed, %(same)d already there, %(repeated)d repeated, "
        "%(left_out)d left out."
    ) % Counter(row.effect for row in rows)


def notes(rows: Sequence[Row]) -> Iterator[str]:
    left_out, other = _("Row %(row)d is left out: %(problem)s"), _("Row %(row)d: %(problem)s")
    for row in (row for row in rows if row.note):
        line = left_out if row.effect == "left_out" else other
        yield line % {"row": row.number, "problem": row.note}


def _batches(rows: Sequence[Row]) -> Iterator[tuple["ListPlan", list[Row]]]:
    lists = defaultdict(list)
    for row in (row for row in rows if row.effect != "left_out"):
        lists[row.language, row.category].append(row)
    for its_list, its_rows in lists.items():
        loading.require_each([its_list])
        plan = ListPlan(*its_list)
        for start in range(0, len(its_rows), bulk.BATCH):
            yield plan, its_rows[start : start + bulk.BATCH]


class ListPlan:
    def __init__(self, language: str, category: str) -> None:
        self.its_list, self._key = (language, category), ALPHABETS[language].key
        self.words: dict[str, State] = {}
        """By the key of each spelling, as the rows so far would leave them."""
        self._named: dict[str, Row] = {}
        self._in_parts: set[str] = set()

    def take(self, rows: Sequence[Row]) -> list[State]:
        """Gives the words that they add or change."""
        keys = {self._key(text) for row in rows for text in (row.word, *row.aliases, *row.plurals)}
        for key, stored in bulk.find(*self.its_list, keys).items():
            # A word that an earlier batch has changed may now be found by another spelling.
            self.words.setdefault(key, self.words.setdefault(self._key(stored.text), stored))
        self._in_parts = bulk.find_in_parts(*self.its_list, keys)
        return list({id(word): word for row in rows if (word := self._take(row))}.values())

    def _take(self, row: Row) -> State | None:
        key = self._key(row.word)
        is_new = key not in self.words
        if is_new and self._is_a_parts(row, key):
            row.effect = "same"
            return None
        word = self.words.setdefault(key, State(0, row.word, source=row.source))
        own_key = key if is_new else self._key(word.text)
        first, before = self._named.get(own_key), (word.rank, word.status, word.others)
        rank = word.rank if first and word.rank else row.rank or word.rank
        status, notes = row.status or word.status, []
        if key != own_key:
            note = _("“%(text)s” is a spelling of “%(word)s”, whose own row sets rank and status.")
            notes.append(note % {"text": row.word, "word": word.text})
        elif first and first.status and status != word.status:
            note = _("“%(word)s” has another status in row %(other)d.")
            notes.append(note % {"word": row.word, "other": first.number})
        if notes and (rank, status) != (word.rank, word.status):
            row.effect, row.note = "left_out", notes[0]
            return None
        if status != Status.LISTED and not row.status:
            notes.append(_("“%(word)s” stays %(status)s.") % {"word": word.text, "status": status})
        word.rank, word.status = rank, status
        self._named[own_key] = first if first and first.status else row
        row.note = " ".join([*notes, *self._add_spellings(word, row)])
        is_changed = is_new or before != (word.rank, word.status, word.others)
        row.effect = (
            "repeated" if first else "new" if is_new else "changed" if is_changed else "same"
        )
        return word if is_changed else None

    def _is_a_parts(self, row: Row, key: str) -> bool:
        """Whether the category has it from one of its parts, and the row says nothing more."""
        is_plain = not row.rank and row.status in ("", Status.LISTED)
        is_plain &= key not in kept_out(*self.its_list)
        keys = [key, *map(self._key, (*row.aliases, *row.plurals))]
        return is_plain and all(key in self._in_parts for key in keys)

    def _add_spellings(self, word: State, row: Row) -> Iterator[str]:
        """Gives a note for each that another word has."""
        for kind, texts in ((ALIAS, row.aliases), (PLURAL, row.plurals)):
            for text in texts:
                if (owner := self.words.get(key := self._key(text))) is None:
                    self.words[key], word.others = word, (*word.others, (text, kind))
                elif owner is not word:
                    note = _("“%(text)s” stays a spelling of “%(word)s”.")
                    yield note % {"text": text, "word": owner.text}
