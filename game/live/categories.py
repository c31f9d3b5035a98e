"""From what a host typed or tapped to the categories of a sheet."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.rules.options import Category, OwnCategory
from wordlists import models, packs
from wordlists.categories import CATEGORIES
from wordlists.category_names import built_in_called, name_key


def curated() -> list[OwnCategory]:
    rows = models.Category.objects.exclude(slug__in=CATEGORIES).order_by("name")
    return [OwnCategory(row.name, row.definition, row.slug) for row in rows]


def called(names: Iterable[str], held: Sequence[Category] = ()) -> tuple[Category, ...]:
    """A name that is really a list's gives that list, and one that is `held` gives that again."""
    own = [*curated(), *(category for category in held if isinstance(category, OwnCategory))]
    known: dict[str, Category] = {name_key(c.slug): c for c in own if c.slug}
    known |= {name_key(c.name): c for c in own}
    known |= {name_key(slug): slug for slug in CATEGORIES}
    found: list[Category] = []
    for name in names:
        key = name_key(name)
        found.append(
            known.get(key) or built_in_called(name) or known.setdefault(key, OwnCategory(name))
        )
    return tuple(found)


def in_language(categories: Sequence[Category], language: str) -> tuple[Category, ...]:
    """The packs' categories follow the word language."""
    translated = (
        c if isinstance(c, str) or c.slug else replace(c, name=packs.translated(c.name, language))
        for c in categories
    )
    return tuple(dict.fromkeys(translated))
