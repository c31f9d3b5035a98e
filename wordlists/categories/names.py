"""What categories are called: to each reader, and by the hosts who type them."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache

import msgspec
from django.utils.translation import get_language

from wordlists.answers.reading import read
from wordlists.languages import ByLanguage, inflection
from wordlists.languages.alphabets import ENGLISH
from wordlists.lists.shipped import DATA_DIR

ANY_LANGUAGE = ""


class Wording(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    definition: str = ""
    also: tuple[str, ...] = ()
    """The other names that people type."""


class Names(msgspec.Struct, forbid_unknown_fields=True):
    """A language's `categories.toml`."""

    only_here: frozenset[str] = frozenset()
    """Names that mean something else in another language."""
    rewordings: list[tuple[str, str]] = []
    """Patterns and what replaces them, so that "kinds of bird" reads as "bird"."""
    themes: dict[str, str] = {}
    packs: dict[str, str] = {}
    categories: dict[str, Wording] = {}


def _read_names(language: str) -> Names:
    path = DATA_DIR / language / "categories.toml"
    text = path.read_text(encoding="utf-8") if path.exists() else ""
    return msgspec.convert(tomllib.loads(text), Names)


NAMES = ByLanguage(_read_names)
_curated: Mapping[tuple[str, str], Wording] = {}


def use_curators_names(wordings: Mapping[tuple[str, str], Wording]) -> None:
    """By slug and language. They are held here, since screens are drawn without the database."""
    global _curated
    _curated = wordings


@dataclass(frozen=True, slots=True)
class Title:
    """A category's name and definition, in the language of whoever reads them."""

    slug: str
    given: Wording | None = None
    """As a room holds it, if it is typed or a curator's."""

    @property
    def name(self) -> str:
        return self.wording(get_language()).name

    @property
    def definition(self) -> str:
        return self.wording(get_language()).definition

    def wording(self, language: str) -> Wording:
        slug = self.slug
        curated = _curated.get((slug, language)) or self.given or _curated.get((slug, ANY_LANGUAGE))
        shipped = (names.categories.get(slug) for names in _for_readers_of(language))
        return curated or next(filter(None, shipped), Wording(slug))

    def names(self, language: str) -> list[str]:
        """All that it is known by there."""
        wordings = [self.wording(language), NAMES[language].categories.get(self.slug)]
        return [name for each in filter(None, wordings) for name in (each.name, *each.also)]


def theme_name(theme: str) -> str:
    return next(n.themes[theme] for n in _for_readers_of(get_language()) if theme in n.themes)


def pack_name(pack: str) -> str:
    return next(n.packs[pack] for n in _for_readers_of(get_language()) if pack in n.packs)


def _for_readers_of(language: str) -> list[Names]:
    return [NAMES[each] for each in (language, ENGLISH.language) if each in NAMES]


def name_key(name: str) -> str:
    """Equal for names that differ only in case, accents, spacing or punctuation."""
    return ENGLISH.key(name) or name


def gist(name: str, language: str) -> str:
    """Equal also through articles, plurals and turns of phrase: "Kinds of birds" is Bird.

    A note is no decoration here: "Name (girls)" is another category than Name.
    """
    reading = read(language, name)
    if reading.note:
        return name_key(name)
    text = reading.bare.lower()
    for pattern, replacement in NAMES[language].rewordings:
        text = re.sub(pattern, replacement, text)
    reading = read(language, text)
    *first, last = reading.standard_words
    singular = (inflection.singular(language, word, is_alone=False) for word in first)
    return "".join([*singular, last]) or name


def library_called(name: str, language: str) -> str:
    """The slug of the library's category with this very name in any language, or ""."""
    return library_names(language).get(name_key(name), "")


def library_meant(name: str, language: str) -> str:
    """As `library_called`, but by the gist of the name."""
    for its_language in _nearest_first(language):
        slugs = _slugs_by_gist(its_language, its_language == language)
        if slug := slugs.get(gist(name, its_language)):
            return slug
    return ""


@cache
def library_names(language: str = ANY_LANGUAGE) -> Mapping[str, str]:
    """Each slug by the keys of its names: those that hold in a word language, or else all."""
    slugs: dict[str, str] = {}
    for its_language in _nearest_first(language):
        for name, slug in _names(its_language, language in (ANY_LANGUAGE, its_language)):
            slugs.setdefault(name_key(name), slug)
    return slugs


def _nearest_first(language: str) -> list[str]:
    return list(dict.fromkeys(filter(None, [language, *NAMES])))


@cache
def _slugs_by_gist(language: str, is_at_home: bool) -> Mapping[str, str]:
    return {gist(name, language): slug for name, slug in _names(language, is_at_home)}


def _names(language: str, is_at_home: bool) -> Iterator[tuple[str, str]]:
    names = NAMES[language]
    only_here = set() if is_at_home else set(map(name_key, names.only_here))
    for slug, wording in names.categories.items():
        its_names = (wording.name, *wording.also)
        yield from ((name, slug) for name in its_names if name_key(name) not in only_here)
