"""Given names in Latin letters, from lists in many languages."""

import unicodedata
from collections import Counter
from collections.abc import Iterable

from wordlists.shipped import Entry


def name_entries(sightings: Iterable[tuple[str, str]]) -> list[Entry]:
    """The most attested spelling comes first, so that Maria is shown and not Mária."""
    counts: Counter[str] = Counter()
    sources: dict[str, str] = {}
    for text, source in sightings:
        name = unicodedata.normalize("NFC", text.strip())
        if _is_single_name(name):
            counts[name] += 1
            sources.setdefault(name, source)
    ordered = sorted(counts, key=lambda name: (-counts[name], name))
    return [Entry(name, source=sources[name]) for name in ordered]


def _is_single_name(name: str) -> bool:
    # Those of two letters are mostly syllables and initials; the real ones are written by name.
    return (
        len(name) > 2
        and name.replace("-", "").isalpha()
        and name[0].isupper()
        and name[1:] != name[1:].upper()
    )
