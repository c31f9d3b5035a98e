"""The files of one list."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from wordlists.lists.shipped import KEPT_OUT, Entry, write_entries

# Their rows go in files of their own, which can be deleted to be free of the licence.
COPYLEFT_SOURCES = frozenset({"kenet", "namdict", "wbrazilian", "wfrench", "wngerman"})


def write_list(folder: Path, category: str, entries: Iterable[Entry]) -> None:
    files: dict[str, list[Entry]] = defaultdict(list, {f"{category}.tsv": []})
    for entry in entries:
        own_file = f".{entry.source}" if entry.source in COPYLEFT_SOURCES else ""
        files[f"{category}{own_file}.tsv"].append(entry)
    for path in folder.glob(f"{category}.*.tsv"):
        if path.name not in files:
            path.unlink()
    for name, rows in files.items():
        write_entries(folder / name, rows)


def write_kept_out(folder: Path, category: str, keys: Sequence[str]) -> None:
    path = folder / KEPT_OUT.format(category)
    path.unlink(missing_ok=True)
    if keys:
        path.write_text("".join(f"{key}\n" for key in keys), encoding="utf-8", newline="\n")
