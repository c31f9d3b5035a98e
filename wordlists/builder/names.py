"""Given names and surnames, from sets in many languages."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping

from wordlists.builder.foreign import recased
from wordlists.builder.output import COPYLEFT_SOURCES
from wordlists.languages.alphabets import Alphabet
from wordlists.lists.shipped import Entry

Sighting = tuple[str, str]
"""A name and its source, once for every set that has it."""


def own_names(sightings: Iterable[Sighting], feminine_endings: Mapping[str, str]) -> list[Entry]:
    masculine_endings = {feminine: masculine for masculine, feminine in feminine_endings.items()}

    def masculine(name: str) -> str:
        return next(iter(with_ending(name, masculine_endings)), name)

    return _most_attested(((masculine(n), source) for n, source in sightings if _is_name(n)), 1)


def foreign_names(sightings: Iterable[Sighting], least: int, alphabet: Alphabet) -> list[Entry]:
    # Those of two letters are mostly syllables and initials; the real ones are written by name.
    single = (s for s in sightings if len(s[0]) > 2 and " " not in s[0] and _is_name(s[0]))
    return _most_attested(((recased(name, alphabet), source) for name, source in single), least)


def with_ending(name: str, endings: Mapping[str, str]) -> list[str]:
    """The name in the other gender, if it has one of the endings after a real stem."""
    return [
        name.removesuffix(old) + new
        for old, new in endings.items()
        if name.endswith(old) and len(name) > len(old) + 1
    ]


def _most_attested(sightings: Iterable[Sighting], least: int) -> list[Entry]:
    """The commonest spelling comes first, so that Maria is shown and not Mária."""
    counts: Counter[str] = Counter()
    sources: dict[str, str] = {}
    for text, source in sorted(sightings, key=lambda sighting: sighting[1] in COPYLEFT_SOURCES):
        name = unicodedata.normalize("NFC", text)
        counts[name] += 1
        sources.setdefault(name, source)
    # Of equals, the accented one: sets strip accents far more often than they invent them.
    ordered = sorted(counts, key=lambda name: (-counts[name], name.isascii(), name))
    return [Entry(name, source=sources[name]) for name in ordered if counts[name] >= least]


def _is_name(name: str) -> bool:
    if not re.sub("[ '-]", "", name).isalpha() or name[1:].isupper():
        return False
    return not name[0].islower() and not name.split()[-1].islower()
