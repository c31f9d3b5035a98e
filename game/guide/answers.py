"""The page that tells how answers are checked, and what the lists hold."""

from dataclasses import dataclass
from math import ceil

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from game.guide import counts
from game.reader import chosen_alphabet
from wordlists.categories import library
from wordlists.categories.names import Title
from wordlists.languages.alphabets import ALPHABETS

BAR_HEIGHT = 20


@dataclass(frozen=True, slots=True)
class Shelf:
    category: Title
    cells: list[counts.Cell]

    @property
    def words(self) -> int:
        return sum(cell.words for cell in self.cells)

    @property
    def bars(self) -> str:
        """An SVG path with a stroke for each letter, as tall as it has words."""
        most = max(1, *(cell.words for cell in self.cells))
        heights = (ceil(BAR_HEIGHT * cell.words / most) for cell in self.cells)
        return "".join(f"M{x}.5 {BAR_HEIGHT}v-{height}" for x, height in enumerate(heights))


@require_safe
def page(request: HttpRequest, language: str = "") -> HttpResponse:
    alphabet = chosen_alphabet(language)
    library.refresh_names()
    slugs = library.offered(alphabet.language)
    themes = library.by_theme(slugs)
    theme = next((theme for theme in themes if theme.slug == request.GET.get("theme")), None)
    shown = theme.categories if theme else library.best_known(slugs)
    shelves = [Shelf(category, counts.of_category(alphabet, category.slug)) for category in shown]
    context = {
        "alphabet": alphabet,
        "alphabets": ALPHABETS.values(),
        "themes": themes,
        "theme": theme,
        "shelves": [shelf for shelf in shelves if shelf.words],
        "total": counts.of_language(alphabet),
        "bar_height": BAR_HEIGHT,
    }
    return render(request, "guide/answers.html", context)
