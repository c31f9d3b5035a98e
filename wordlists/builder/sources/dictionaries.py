"""Debian's spelling lists."""

from functools import cache
from pathlib import Path

AMERICAN, BRITISH = "american-english-huge", "british-english-huge"
PACKAGES = {
    AMERICAN: "wamerican-huge",
    BRITISH: "wbritish-huge",
    "french": "wfrench",
    "spanish": "wspanish",
    "ngerman": "wngerman",
    "brazilian": "wbrazilian",
}


@cache
def common_words(folder: Path, name: str) -> dict[str, None]:
    """In the file's order, without names and possessives."""
    words = (folder / name).read_text(encoding="utf-8").split()
    # German nouns have a capital too.
    is_common = (lambda word: not word.isupper()) if name == "ngerman" else str.islower
    return dict.fromkeys(word for word in words if "'" not in word and is_common(word))
