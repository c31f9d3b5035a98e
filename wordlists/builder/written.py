"""The project's own input files: `inputs/<language>/`, with a file for each list in `lists/`.

Items are separated by commas or line ends, the spellings of one item by `|`, and a line that
starts with `#` is a comment. In a list's file, a line such as `[everyday]` begins a section.
"""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

INPUTS_DIR = Path(__file__).parent / "inputs"
SECTION = re.compile(r"^\[(.*)\]$", re.MULTILINE)
SECTIONS = ("everyday", "more", "swaps", "blocked")

Spellings = tuple[str, ...]
"""A word, then its aliases."""


class InputError(ValueError):
    """An input file must be mended before its list can be built."""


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
    path = language_dir / "lists" / f"{category}.txt"
    before, *headed = SECTION.split(_text(path))
    sections: dict[str, list[Spellings]] = {name: [] for name in SECTIONS}
    if _items(before) or not set(headed[::2]) <= set(SECTIONS):
        raise InputError(f"{path}: every word must be under one of {', '.join(SECTIONS)}")
    for name, text in zip(headed[::2], headed[1::2], strict=True):
        sections[name] += _items(text)
    return Written(
        everyday=sections["everyday"],
        additions=sections["more"],
        swaps=sections["swaps"],
        plurals={w: tuple(forms) for w, *forms in read_items(language_dir / "plurals.txt")},
        blocked=[*chain(*read_items(language_dir / "blocked.txt"), *sections["blocked"])],
        offensive=[*chain(*read_items(language_dir / "offensive.txt"))],
    )


def read_items(path: Path) -> list[Spellings]:
    return _items(_text(path))


def _text(path: Path) -> str:
    return unicodedata.normalize("NFC", path.read_text(encoding="utf-8")) if path.exists() else ""


def _items(text: str) -> list[Spellings]:
    lines = (line for line in text.splitlines() if not line.lstrip().startswith("#"))
    items = (_spellings(item) for line in lines for item in line.split(","))
    return [item for item in items if item]


def _spellings(item: str) -> Spellings:
    return tuple(" ".join(text.split()) for text in item.split("|") if text.strip())
