"""The page that tells how answers are checked, and what the lists hold."""

from dataclasses import dataclass
from math import ceil

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from game.guide import stock
from game.live.categories import curated
from game.reader import own_alphabet
from game.rules.options import OwnCategory
from wordlists.alphabets import ALPHABETS, Alphabet
from wordlists.categories import CATEGORIES, Category

BAR_HEIGHT = 20


@dataclass(frozen=True, slots=True)
class Shelf:
    category: Category | OwnCategory
    cells: list[stock.Cell]

    @property
    def words(self) -> int:
        return sum(cell.words for cell in self.cells)

    @property
    def bars(self) -> str:
        """An SVG path with a stroke for each letter, as tall as it has words."""
        most = max(cell.words for cell in self.cells)
        heights = (ceil(BAR_HEIGHT * cell.words / most) for cell in self.cells)
        return "".join(f"M{x}.5 {BAR_HEIGHT}v-{height}" for x, height in enumerate(heights))


@require_safe
def page(request: HttpRequest, language: str = "") -> HttpResponse:
    alphabet = ALPHABETS.get(language) if language else own_alphabet()
    if alphabet is None:
        raise Http404
    shelves = _shelves(alphabet)
    context = {
        "alphabet": alphabet,
        "alphabets": ALPHABETS.values(),
        "shelves": shelves,
        "total": sum(shelf.words for shelf in shelves),
        "bar_height": BAR_HEIGHT,
    }
    return render(request, "guide/answers.html", context)


def _shelves(alphabet: Alphabet) -> list[Shelf]:
    cells = stock.by_category(alphabet)
    known: dict[str, Category | OwnCategory] = {**CATEGORIES, **{c.slug: c for c in curated()}}
    return [Shelf(category, cells[slug]) for slug, category in known.items() if slug in cells]
