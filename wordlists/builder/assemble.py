"""Merge written and sourced words into one list in which every key leads to one entry."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from wordlists.alphabets import Alphabet
from wordlists.builder.screen import Screen
from wordlists.builder.written import Spellings, Written
from wordlists.shipped import Entry

WRITTEN_SOURCE = "model"

Plurals = Callable[[str], Iterable[str]]


@dataclass(eq=False)
class Draft:
    word: str
    source: str
    aliases: list[str] = field(default_factory=list)
    plurals: list[str] = field(default_factory=list)


class Drafts:
    """A list in the making. The first to claim a key keeps it."""

    def __init__(self, alphabet: Alphabet, written: Written) -> None:
        self.all: list[Draft] = []
        self._owners: dict[str, Draft] = {}
        self._key = alphabet.key
        self._screen = Screen(alphabet, written)
        self._swaps = written.swaps

    def owner(self, spelling: str) -> Draft | None:
        return self._owners.get(self._key(spelling))

    def add(self, word: str, aliases: Iterable[str], source: str) -> None:
        spellings = [word, *aliases]
        spellings += [other for text in spellings for other in _swapped(text, self._swaps)]
        if draft := next(filter(None, map(self.owner, spellings)), None):
            self.add_aliases(draft, spellings)
        elif self._claim(draft := Draft(word, source), word):
            self.all.append(draft)
            self.add_aliases(draft, spellings)

    def add_aliases(self, draft: Draft, spellings: Iterable[str]) -> None:
        draft.aliases += [text for text in spellings if self._claim(draft, text)]

    def add_plurals(self, draft: Draft, plurals: Plurals) -> None:
        forms = (form for text in [draft.word, *draft.aliases] for form in plurals(text))
        draft.plurals += [form for form in forms if self._claim(draft, form)]

    def _claim(self, draft: Draft, spelling: str) -> bool:
        if self.owner(spelling) or not self._screen.allows(spelling):
            return False
        self._owners[self._key(spelling)] = draft
        return True


def assemble(
    alphabet: Alphabet,
    written: Written,
    sourced: Iterable[Entry],
    plurals: Plurals = lambda word: (),
) -> list[Entry]:
    drafts = Drafts(alphabet, written)
    _add_written(drafts, written)
    for entry in _without_plurals(list(sourced), drafts, plurals, alphabet):
        own_plurals = set(plurals(entry.word))
        drafts.add(entry.word, (a for a in entry.aliases if a not in own_plurals), entry.source)
    for draft in drafts.all:
        drafts.add_plurals(draft, plurals)
    ranked = dict.fromkeys(map(drafts.owner, written.everyday))
    ranks = {draft: rank for rank, draft in enumerate(ranked, start=1)}
    return [
        Entry(d.word, tuple(d.aliases), tuple(d.plurals), ranks.get(d), d.source)
        for d in sorted(drafts.all, key=lambda draft: alphabet.key(draft.word))
    ]


def _add_written(drafts: Drafts, written: Written) -> None:
    for word, *aliases in written.aliases:
        drafts.add(word, aliases, WRITTEN_SOURCE)
    for word in [*written.everyday, *written.additions]:
        drafts.add(word, (), WRITTEN_SOURCE)
    if refused := [word for word in written.everyday if drafts.owner(word) is None]:
        raise ValueError(f"Everyday words that are blocked or malformed: {', '.join(refused)}")


def _without_plurals(
    sourced: Sequence[Entry], drafts: Drafts, plurals: Plurals, alphabet: Alphabet
) -> Iterator[Entry]:
    """Keep a singular and its plural from being two entries, unless both were written."""
    words = [entry.word for entry in sourced]
    words += [text for draft in drafts.all for text in [draft.word, *draft.aliases]]
    plural_keys = {alphabet.key(form) for word in words for form in plurals(word)}
    for entry in sourced:
        owners = (drafts.owner(form) for form in plurals(entry.word))
        written_plural = next((d for d in owners if d and d.source == WRITTEN_SOURCE), None)
        if written_plural:  # WordNet has "jean" where people say "jeans".
            drafts.add_aliases(written_plural, [entry.word])
        elif alphabet.key(entry.word) not in plural_keys:
            yield entry


def _swapped(text: str, swaps: Iterable[Spellings]) -> Iterator[str]:
    for swap in swaps:
        for old in swap:
            if old in text:
                pattern = rf"(?<!\w){re.escape(old)}(?![\w'])"
                yield from (re.sub(pattern, new, text) for new in swap)
