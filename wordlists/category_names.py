"""What the built-in categories are called, so that a typed one can use its list."""

from functools import cache

import msgspec

from wordlists.alphabets import ENGLISH
from wordlists.languages import section


class Names(msgspec.Struct, forbid_unknown_fields=True):
    of: dict[str, list[str]] = {}
    """By slug."""
    only_here: list[str] = []
    """Those that mean something else in another language."""


NAMES = section("category_names", Names)


def name_key(name: str) -> str:
    """Equal for names that differ only in case, accents, spacing or punctuation."""
    return ENGLISH.key(name) or name


def built_in_called(name: str, language: str) -> str:
    """The slug of the built-in category with this name in any language, or ""."""
    return built_in_names(language).get(name_key(name), "")


@cache
def built_in_names(language: str = "") -> dict[str, str]:
    """Each slug by the keys of its names: those that hold in a word language, or else all."""
    return {
        name_key(name): slug
        for own_language, names in NAMES.items()
        for slug, its_names in names.of.items()
        for name in its_names
        if language in ("", own_language) or name not in names.only_here
    }
