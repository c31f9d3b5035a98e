"""The library's categories and packs, as `data/catalogue.toml` has them: see docs/categories.md."""

import tomllib
from enum import StrEnum, auto
from functools import cache
from itertools import chain
from typing import Annotated

import msgspec

from wordlists.categories.kinds import NAMING, Kind
from wordlists.lists.shipped import DATA_DIR, kept_out, lists_in


class Nature(StrEnum):
    """What can be said of an answer that the list lacks."""

    CLOSED = auto()
    KIND = auto()
    OPEN = auto()


class Form(StrEnum):
    """What its answers look like."""

    NAME = auto()
    NOUN = auto()
    PHRASE = auto()
    """Ordinary words that the builder makes no plurals of."""


class Category(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    nature: Nature
    difficulty: Annotated[int, msgspec.Meta(ge=1, le=3)]
    form: Form
    for_children: bool = True
    parts: tuple[str, ...] = ()
    only_parts: bool = False
    """It has no list of its own."""
    within: frozenset[Kind] = frozenset()
    """A word that the lexicon knows to be of none of these kinds does not belong."""
    unlike: tuple[str, ...] = ()
    """Nor does a word that these categories list, and this one does not."""
    sharp: bool = False
    """Its list has every member that is a familiar word."""

    @property
    def is_endless(self) -> bool:
        """Whether it is of names so many that almost any spelling is near one."""
        return self.form is Form.NAME and self.nature is not Nature.CLOSED

    @property
    def counts_every_spelling(self) -> bool:
        """Maria and Marya are two names, where "elefant" is no second animal."""
        return bool(self.within) and self.within <= NAMING


class Catalogue(msgspec.Struct, forbid_unknown_fields=True):
    themes: dict[str, dict[str, Category]]
    packs: dict[str, tuple[str, ...]]


_CATALOGUE = msgspec.convert(
    tomllib.loads((DATA_DIR / "catalogue.toml").read_text(encoding="utf-8")), Catalogue
)
THEMES = _CATALOGUE.themes
PACKS = _CATALOGUE.packs
CATEGORIES = {slug: category for theme in THEMES.values() for slug, category in theme.items()}


@cache
def lists_of(slug: str) -> tuple[str, ...]:
    """Where a category's words are: its own list first, then its parts and theirs."""
    parts = CATEGORIES[slug].parts if slug in CATEGORIES else ()
    return tuple(dict.fromkeys([slug, *chain(*map(lists_of, parts))]))


@cache
def wholes_between(slug: str, part: str) -> tuple[str, ...]:
    """Those through which a category has a part's words, itself first. Each may refuse one."""
    return tuple(whole for whole in lists_of(slug) if part in lists_of(whole)[1:])


def takes(language: str, slug: str, its_list: str, key: str) -> bool:
    """Whether a category has a spelling of one of its lists: Swiss is a cheese, but no food."""
    return its_list == slug or key not in kept_out(language, slug)


def everyday_lists_of(slug: str) -> tuple[str, ...]:
    """An everyday bird may be a rare animal, so ranks are lent only to a whole that has none."""
    category = CATEGORIES.get(slug)
    return (slug, *category.parts) if category and category.only_parts else (slug,)


def overlap(slug: str, other: str) -> bool:
    """Whether they share a list, as Animal and Bird do."""
    return not set(lists_of(slug)).isdisjoint(lists_of(other))


@cache
def shipped_in(language: str) -> frozenset[str]:
    """The categories that come with words in a language."""
    own = {slug for its_language, slug in lists_in() if its_language == language}
    return frozenset(slug for slug in CATEGORIES if own.intersection(everyday_lists_of(slug)))
