"""What the built-in categories are called, so that a typed one can use its list."""

from collections.abc import Mapping
from functools import cache

import msgspec

from wordlists.alphabets import ENGLISH
from wordlists.languages import section
from wordlists.reading import read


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


def built_in_meant(name: str, language: str) -> str:
    """As `built_in_called`, but through an article, a plural or an apostrophe: les métiers."""
    for its_language in dict.fromkeys([language, *NAMES]):
        slugs = _slugs_by_reading(its_language, its_language == language)
        if slug := slugs.get(reading_key(name, its_language)):
            return slug
    return ""


def reading_key(name: str, language: str) -> str:
    """A note is no decoration here: "Name (girls)" is another category than Name."""
    reading = read(language, name)
    return name_key(name) if reading.note else reading.key or name


@cache
def _slugs_by_reading(language: str, is_word_language: bool) -> Mapping[str, str]:
    names = NAMES[language]
    return {
        reading_key(name, language): slug
        for slug, its_names in names.of.items()
        for name in its_names
        if is_word_language or name not in names.only_here
    }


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
