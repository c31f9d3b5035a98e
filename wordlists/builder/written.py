"""The project's own input files: `inputs/<language>/` and a folder per category in it.

Items are separated by commas or line ends, the spellings of one item by `|`, and a line that
starts with `#` is a comment.
"""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

INPUTS_DIR = Path(__file__).parent / "inputs"

Spellings = tuple[str, ...]
"""A word, then its aliases."""


@dataclass(frozen=True)
class Written:
    everyday: Sequence[Spellings] = ()
    """Most familiar first."""
    additions: Sequence[Spellings] = ()
    swaps: Sequence[Spellings] = ()
    """Spellings that can replace each other in any entry, such as grey and gray."""
    plurals: Mapping[str, Spellings] = field(default_factory=dict)
    blocked: Sequence[str] = ()
    """Refused as a whole entry."""
    offensive: Sequence[str] = ()
    """Refused also as one word of a longer entry."""


def read_written(language_dir: Path, category: str) -> Written:
    folder = language_dir / category
    return Written(
        everyday=read_items(folder / "everyday.txt"),
        additions=read_items(folder / "aliases.txt") + read_items(folder / "additions.txt"),
        swaps=read_items(folder / "swaps.txt"),
        plurals={w: tuple(forms) for w, *forms in read_items(language_dir / "plurals.txt")},
        blocked=_read_words(language_dir / "blocked.txt") + _read_words(folder / "blocked.txt"),
        offensive=_read_words(language_dir / "offensive.txt"),
    )


def read_items(path: Path) -> list[Spellings]:
    text = unicodedata.normalize("NFC", path.read_text(encoding="utf-8")) if path.exists() else ""
    lines = (line for line in text.splitlines() if not line.lstrip().startswith("#"))
    items = (_spellings(item) for line in lines for item in line.split(","))
    return [item for item in items if item]


def _spellings(item: str) -> Spellings:
    return tuple(" ".join(text.split()) for text in item.split("|") if text.strip())


def _read_words(path: Path) -> list[str]:
    return [text for item in read_items(path) for text in item]
