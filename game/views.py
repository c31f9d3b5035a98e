import time
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

import msgspec
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import get_language
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts import identity
from accounts.models import NAME_LENGTH
from accounts.names import offer_name
from game import codes
from game.forms import EntranceForm
from game.live import drafts, rooms
from game.live.table import RoomGone
from game.models import LiveRoom
from game.rules.options import Options
from game.rules.seat import PlayerId
from game.screens.board import Board
from game.screens.pulse import saved_message
from game.screens.screen import Screen
from game.screens.view import public_view
from wordlists.alphabets import ALPHABETS

THIS_COMPUTER = ("localhost", "127.0.0.1", "::1")


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def home(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        form = EntranceForm(request.POST)
        if form.is_valid():
            return _enter(request, form.cleaned_data["name"], form.cleaned_data["room"])
    else:
        player = identity.find_player(request.user, request.session)
        form = EntranceForm(initial={"name": player.name if player else offer_name()})
    return render(request, "home.html", {"form": form, "name_length": NAME_LENGTH})


@never_cache
@require_safe
def room(request: HttpRequest, code: str) -> HttpResponse:
    """Takes no seat: that is the socket's doing, and a link preview opens none."""
    try:
        row = rooms.find(codes.read_code(code))
    except RoomGone:
        return render(request, "no_room.html", status=404)
    if code != row.code:
        return redirect(row)
    player = identity.ensure_player(request)
    context = _first_screen(row, player.pk) | _invitation(request, row)
    return render(request, "room/page.html", context)


@require_POST
def leave(request: HttpRequest, code: str) -> HttpResponse:
    if player := identity.find_player(request.user, request.session):
        with suppress(RoomGone):
            rooms.leave(rooms.find(code).pk, player.pk, time.time())
    return redirect("home")


def _enter(request: HttpRequest, name: str, row: LiveRoom | None) -> HttpResponse:
    player = identity.ensure_player(request)
    player.name = name
    player.save(update_fields=["name"])
    return redirect(row or rooms.open_room(player, _default_options(), time.time()))


def _default_options() -> Options:
    """The words are in the host's own language, if it has lists."""
    return Options(get_language()) if get_language() in ALPHABETS else Options()


def _first_screen(row: LiveRoom, player: PlayerId) -> dict[str, Any]:
    """The same regions and messages that the socket would send."""
    view = public_view(row.code, row.version, row.read())
    screen = Screen(Board(view, drafts.dots([row.pk])[row.pk]), player, get_language())
    pulse = screen.pulse(time.time())
    draft = drafts.find(row.pk, player, view.turn)
    return {
        "code": row.code,
        "player": player,
        "pulse": pulse,
        "regions": {region.id: region.html for region in screen.changed_regions()},
        "first_messages": msgspec.to_builtins([pulse, saved_message(draft)] if draft else [pulse]),
    }


def _invitation(request: HttpRequest, row: LiveRoom) -> dict[str, Any]:
    path = row.get_absolute_url()
    link = (
        settings.PUBLIC_ORIGIN + path
        if settings.PUBLIC_ORIGIN
        else request.build_absolute_uri(path)
    )
    return {"invitation": link, "is_local_only": urlsplit(link).hostname in THIS_COMPUTER}
