"""What the lobby's category picker shows. Its buttons send commands over the page's socket."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.live import categories
from game.models import PlayedMatch
from game.rules.options import Options
from game.rules.seat import PlayerId
from game.screens import wording
from game.views import access
from game.views.menu import at_the_table
from wordlists.categories import library
from wordlists.categories.names import Title
from wordlists.categories.searching import Finder
from wordlists.text import CATEGORY_LENGTH, tidy

RECENT_MATCHES = 10
MOST_RECENT = 12


@never_cache
@require_safe
@access.explaining_refusals
def picker(request: HttpRequest, code: str) -> HttpResponse:
    table = at_the_table(request, code)
    options, typed = table["room"].options, tidy(request.GET.get("q", "")[: 10 * CATEGORY_LENGTH])
    offer = categories.Offer(options.language)
    finder = Finder(offer.slugs, [options.language, get_language()])
    if typed:
        return render(request, "room/picker/found.html", _found(typed, offer, finder))
    titles = wording.categories(options)
    near = ((each.name, finder.near(each.name)) for each in titles if not each.slug)
    packs = categories.sheets_of_packs(options.language)
    context = {
        "swaps": [(name, Title(s[0])) for name, s in near if s and s[0] not in options.lists],
        "packs": [(pack, its.name) for pack, its in packs.items()],
        "recent": _recent(table["player"], offer),
        "themes": library.by_theme(offer.slugs),
    }
    return render(request, "room/picker/browse.html", context)


def _found(typed: str, offer: categories.Offer, finder: Finder) -> dict[str, Any]:
    if len(typed) > CATEGORY_LENGTH:
        return {"length": len(typed), "longest": CATEGORY_LENGTH}
    known = wording.title(offer.called(typed)).slug
    found = list(dict.fromkeys(filter(None, [known, *finder.starting(typed)])))
    return {
        "found": list(map(Title, found)),
        "near": [] if found else list(map(Title, finder.near(typed))),
        "own": "" if known else typed,
    }


def _recent(player: PlayerId, offer: categories.Offer) -> list[Title]:
    """The player's recent categories, without Classic's, which would crowd out those they chose."""
    matches = PlayedMatch.objects.filter(participants__player=player, solo="").order_by("-pk")
    played = [match.read_options() for match in matches.only("options")[:RECENT_MATCHES]]
    chosen = [each for each in played if not each.fresh and each.categories != Options().categories]
    again = dict.fromkeys(offer.again(category) for each in chosen for category in each.categories)
    return list(map(wording.title, again))[:MOST_RECENT]
