"""The grid of letter by category that shows where a language is thin."""

from dataclasses import dataclass

from django.contrib.admin import ModelAdmin
from django.core.exceptions import PermissionDenied
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils.translation import gettext as _

from wordlists.alphabets import ALPHABETS, ENGLISH, Alphabet
from wordlists.categories import CATEGORIES
from wordlists.models import Category, Status, Word

# With fewer everyday words, a category does not count towards making a letter playable.
BARE_BELOW = 2
THIN_BELOW = 5


@dataclass(frozen=True)
class Cell:
    category: str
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
    order = {slug: place for place, slug in enumerate(CATEGORIES)}
    categories = sorted(
        Category.objects.all(), key=lambda c: (order.get(c.slug, len(order)), c.name)
    )
    context = words.admin_site.each_context(request) | {
        "title": _("Coverage"),
        "opts": words.opts,
        "alphabet": alphabet,
        "alphabets": ALPHABETS.values(),
        "categories": categories,
        "grid": _grid(alphabet, categories),
        "bare_below": BARE_BELOW,
        "thin_below": THIN_BELOW,
    }
    return TemplateResponse(request, "admin/wordlists/coverage.html", context)


def _grid(alphabet: Alphabet, categories: list[Category]) -> dict[str, list[Cell]]:
    listed = Word.objects.filter(language=alphabet.language, status=Status.LISTED)
    counts = listed.values_list("category", "letter").annotate(Count("pk"), Count("rank"))
    cells = {(category, letter): Cell(category, *counted) for category, letter, *counted in counts}
    return {
        letter: [cells.get((c.slug, letter), Cell(c.slug)) for c in categories]
        for letter in alphabet.letters
    }
