"""The lexicons in the package: which words exist, and what kinds of thing they name.

`data/lexicons/<name>.marisa` is a trie of records, `key TAB marks [TAB spelling]`, that is mapped
into memory and never loaded. Words under a licence that must be kept apart are in
`<name>.<source>.marisa`, of the same lexicon.
"""

import codecs
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, lru_cache, reduce
from operator import or_
from pathlib import Path

import marisa_trie

from wordlists.categories.kinds import Kind
from wordlists.lists.shipped import DATA_DIR

LEXICONS_DIR = DATA_DIR / "lexicons"
WORLD = "world"
"""The lexicon of towns and people's names that the languages in Latin letters share."""
LOANS = "loans"
"""The lexicon of English words that other languages borrow, keyed by `sounds.sound`."""

_KINDS = list(Kind)
# A mark is one byte: a standing, this flag, or a kind's position after one of these two.
_REGIONAL, _SOME_SENSE, _PROVEN = 0x1F, 0x20, 0x60
_STANDING = 0x10
_RUN = b"\x01"
_SYLLABLE = re.compile("[가-힣]")

# One byte a letter, Russian and Korean too, makes the tries smaller and a slip one byte long.
_JAMO = [*range(0x1100, 0x1113), *range(0x1161, 0x1176), *range(0x11A8, 0x11C3)]
_LETTERS = "".join(map(chr, [*range(128), *range(0x430, 0x450), *_JAMO])) + "çğıöşüñ"
_CODE_PAGE = codecs.charmap_build(_LETTERS.ljust(256, "\ufffe"))


class Standing(IntEnum):
    UNKNOWN = 0
    SEEN = 1
    """Met in running text, where it may have been a typo."""
    WORD = 2
    FAMILIAR = 3


@dataclass(frozen=True, slots=True)
class Lexeme:
    standing: Standing = Standing.UNKNOWN
    kinds: frozenset[Kind] = frozenset()
    """Of all its senses."""
    proven: frozenset[Kind] = frozenset()
    """The categories that a player would read it as belonging to."""
    regional: bool = False
    spelling: str = ""
    """Kept for a proven word whose key does not tell it."""

    def __or__(self, other: "Lexeme") -> "Lexeme":
        return Lexeme(
            max(self.standing, other.standing),
            self.kinds | other.kinds,
            self.proven | other.proven,
            self.regional or other.regional,
            self.spelling or other.spelling,
        )


UNKNOWN = Lexeme()


class Lexicon:
    def __init__(self, paths: Iterable[Path]) -> None:
        self._tries = [marisa_trie.BinaryTrie().mmap(str(path)) for path in paths]

    def __bool__(self) -> bool:
        return bool(self._tries)

    def look_up(self, key: str) -> Lexeme:
        start = _packed(key) + b"\t"
        found = (record[len(start) :] for trie in self._tries for record in trie.keys(start))
        return reduce(or_, map(_lexeme, found), UNKNOWN)

    def neighbours(self, key: str) -> list[str]:
        """The keys that are one edit away and begin with the same letter."""
        word = _packed(key)
        found = {near for trie in self._tries for near in _neighbours(trie, word)}
        return sorted(map(_unpacked, found - {word}))

    def has_run(self, run: str) -> bool:
        """Whether several words hold these three letters in a row: see `runs`."""
        record = _RUN + _packed(run)
        return any(record in trie for trie in self._tries)


@cache
def lexicon(name: str) -> Lexicon:
    """Of a language, `WORLD` or `LOANS`. One without files knows no word."""
    return Lexicon(sorted(LEXICONS_DIR.glob(f"{name}.*")))


def letters(key: str) -> str:
    """A key with each Korean syllable taken apart into its jamo."""
    return unicodedata.normalize("NFD", key) if _SYLLABLE.search(key) else key


def runs(key: str) -> list[str]:
    """Every three letters in a row, counting the start and the end as letters."""
    marked = f"^{letters(key)}$"
    return [marked[at : at + 3] for at in range(len(marked) - 2)]


def write_lexicon(path: Path, lexemes: Mapping[str, Lexeme], usual_runs: Iterable[str]) -> None:
    records = [_packed(key) + b"\t" + _marks(lexeme) for key, lexeme in lexemes.items()]
    records += [_RUN + _packed(run) for run in usual_runs]
    path.parent.mkdir(parents=True, exist_ok=True)
    trie = marisa_trie.BinaryTrie(sorted(records), cache_size=marisa_trie.TINY_CACHE, num_tries=4)
    # A running server has the old file mapped, and would crash if it changed in place.
    path.unlink(missing_ok=True)
    trie.save(str(path))


def _packed(key: str) -> bytes:
    return codecs.charmap_encode(letters(key), "replace", _CODE_PAGE)[0]


def _unpacked(word: bytes) -> str:
    return unicodedata.normalize("NFC", "".join(_LETTERS[byte] for byte in word))


def _marks(lexeme: Lexeme) -> bytes:
    marks = [_STANDING + lexeme.standing, *[_REGIONAL] * lexeme.regional]
    marks += sorted(_SOME_SENSE + _KINDS.index(kind) for kind in lexeme.kinds - lexeme.proven)
    marks += sorted(_PROVEN + _KINDS.index(kind) for kind in lexeme.proven)
    return bytes(marks) + (f"\t{lexeme.spelling}".encode() if lexeme.spelling else b"")


@lru_cache(maxsize=512)
def _lexeme(record: bytes) -> Lexeme:
    marks, _, spelling = record.partition(b"\t")
    proven = frozenset(_KINDS[mark - _PROVEN] for mark in marks if mark >= _PROVEN)
    kinds = {_KINDS[mark - _SOME_SENSE] for mark in marks if _SOME_SENSE <= mark < _PROVEN}
    standing = Standing(marks[0] - _STANDING)
    return Lexeme(standing, proven | kinds, proven, _REGIONAL in marks, spelling.decode())


def _neighbours(trie: marisa_trie.BinaryTrie, word: bytes) -> Iterator[bytes]:
    for at in range(1, len(word) + 1):
        start, rest = word[:at], word[at:]
        if not any(trie.iterkeys(start)):
            return
        endings = [rest[1:], rest[1:2] + rest[:1] + rest[2:]]
        for letter in _alphabet_of(word[0]):
            endings += (letter + rest, letter + rest[1:])
        yield from (start + end for end in endings if trie.keys(start + end + b"\t"))


@cache
def _alphabet_of(letter: int) -> list[bytes]:
    script = unicodedata.name(_LETTERS[letter], "").partition(" ")[0]
    lower = (c for c in _LETTERS if c.isalpha() and not c.isupper())
    return [_packed(c) for c in lower if unicodedata.name(c).partition(" ")[0] == script]
