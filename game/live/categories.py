"""The categories of a sheet, from what a host typed, tapped or saved as a set-up."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random

import msgspec

from game.models import SetUp
from game.rules.options import WHOLE_LIBRARY, Category, Options, OwnCategory
from game.rules.refusal import Reason, Refusal, require
from game.rules.rule_sets import CATEGORY_COUNTS
from game.rules.seat import PlayerId
from wordlists import models
from wordlists.categories import library
from wordlists.categories.catalogue import CATEGORIES, THEMES, overlap
from wordlists.categories.names import Title, gist, library_called, library_meant, name_key

PACK_SIZE = 6
HARDEST_SURPRISE = 2


class Offer:
    """The categories that a room can have in one word language."""

    def __init__(self, language: str) -> None:
        self._language = language
        self.slugs = library.offered(language)
        own = models.Category.objects.exclude(pk__in=CATEGORIES)
        self._own = {row.slug: OwnCategory(row.name, row.definition, row.slug) for row in own}
        self._curated_names = [
            (name, slug)
            for (slug, _language), wording in library.refresh_names().items()
            for name in (wording.name, *wording.also)
        ]

    def with_slug(self, slug: str) -> Category | None:
        return self._own.get(slug) or (slug if slug in self.slugs else None)

    def called(self, name: str) -> Category:
        """Find by slug, which a tap sends, or by name. Slugs win, as they cannot be renamed."""
        if name in CATEGORIES or name in self._own:
            return self.with_slug(name) or self._as_typed(name)
        return self.with_slug(self._slug_for(name)) or OwnCategory(name)

    def again(self, category: Category) -> Category:
        """Look up again a category chosen in another language, or before the lists changed."""
        if isinstance(category, str):
            return self.called(category)
        slug = category.slug if self.with_slug(category.slug) else self._slug_for(category.name)
        # A category with a definition but no slug can only be a library one, made by `_as_typed`.
        is_borrowed = slug in CATEGORIES and category.definition and not category.slug
        return (
            self.called(slug) if is_borrowed else self.with_slug(slug) or replace(category, slug="")
        )

    def _slug_for(self, name: str) -> str:
        language, curated = self._language, self._curated_names
        key = name_key(name)
        return (
            {name_key(text): slug for text, slug in curated}.get(key)
            or library_called(name, language)
            or {name_key(slug): slug for slug in self._own}.get(key)
            or {gist(text, language): slug for text, slug in curated}.get(gist(name, language))
            or library_meant(name, language)
        )

    def _as_typed(self, slug: str) -> OwnCategory:
        wording = Title(slug).wording(self._language)
        return OwnCategory(wording.name, wording.definition)


def called(
    names: Iterable[str], language: str, held: Sequence[Category] = ()
) -> tuple[Category, ...]:
    """Each name's category: the one already on the sheet (`held`), a list's, or a typed one."""
    offer = Offer(language)
    own = [category for category in held if isinstance(category, OwnCategory)]
    exact = {category.slug or category.name: category for category in own}
    typed = {name_key(category.name): category for category in own}

    def category_for(name: str) -> Category:
        category = exact.get(name) or offer.called(name)
        if isinstance(category, str) or category.slug:
            return exact.get(category if isinstance(category, str) else category.slug, category)
        return typed.setdefault(name_key(category.name), category)

    return tuple(map(category_for, names))


def in_language(options: Options, language: str) -> Options:
    """Switch the word language. A category with no list in it stays on the sheet as a typed one."""
    offer, categories = Offer(language), list(options.categories)
    for column, category in enumerate(options.categories):
        others = replace(options, categories=(*categories[:column], *categories[column + 1 :]))
        found = offer.again(category)
        slug = found if isinstance(found, str) else found.slug
        if not (slug in others.lists if slug else found in others.categories):
            categories[column] = found
    return replace(options, language=language, categories=tuple(categories))


def sheets_of_packs(language: str) -> dict[str, library.Pack]:
    """What each pack fills a sheet with, if it has enough for one."""
    return {
        pack: its
        if pack == library.OWN_GAME
        else library.Pack(its.name, its.categories[:PACK_SIZE])
        for pack, its in library.packs(language).items()
        if len(its.categories) >= CATEGORY_COUNTS[0]
    }


def to_draw_from(options: Options) -> list[str]:
    if options.fresh == WHOLE_LIBRARY:
        offered = (slug for slug in library.offered(options.language) if slug in CATEGORIES)
        return [s for s in offered if CATEGORIES[s].for_children or not options.family_filter]
    return list(library.packs(options.language).get(options.fresh, library.Pack()).categories)


def surprise(options: Options, rng: Random) -> tuple[Category, ...]:
    """A sheet that any table can play: nothing hard or grown-up, and no two of a theme."""
    offered = set(library.offered(options.language)) - set(options.lists)
    chosen: list[str] = []
    for theme in rng.sample(list(THEMES.values()), len(THEMES)):
        fit = [
            slug
            for slug, category in theme.items()
            if slug in offered and category.for_children and category.difficulty <= HARDEST_SURPRISE
            if not any(overlap(slug, other) for other in chosen)
        ]
        chosen += rng.sample(fit, min(1, len(fit)))
    return tuple(chosen[:PACK_SIZE])


def save_set_up(player: PlayerId, name: str, options: Options) -> None:
    """It replaces any of the same name."""
    others = SetUp.objects.filter(player=player).exclude(name=name)
    require(others.count() < SetUp.MOST, Reason.TOO_MANY_SET_UPS)
    SetUp.objects.update_or_create(
        player_id=player, name=name, defaults={"options": msgspec.to_builtins(options)}
    )


def load_set_up(player: PlayerId, set_up: int) -> Options:
    found = SetUp.objects.filter(player=player, pk=set_up).first()
    if found is None:
        raise Refusal(Reason.NO_SUCH_SET_UP)
    options = found.read_options()
    return in_language(options, options.language)
