"""The word languages. Each is a folder of `data/` with a `language.toml`: see docs/languages.md."""

import tomllib
from typing import Any, TypeVar

import msgspec

from wordlists.lists.shipped import DATA_DIR

T = TypeVar("T")


def _read_files() -> dict[str, dict[str, Any]]:
    files = {
        path.parent.name: tomllib.loads(path.read_text(encoding="utf-8"))
        for path in sorted(DATA_DIR.glob("*/language.toml"))
    }
    return dict(sorted(files.items(), key=lambda item: item[1]["position"]))


FILES = _read_files()
"""By Django's code for the language, in the order that menus show."""


def section(name: str, shape: type[T]) -> dict[str, T]:
    """One table of every language's file. A field of a class of ours is made from its text."""
    tables = {}
    for language, file in FILES.items():
        try:
            tables[language] = msgspec.convert(
                file.get(name, {}), shape, str_keys=True, dec_hook=lambda kind, text: kind(text)
            )
        except msgspec.ValidationError as error:
            raise ValueError(f"{language}/language.toml, [{name}]: {error}") from None
    return tables
