"""The word languages. Each is a folder of `data/` with a `language.toml`: see docs/languages.md."""

import tomllib
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

import msgspec

from wordlists.lists.shipped import DATA_DIR

T = TypeVar("T")

OTHER = "und"
"""Any language that the site has no words of. The code is the standard one for "undetermined"."""

_FILES: dict[str, dict[str, Any]] = {
    path.parent.name: tomllib.loads(path.read_text(encoding="utf-8"))
    for path in sorted(DATA_DIR.glob("*/language.toml"))
}


class ByLanguage(dict[str, T]):
    """A value for each language that has words, by Django's code, in the order that menus show.

    `OTHER` can be looked up too. Loops and `in` pass it over, since only a private room offers it.
    """

    def __init__(self, make: Callable[[str], T]) -> None:
        codes = sorted(_FILES.keys() - {OTHER}, key=lambda code: _FILES[code]["position"])
        super().__init__((code, make(code)) for code in codes)
        self._other = cache(lambda: make(OTHER))

    def __missing__(self, language: str) -> T:
        if language != OTHER:
            raise KeyError(language)
        return self._other()


FILES = ByLanguage(_FILES.__getitem__)


def section(name: str, shape: type[T]) -> ByLanguage[T]:
    """One table of every language's file. A field of a class of ours is made from its text."""

    def table(language: str) -> T:
        try:
            written = FILES[language].get(name, {})
            return msgspec.convert(
                written, shape, str_keys=True, dec_hook=lambda kind, text: kind(text)
            )
        except msgspec.ValidationError as error:
            raise ValueError(f"{language}/language.toml, [{name}]: {error}") from None

    return ByLanguage(table)
