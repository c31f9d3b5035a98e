"""Whether a name or an answer is too offensive to show to strangers."""

import re
from functools import cache

from wordlists.shipped import DATA_DIR


def is_offensive(text: str, language: str) -> bool:
    return not _words().isdisjoint(re.findall(r"\w+", text.lower()))


@cache
def _words() -> frozenset[str]:
    paths = (DATA_DIR / "offensive").glob("*.txt")
    return frozenset(word for path in paths for word in path.read_text(encoding="utf-8").split())
