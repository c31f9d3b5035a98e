"""Whether a name or an answer is too offensive to show to strangers.

`data/<language>/offensive.txt` holds entries, separated by commas or lines, under four headings:
`[offensive everywhere]`, `[offensive here]`, `[harmless everywhere]` and `[harmless here]`.
"Here" is that file's language, and "everywhere" is every language. `#` begins a comment.

    word        a whole word
    stem*       any letters may follow; with `*stem`, they may come before
    two words   with or without the space
    (a|b|)c     ac, bc and c

A harmless entry excuses only the letters that it spells out, so nothing can hide behind one.
Accents are ignored, except that an entry with a letter of its own (ç, ñ, й) needs that very letter.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import groupby

from wordlists.alphabets import ALPHABETS, ENGLISH
from wordlists.disguises import fold, readings
from wordlists.shipped import DATA_DIR

HEADINGS = ("offensive everywhere", "offensive here", "harmless everywhere", "harmless here")
# Below this, a doubled letter makes another word too often: pute and putte, shite and Shiite.
LONG_ENOUGH_TO_DOUBLE = 6

_PLAIN = {c: twin for alphabet in ALPHABETS.values() for c, twin in alphabet.plain_twins.items()}
_VOWELS = "aeiouаеиоуя"
_CHOICE = re.compile(r"\(([^()]*)\)")


def is_offensive(text: str, language: str) -> bool:
    """A language without a list gets the entries that count everywhere."""
    harmless, offensive = _patterns(language)
    # "_" counts as a letter, so what is left of an excused word does not become a word itself.
    marked = {harmless.sub("_", reading) for reading in readings(text, language)}
    plain = {reading.translate(_PLAIN) for reading in marked} - marked
    return any(map(offensive.search, marked | {harmless.sub("_", reading) for reading in plain}))


@cache
def _patterns(language: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    return (
        _compile(_entries("harmless", language), _exactly),
        _compile(_entries("offensive", language), _stretchable),
    )


def _entries(kind: str, language: str) -> Iterator[str]:
    for source in ALPHABETS:
        yield from read_list(source)[f"{kind} everywhere"]
        if source == language:
            yield from read_list(source)[f"{kind} here"]


@cache
def read_list(language: str) -> dict[str, list[str]]:
    """The entries under each heading, with their choices written out."""
    sections: dict[str, list[str]] = {heading: [] for heading in HEADINGS}
    heading, path = "", DATA_DIR / language / "offensive.txt"
    for line in path.read_text(encoding="utf-8").splitlines() if path.exists() else ():
        if line.startswith("["):
            heading = line.strip("[] ")
            continue
        entries = unicodedata.normalize("NFKC", line.partition("#")[0]).split(",")
        for entry in filter(None, map(str.strip, entries)):
            sections[heading] += _written_out(fold(entry, ENGLISH.language))
    return sections


def _written_out(entry: str) -> list[str]:
    choice = _CHOICE.search(entry)
    if choice is None:
        return [" ".join(entry.split())]
    start, end = entry[: choice.start()], entry[choice.end() :]
    return [full for part in choice[1].split("|") for full in _written_out(start + part + end)]


def _compile(entries: Iterable[str], spell: Callable[[str], Iterable[str]]) -> re.Pattern[str]:
    branches = {
        (*[r"\b"] * (entry[0] != "*"), *spell(entry), *[r"\b"] * (entry[-1] != "*"))
        for entry in entries
    }
    return re.compile(_tree(sorted(branches, reverse=True)))


def _tree(branches: list[tuple[str, ...]]) -> str:
    """Sorted branches share their beginnings, so a search does not try each entry in turn."""
    choices = [
        start[0] + _tree([branch[1:] for branch in group]) if start else ""
        for start, group in groupby(branches, key=lambda branch: branch[:1])
    ]
    return choices[0] if len(choices) == 1 else f"(?:{'|'.join(choices)})"


def _exactly(entry: str) -> Iterator[str]:
    return (" ?" if c == " " else re.escape(c) for c in entry.strip("*"))


def _stretchable(entry: str) -> Iterator[str]:
    """Letters may be repeated, never dropped: Niger passes. A star may stand for a vowel."""
    letters = entry.strip("*")
    may_double = entry[0] == "*" or len(letters) >= LONG_ENOUGH_TO_DOUBLE
    for at, (character, run) in enumerate(groupby(letters)):
        letter, count = re.escape(character), len(list(run))
        first = f"[{letter}*]" if at and character in _VOWELS else letter
        # Possessive, so that a long run is never tried at every length.
        more = f"{letter}{{{count - 1},}}+" if may_double or count > 1 else f"(?:{letter}{{2,}}+)?"
        yield " ?" if character == " " else first + more
