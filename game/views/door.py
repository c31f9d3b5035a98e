"""Who is asking, and telling them no."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts import identity
from accounts.models import Player
from game.live.limits import Visitor
from game.live.table import RoomGone
from game.rules.refusal import Reason, Refusal
from game.screens import wording

STATUSES = {Reason.TOO_MANY_CODES: 429, Reason.TOO_MANY_ROOMS: 429, Reason.SITE_FULL: 503}


def player_of(request: HttpRequest) -> Player | None:
    return identity.find_player(request.user, request.session)


def visitor(request: HttpRequest, player: Player | None) -> Visitor:
    return Visitor(request.META.get("REMOTE_ADDR", ""), player.pk if player else None)


def status_of(refusal: Refusal) -> int:
    return STATUSES.get(refusal.reason, 403)


def explaining_refusals(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def explaining(request: HttpRequest, **route: Any) -> HttpResponse:
        try:
            return view(request, **route)
        except RoomGone:
            return render(request, "no_room.html", status=404)
        except Refusal as refusal:
            context = wording.ending(refusal.reason)
            return render(request, "refused.html", context, status=status_of(refusal))

    return explaining
