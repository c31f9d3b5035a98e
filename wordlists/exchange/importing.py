"""What the rows of a file would change, and changing it. An import never takes anything away."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum, auto

from django.db import transaction
from django.utils.translation import gettext as _

from wordlists import curation, storing
from wordlists.alphabets import ALPHABETS
from wordlists.exchange.rows import Row
from wordlists.models import Spelling, Status, Word
from wordlists.shipped import Entry


class Effect(StrEnum):
    NEW = auto()
    CHANGED = auto()
    SAME = auto()
    REPEATED = auto()


@dataclass(frozen=True, slots=True)
class Outcome:
    row: Row
    effect: Effect
    note: str = ""


@dataclass(slots=True, eq=False)
class Target:
    """A word of the list, as the rows so far would leave it."""

    text: str
    pk: int | None = None
    rank: int | None = None
    status: str = Status.LISTED
    added: list[tuple[str, str]] = field(default_factory=list)
    """New spellings, each with its kind."""
    is_named: bool = False

    def as_entry(self) -> Entry:
        aliases, plurals = self._spelt(storing.ALIAS), self._spelt(storing.PLURAL)
        return Entry(self.text, aliases, plurals, self.rank, curation.BY_IMPORT)

    def _spelt(self, kind: str) -> tuple[str, ...]:
        return tuple(text for text, its_kind in self.added if its_kind == kind)


class ListPlan:
    def __init__(self, language: str, category: str) -> None:
        self._language, self._category = language, category
        self._list = {"language": language, "category": category}
        self._alphabet = ALPHABETS[language]
        words = Word.objects.filter(**self._list).values_list("text", "pk", "rank", "status")
        targets = {word[1]: Target(*word) for word in words}
        spellings = Spelling.objects.filter(**self._list).values_list("key", "word")
        self._owners = {key: targets[pk] for key, pk in spellings if pk in targets}
        self._touched: dict[Target, None] = {}

    def take(self, row: Row) -> Outcome:
        key = self._alphabet.key(row.entry.word)
        target = self._owners.get(key) or self._owners.setdefault(key, Target(row.entry.word))
        before, is_repeated = (target.rank, target.status, len(target.added)), target.is_named
        if row.entry.rank and not (is_repeated and target.rank):
            target.rank = row.entry.rank
        target.status, target.is_named = row.status or target.status, True
        notes = list(self._add_spellings(target, row.entry))
        if target.status != Status.LISTED and not row.status:
            notes.append(
                _("“%(word)s” stays %(status)s.") % {"word": target.text, "status": target.status}
            )
        effect = Effect.SAME
        if target.pk is None or before != (target.rank, target.status, len(target.added)):
            self._touched[target] = None
            effect = Effect.CHANGED if target.pk else Effect.NEW
        return Outcome(row, Effect.REPEATED if is_repeated else effect, " ".join(notes))

    def _add_spellings(self, target: Target, entry: Entry) -> Iterator[str]:
        """Gives a note for each that another word has."""
        _own, *others = storing.spellings_of(entry)
        for text, kind in others:
            key = self._alphabet.key(text)
            if key not in self._owners:
                self._owners[key] = target
                target.added.append((text, kind))
            elif (owner := self._owners[key]) is not target:
                note = _("“%(text)s” stays a spelling of “%(word)s”.")
                yield note % {"text": text, "word": owner.text}

    def apply(self) -> None:
        new: dict[str, list[Entry]] = defaultdict(list)
        for target in self._touched:
            if target.pk is None:
                new[target.status].append(target.as_entry())
        for status, entries in new.items():
            storing.insert(
                self._language, self._category, entries, set(), curated=True, status=status
            )
        self._update({target.pk: target for target in self._touched if target.pk})

    def _update(self, targets: dict[int, Target]) -> None:
        words = [Word(pk, rank=t.rank, status=t.status, curated=True) for pk, t in targets.items()]
        Word.objects.bulk_update(words, ["rank", "status", "curated"], batch_size=100)
        spellings = (
            Spelling(
                word_id=pk,
                text=text,
                key=key,
                plain=self._alphabet.plain(key),
                kind=kind,
                **self._list,
            )
            for pk, target in targets.items()
            for text, kind in target.added
            for key in [self._alphabet.key(text)]
        )
        Spelling.objects.bulk_create(spellings, batch_size=1000)


class Plan:
    """Making one changes nothing."""

    def __init__(self, rows: Iterable[Row]) -> None:
        self._lists: dict[tuple[str, str], ListPlan] = {}
        self.outcomes = [self._list_of(row).take(row) for row in rows]

    def _list_of(self, row: Row) -> ListPlan:
        if (its_list := (row.language, row.category)) not in self._lists:
            self._lists[its_list] = ListPlan(*its_list)
        return self._lists[its_list]

    @property
    def summary(self) -> str:
        counts = Counter(str(outcome.effect) for outcome in self.outcomes)
        return (
            _("%(new)d new, %(changed)d changed, %(same)d already there, %(repeated)d repeated.")
            % counts
        )

    @transaction.atomic
    def apply(self) -> None:
        for plan in self._lists.values():
            plan.apply()
