"""The page for someone locked out of a room. A player on a new device can ask for their seat."""

import time
import zlib
from contextlib import suppress
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts import identity
from accounts.models import Player
from game.live import rooms
from game.live.store import RoomGone
from game.models import LiveRoom
from game.rules import seat_requests
from game.rules.admission import is_locked_out
from game.rules.refusal import Refusal
from game.screens import requests
from game.screens.public import public_view
from game.screens.view import NOBODY
from game.views import access


def page(request: HttpRequest, row: LiveRoom, player: Player | None) -> HttpResponse:
    return render(request, "locked_out/page.html", _context(row, player))


@never_cache
@require_safe
def offers(request: HttpRequest, code: str) -> HttpResponse:
    """The seats that can be asked for. The page polls this, since it has no socket."""
    player = access.player_of(request)
    with suppress(RoomGone, Refusal):
        row = rooms.find_for(access.visitor(request, player), code)
        if is_locked_out(row.read(), player.pk if player else None):
            context = _context(row, player)
            if context["key"] == request.GET.get("key"):
                return HttpResponse(status=204)
            return render(request, "locked_out/offers.html", context)
    return redirect("room", code)


@require_POST
def ask(request: HttpRequest, code: str) -> HttpResponse:
    """The room's page tells how the request stands, or why there is none."""
    player, now = identity.ensure_player(request), time.time()
    with suppress(RoomGone, Refusal, ValueError):
        seat = int(request.POST.get("seat", ""))
        row = rooms.find_for(access.visitor(request, player), code)
        rooms.ask_from_outside(row.pk, player, seat, now)
    return redirect("room", code)


def _context(row: LiveRoom, player: Player | None) -> dict[str, Any]:
    room = row.read()
    view = public_view(row.code, row.version, room)
    seats = seat_requests.open_to_outsiders(room)
    offered = requests.offers_to_outsider(view, player.pk if player else NOBODY, seats)
    shown = {"offers": offered, "is_host_away": requests.is_host_away(view)}
    return shown | {"code": row.code, "key": format(zlib.crc32(repr(shown).encode()), "x")}
