"""The home page."""

import time
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import get_language
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts import identity
from accounts.models import NAME_LENGTH
from accounts.names import offer_name
from game.forms import EntranceForm
from game.live import rooms
from game.rules.options import Options
from wordlists.alphabets import ALPHABETS


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def home(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        form = EntranceForm(request.POST)
        if form.is_valid():
            return _enter(request, form.cleaned_data)
    else:
        player = identity.find_player(request.user, request.session)
        name = player.name if player else offer_name()
        form = EntranceForm(initial={"name": name, "language": _word_language()})
    return render(request, "home.html", {"form": form, "name_length": NAME_LENGTH})


def _enter(request: HttpRequest, chosen: dict[str, Any]) -> HttpResponse:
    player = identity.ensure_player(request)
    player.name = chosen["name"]
    player.save(update_fields=["name"])
    if chosen["action"] == "random":
        return redirect("search", chosen["language"] or _word_language())
    return redirect(
        chosen["room"] or rooms.open_room(player, Options(_word_language()), time.time())
    )


def _word_language() -> str:
    """The visitor's own, if it has lists."""
    return get_language() if get_language() in ALPHABETS else Options().language
