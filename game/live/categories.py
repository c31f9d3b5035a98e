"""From what a host typed or tapped to the categories of a sheet."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.rules.options import Category, Options, OwnCategory
from wordlists import models, packs
from wordlists.categories import CATEGORIES
from wordlists.category_names import built_in_called, built_in_meant, name_key, reading_key


def curated() -> list[OwnCategory]:
    rows = models.Category.objects.exclude(slug__in=CATEGORIES).order_by("name")
    return [OwnCategory(row.name, row.definition, row.slug) for row in rows]


def called(
    names: Iterable[str], language: str, held: Sequence[Category] = ()
) -> tuple[Category, ...]:
    """A name that is really a list's gives that list, and one that is `held` gives that again.

    A tap sends the exact slug, which comes first, since slugs cannot be changed to tell them apart.
    """
    own = [*curated(), *(category for category in held if isinstance(category, OwnCategory))]
    tapped = {c.slug: c for c in own if c.slug}
    spelt_like_slug = {name_key(slug): c for slug, c in tapped.items()}
    by_reading = {reading_key(c.name, language): c for c in tapped.values()}
    known: dict[str, Category] = {name_key(c.name): c for c in own}
    known |= {name_key(slug): slug for slug in CATEGORIES}

    def typed(name: str) -> Category:
        listed = built_in_called(name, language) or spelt_like_slug.get(name_key(name))
        listed = listed or by_reading.get(reading_key(name, language))
        listed = listed or built_in_meant(name, language)
        return known.setdefault(name_key(name), listed or OwnCategory(name))

    return tuple(tapped.get(name) or typed(name) for name in names)


def in_language(options: Options, language: str) -> Options:
    """The packs' categories follow the word language."""
    if language == options.language:
        return options

    def translated(category: Category) -> Category:
        if isinstance(category, str) or category.slug:
            return category
        other = OwnCategory(packs.translated(category.name, options.language, language))
        return category if other in options.categories else other

    categories = tuple(map(translated, options.categories))
    return replace(options, language=language, categories=categories)
