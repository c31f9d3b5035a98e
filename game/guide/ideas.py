"""The page that lists the library, for whoever is choosing categories for a game of any kind."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from game.live import categories
from game.reader import chosen_alphabet
from game.screens import wording
from wordlists.categories import library
from wordlists.categories.catalogue import CATEGORIES
from wordlists.languages.alphabets import ALPHABETS


@require_safe
def page(request: HttpRequest, language: str = "") -> HttpResponse:
    alphabet = chosen_alphabet(language)
    library.refresh_names()
    slugs = library.offered(alphabet.language)
    packs = categories.sheets_of_packs(alphabet.language).values()
    context = {
        "alphabet": alphabet,
        "alphabets": ALPHABETS.values(),
        "total": len(slugs),
        "packs": [(pack.name, list(map(wording.title, pack.categories))) for pack in packs],
        "themes": [
            (theme, [(title, CATEGORIES.get(title.slug)) for title in theme.categories])
            for theme in library.by_theme(slugs)
        ],
    }
    return render(request, "guide/ideas.html", context)
