"""Who is asking, and telling them no."""

import logging
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.log import log_response

from accounts import identity
from accounts.models import Player
from game.live.limits import Visitor
from game.live.table import RoomGone
from game.rules.refusal import Reason, Refusal
from game.screens import wording

logger = logging.getLogger(__name__)

STATUSES = {Reason.TOO_MANY_CODES: 429, Reason.TOO_MANY_ROOMS: 429, Reason.SITE_FULL: 503}


def player_of(request: HttpRequest) -> Player | None:
    return identity.find_player(request.user, request.session)


def visitor(request: HttpRequest, player: Player | None) -> Visitor:
    return Visitor(request.META.get("REMOTE_ADDR", ""), player.pk if player else None)


def turn_away(request: HttpRequest, refusal: Refusal, page: HttpResponse) -> HttpResponse:
    page.status_code = STATUSES.get(refusal.reason, 403)
    # Or Django would log a full site's 503 as an error.
    news = "Refused, %s: %s", refusal.reason, request.path
    log_response(*news, response=page, request=request, logger=logger, level="info")
    return page


def explaining_refusals(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def explaining(request: HttpRequest, **route: Any) -> HttpResponse:
        try:
            return view(request, **route)
        except RoomGone:
            return render(request, "no_room.html", status=404)
        except Refusal as refusal:
            page = render(request, "refused.html", wording.ending(refusal.reason))
            return turn_away(request, refusal, page)

    return explaining
