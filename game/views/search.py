"""Looking for a random room."""

import time

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts import identity
from game.live import matchmaking, rooms
from game.live.refereeing.referee import ListReferee
from game.rules import random_rooms
from game.screens.public import public_view
from game.screens.screen import SharedView
from game.views import access
from game.views.room import first_screen, only_the_player
from wordlists.languages.alphabets import ALPHABETS


@never_cache
@require_safe
@access.explaining_refusals
def search(request: HttpRequest, language: str) -> HttpResponse:
    """Draw an empty room. The page's socket does the search, so only an open page gets a seat."""
    empty = random_rooms.open_room(_language_or_404(language), ListReferee())
    player = access.admit(request)
    rooms.require_welcome(empty, player)
    if answer := only_the_player(request, player):
        return answer
    context = first_screen(SharedView(public_view("", 0, empty)), player)
    context["is_first_visit"] = player is None
    return render(request, "room/page.html", context)


@require_POST
def cancel(request: HttpRequest, language: str) -> HttpResponse:
    if player := access.player_of(request):
        matchmaking.cancel(player.pk, time.time())
    return redirect("home")


@require_POST
@access.explaining_refusals
def against_bots(request: HttpRequest, language: str) -> HttpResponse:
    player = identity.ensure_player(request)
    visitor, now = access.visitor(request, player), time.time()
    rooms.require_may_open(visitor, player, now)
    return redirect(matchmaking.play_against_bots(visitor, player, _language_or_404(language), now))


def _language_or_404(language: str) -> str:
    if language not in ALPHABETS:
        raise Http404
    return language
