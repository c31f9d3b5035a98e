"""The categories of this site: the library's, with what its curators have added and renamed."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import msgspec
from django.db.models import Exists, OuterRef
from django.utils.translation import gettext as _

from wordlists.categories import names
from wordlists.categories.catalogue import CATEGORIES, PACKS, THEMES, shipped_in
from wordlists.categories.kinds import BEST_KNOWN
from wordlists.categories.names import Title, Wording, pack_name, theme_name
from wordlists.languages import OTHER, section
from wordlists.languages.alphabets import ENGLISH
from wordlists.models import Category, Status, Word

OWN_THEME = "own"
"""That of the curators' categories."""


class Pack(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str = ""
    categories: tuple[str, ...] = ()


OWN_GAME = "own"
"""The pack of the sheet that a language's speakers grew up with."""
OWN_GAMES = section("own_game", Pack)


class Theme(NamedTuple):
    slug: str
    name: str
    categories: list[Title]


def refresh_names() -> Mapping[tuple[str, str], Wording]:
    """For before a page is drawn, since a curator may have been served by another process."""
    names.use_curators_names(wordings := Category.curated_wordings())
    return wordings


def offered(language: str) -> list[str]:
    """The slugs of those that have words in a language: the library's first, in its order.

    Where no category has any, a table may as well play all that are not tied to one language.
    """
    shipped = shipped_in(ENGLISH.language if language == OTHER else language)
    words = Word.objects.filter(language=language, category=OuterRef("pk"), status=Status.LISTED)
    others = Category.objects.filter(Exists(words)).exclude(pk__in=shipped).order_by("name")
    curated = list(others.values_list("pk", flat=True))
    slugs = [slug for slug in CATEGORIES if slug in shipped or slug in curated]
    return list(dict.fromkeys([*slugs, *curated]))


def packs(language: str) -> dict[str, Pack]:
    """With the categories that the language has. Its speakers' own game comes first."""
    slugs, own = set(offered(language)), OWN_GAMES[language]
    every = {OWN_GAME: own} if own.categories else {}
    every |= {pack: Pack(pack_name(pack), its) for pack, its in PACKS.items()}
    return {
        pack: Pack(its.name, tuple(slug for slug in its.categories if slug in slugs))
        for pack, its in every.items()
    }


def by_theme(slugs: Iterable[str]) -> list[Theme]:
    """Leaves out any theme that has none of them."""
    titles: dict[str, list[Title]] = {theme: [] for theme in (OWN_THEME, *THEMES)}
    for slug in slugs:
        theme = next((theme for theme in THEMES if slug in THEMES[theme]), OWN_THEME)
        titles[theme].append(Title(slug))
    return [Theme(theme, _name(theme), its) for theme, its in titles.items() if its]


def best_known(slugs: Sequence[str]) -> list[Title]:
    """What a page shows until a theme is chosen: those that are kinds, and the curators' own."""
    kinds = [slug for slug in BEST_KNOWN if slug in slugs]
    return list(map(Title, [*kinds, *(slug for slug in slugs if slug not in CATEGORIES)]))


def _name(theme: str) -> str:
    return _("From this site") if theme == OWN_THEME else theme_name(theme)
