"""The grid of letter by category that shows where a language is thin."""

from dataclasses import dataclass

from django.contrib.admin import ModelAdmin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils.translation import gettext as _

from wordlists.categories import library
from wordlists.categories.catalogue import CATEGORIES
from wordlists.categories.names import Title
from wordlists.languages.alphabets import ALPHABETS, ENGLISH, Alphabet
from wordlists.lists import stock
from wordlists.models import Category, Word

# With fewer everyday words, a category does not count towards making a letter playable.
BARE_BELOW = 2
THIN_BELOW = 5


@dataclass(frozen=True)
class Cell:
    letter: str
    listed: int = 0
    everyday: int = 0

    @property
    def level(self) -> str:
        if self.everyday < BARE_BELOW:
            return "bare"
        return "thin" if self.everyday < THIN_BELOW else "fine"


def coverage_view(words: ModelAdmin[Word], request: HttpRequest) -> HttpResponse:
    if not words.has_view_permission(request):
        raise PermissionDenied
    alphabet = ALPHABETS.get(request.GET.get("language", ""), ENGLISH)
    library.refresh_names()
    own = Category.objects.exclude(pk__in=CATEGORIES).values_list("pk", flat=True)
    slugs = list(dict.fromkeys([*library.offered(alphabet.language), *own]))
    themes = library.by_theme(slugs)
    theme = next((theme for theme in themes if theme.slug == request.GET.get("theme")), None)
    context = words.admin_site.each_context(request) | {
        "title": _("Coverage"),
        "opts": words.opts,
        "alphabet": alphabet,
        "alphabets": ALPHABETS.values(),
        "themes": themes,
        "theme": theme,
        "grid": _grid(alphabet, theme.categories if theme else library.best_known(slugs)),
        "bare_below": BARE_BELOW,
        "thin_below": THIN_BELOW,
    }
    return TemplateResponse(request, "admin/wordlists/coverage.html", context)


def _grid(alphabet: Alphabet, categories: list[Title]) -> list[tuple[Title, list[Cell]]]:
    slugs = [category.slug for category in categories]
    listed = {slug: stock.words_by_letter(alphabet.language, slug) for slug in slugs}
    everyday = stock.letter_stock(alphabet.language, slugs)

    def cell(slug: str, letter: str) -> Cell:
        return Cell(letter, listed[slug].get(letter, 0), everyday[letter].get(slug, 0))

    return [(Title(slug), [cell(slug, letter) for letter in alphabet.letters]) for slug in slugs]
