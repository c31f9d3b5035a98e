"""The word list files in the package: `data/<language>/<category>.tsv`.

Rows under a licence that must be kept apart are in `<category>.<source>.tsv`, of the same list.
`<category>.kept-out.txt` has the keys that a category does not take from its parts.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

DATA_DIR = Path(__file__).parents[1] / "data"
HEADER = "word\taliases\tplurals\trank\tsource"
KEPT_OUT = "{}.kept-out.txt"


@dataclass(frozen=True, slots=True)
class Entry:
    word: str
    aliases: tuple[str, ...] = ()
    plurals: tuple[str, ...] = ()
    rank: int | None = None
    """Place among the everyday words, 1 being the most familiar. None: accepted, never played."""
    source: str = ""


def lists_in(folder: Path = DATA_DIR) -> dict[tuple[str, str], list[Path]]:
    """The files of each language and category."""
    lists: dict[tuple[str, str], list[Path]] = {}
    for path in sorted(folder.glob("*/*.tsv")):
        lists.setdefault((path.parent.name, path.name.partition(".")[0]), []).append(path)
    return lists


def main_lists(language: str) -> dict[str, Path]:
    """By category, the file that is always there. One under another licence may be deleted."""
    paths = sorted((DATA_DIR / language).glob("*.tsv"))
    return {path.stem: path for path in paths if "." not in path.stem}


@cache
def kept_out(language: str, category: str) -> frozenset[str]:
    path = DATA_DIR / language / KEPT_OUT.format(category)
    return frozenset(path.read_text(encoding="utf-8").split() if path.exists() else ())


def read_entries(path: Path) -> Iterator[Entry]:
    with path.open(encoding="utf-8") as lines:
        next(lines)
        for line in lines:
            word, aliases, plurals, rank, source = line.rstrip("\n").split("\t")
            yield Entry(word, _split(aliases), _split(plurals), int(rank) if rank else None, source)


def write_entries(path: Path, entries: Iterable[Entry]) -> None:
    rows = (
        "\t".join([e.word, "|".join(e.aliases), "|".join(e.plurals), str(e.rank or ""), e.source])
        for e in entries
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join([HEADER, *rows, ""]), encoding="utf-8", newline="\n")


def _split(cell: str) -> tuple[str, ...]:
    return tuple(cell.split("|")) if cell else ()
