"""Debian's spelling lists."""

from functools import cache
from pathlib import Path

AMERICAN, BRITISH = "american-english-huge", "british-english-huge"
PACKAGES = {
    AMERICAN: "wamerican-huge",
    BRITISH: "wbritish-huge",
    "french": "wfrench",
    "spanish": "wspanish",
}


@cache
def common_words(folder: Path, name: str) -> dict[str, None]:
    """In the file's order, without names and possessives."""
    words = (folder / name).read_text(encoding="utf-8").split()
    return dict.fromkeys(word for word in words if "'" not in word and word.islower())
