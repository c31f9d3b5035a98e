"""The model-written supplements: `inputs/<language>/kinds.txt` and `regional.txt`.

A line such as `[animal]` names the kind of the words after it. `[animal?]` is for those that
players would disagree about.
"""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from wordlists.builder.lexicons.senses import Found
from wordlists.categories.kinds import CATEGORY_KINDS, Kind
from wordlists.languages.lexicon import Lexeme, Standing

HEADING = re.compile(r"^\[([a-z-]+)(\??)\]$", re.MULTILINE)
COMMENT = re.compile(r"^#.*", re.MULTILINE)


def written_words(folder: Path) -> Iterator[Found]:
    yield from _read(folder / "kinds.txt", regional=False)
    yield from _read(folder / "regional.txt", regional=True)


def _read(path: Path, *, regional: bool) -> Iterator[Found]:
    text = unicodedata.normalize("NFC", path.read_text(encoding="utf-8")) if path.exists() else ""
    _, *parts = HEADING.split(COMMENT.sub("", text))
    for name, doubt, words in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        kinds = frozenset({Kind(name)})
        proven = frozenset() if doubt else kinds & CATEGORY_KINDS
        # A word that was written as no member of any category is as sure as a familiar one.
        standing = Standing.WORD if kinds <= CATEGORY_KINDS else Standing.FAMILIAR
        for word in filter(None, map(str.strip, re.split("[,\n]", words))):
            yield word, Lexeme(standing, kinds, proven, regional)
