"""A list in the making, in which the first to claim a key keeps it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from wordlists.answers.reading import read
from wordlists.builder.sieve import Sieve
from wordlists.builder.written import Spellings, Written
from wordlists.languages.alphabets import Alphabet


@dataclass(eq=False, slots=True)
class Draft:
    word: str
    source: str
    aliases: list[str] = field(default_factory=list)
    plurals: list[str] = field(default_factory=list)


class Drafts:
    def __init__(self, alphabet: Alphabet, written: Written, joins_readings: bool = False) -> None:
        """Colour is color, and & is "and". But Angeles is another town than Los Angeles."""
        self._language, self._joins_readings = alphabet.language, joins_readings
        self._by_reading: dict[str, Draft] = {}
        self.all: list[Draft] = []
        self.sieve = Sieve(alphabet, written)
        self.key = self.sieve.key
        self._owners: dict[str, Draft] = {}
        self._swaps = written.swaps

    def owner(self, spelling: str) -> Draft | None:
        return self._owners.get(self.key(spelling))

    def add(self, word: str, aliases: Iterable[str], source: str) -> None:
        """Start an entry, or give more aliases to the one that is the same word."""
        spellings = [word, *aliases]
        spellings += [other for text in spellings for other in _swapped(text, self._swaps)]
        draft = self.owner(word) or self._headed_by(spellings) or self._reading_as(word)
        if draft := draft or self.start(word, source):
            self.add_aliases(draft, spellings)

    def start(self, word: str, source: str) -> Draft | None:
        if not self._claim(draft := Draft(word, source), word):
            return None
        self.all.append(draft)
        return draft

    def _reading_as(self, word: str) -> Draft | None:
        return self._by_reading.get(self._reading(word)) if self._joins_readings else None

    def _reading(self, spelling: str) -> str:
        """As a country's name is read, since the builder has its own rules for plurals."""
        return read(self._language, spelling, "country").key

    def add_aliases(self, draft: Draft, spellings: Iterable[str]) -> None:
        draft.aliases += [text for text in spellings if self._claim(draft, text)]

    def add_plurals(self, draft: Draft, forms: Iterable[str]) -> None:
        draft.plurals += [form for form in forms if self._claim(draft, form)]

    def _headed_by(self, spellings: Iterable[str]) -> Draft | None:
        # Sharing only an alias proves nothing: two countries are both "Congo" for short.
        owned = ((self.owner(text), self.key(text)) for text in spellings)
        return next((draft for draft, key in owned if draft and self.key(draft.word) == key), None)

    def _claim(self, draft: Draft, spelling: str) -> bool:
        if self.owner(spelling) or not self.sieve.allows(spelling):
            return False
        self._owners[self.key(spelling)] = draft
        if self._joins_readings:
            self._by_reading.setdefault(self._reading(spelling), draft)
        return True


def _swapped(text: str, swaps: Iterable[Spellings]) -> Iterator[str]:
    for swap in swaps:
        for old in swap:
            if old in text:
                pattern = rf"(?<!\w){re.escape(old)}(?![\w'])"
                yield from (re.sub(pattern, new, text) for new in swap)
