"""How the words of a language are shaped, which tells them from letters typed at random.

`data/lexicons/shapes.<language>.marisa` maps each run of up to three letters to how surprising its
last one is. It also holds the real words that are shaped like none, such as BMW and Ypres.
"""

from functools import cache
from pathlib import Path

import marisa_trie

from wordlists.languages.lexicon import LEXICONS_DIR, runs

# What a run adds to its surprise for each letter of context that it was never seen with.
BACKING_OFF = 12
NEVER_SEEN = 120
LONGEST_WITH_OWN_LIMIT = 8
EXCUSED, EXCUSED_NAME, LIMIT = "=", "@", "#"


class Shapes:
    def __init__(self, path: Path) -> None:
        """A language without the file finds every word well shaped."""
        self._trie = marisa_trie.BytesTrie()
        if path.exists():
            self._trie.mmap(str(path))

    def is_odd(self, key: str) -> bool:
        """More surprising than nearly all words are, and than all but a few random strings."""
        limit = self._trie.get(f"{LIMIT}{min(len(key), LONGEST_WITH_OWN_LIMIT)}")
        return bool(limit) and self.surprise(key) > float(limit[0])

    def excuses(self, key: str, among: str = "") -> bool:
        """A short name passes only `among` names of its category's nature: KFC is no river."""
        return EXCUSED + key in self._trie or f"{EXCUSED_NAME}{among} {key}" in self._trie

    def surprise(self, key: str) -> float:
        """For each letter, in eighths of a bit."""
        its_runs = runs(key)
        opening = its_runs[0][:2]
        return sum(map(self._surprise_of_run, [opening, *its_runs])) / (len(its_runs) + 1)

    def _surprise_of_run(self, run: str) -> int:
        for lost in range(len(run)):
            if found := self._trie.get(run[lost:]):
                return int(found[0][0]) + lost * BACKING_OFF
        return NEVER_SEEN


def shapes_path(language: str, folder: Path = LEXICONS_DIR) -> Path:
    return folder / f"shapes.{language}.marisa"


@cache
def shapes(language: str) -> Shapes:
    return Shapes(shapes_path(language))
