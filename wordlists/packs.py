"""Themed sets of categories."""

from dataclasses import dataclass

from django.utils.functional import Promise
from django.utils.translation import pgettext_lazy

from wordlists.languages import section

THEMES = section("themes", dict[str, str])
"""The names of the packs' categories that have no list, by language."""


@dataclass(frozen=True)
class Pack:
    name: str | Promise
    slugs: tuple[str, ...]
    themes: tuple[str, ...]

    def categories(self, language: str) -> list[str]:
        return [*self.slugs, *(THEMES[language][theme] for theme in self.themes)]


PACKS = {
    "children": Pack(
        pgettext_lazy("category pack", "Children"),
        ("name", "animal", "produce", "color"),
        ("toy", "cartoon"),
    ),
    "geography": Pack(
        pgettext_lazy("category pack", "Geography"),
        ("country", "city"),
        ("capital", "water", "land", "language"),
    ),
    "party": Pack(
        pgettext_lazy("category pack", "Party"),
        ("food", "profession"),
        ("film", "celebrity", "brand", "excuse"),
    ),
}


def translated(name: str, old: str, new: str) -> str:
    """A pack's category in another language. Any other name stays as it is."""
    return next((THEMES[new][theme] for theme, its in THEMES[old].items() if its == name), name)
