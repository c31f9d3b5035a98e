"""The project's own input files: `inputs/<language>/` and a folder per category in it.

Items are separated by commas or line ends, the spellings of one item by `|`, and a line that
starts with `#` is a comment.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

INPUTS_DIR = Path(__file__).parent / "inputs"

Spellings = tuple[str, ...]


@dataclass(frozen=True)
class Written:
    everyday: Sequence[str] = ()
    """Most familiar first."""
    additions: Sequence[str] = ()
    aliases: Sequence[Spellings] = ()
    """A word, then its aliases."""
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
        additions=read_items(folder / "additions.txt"),
        aliases=_read_spellings(folder / "aliases.txt"),
        swaps=_read_spellings(folder / "swaps.txt"),
        plurals={w: tuple(forms) for w, *forms in _read_spellings(language_dir / "plurals.txt")},
        blocked=read_items(language_dir / "blocked.txt") + read_items(folder / "blocked.txt"),
        offensive=read_items(language_dir / "offensive.txt"),
    )


def read_items(path: Path) -> list[str]:
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    items = (item for line in lines if not line.startswith("#") for item in line.split(","))
    return [item.strip() for item in items if item.strip()]


def _read_spellings(path: Path) -> list[Spellings]:
    return [tuple(item.split("|")) for item in read_items(path)]
