"""Identifying the visitor, and the responses that refuse them."""

import logging
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.log import log_response
from django.utils.translation import gettext as _

from accounts import browsers, identity
from accounts.models import Player
from game.live.players.limits import Visitor
from game.live.store import RoomGone
from game.rules.refusal import Reason, Refusal
from game.screens import wording

logger = logging.getLogger(__name__)

STATUSES = {
    Reason.TOO_MANY_CODES: 429,
    Reason.TOO_MANY_ROOMS: 429,
    Reason.TOO_MANY_SHEETS: 429,
    Reason.SHARE_USED: 429,
    Reason.SITE_FULL: 503,
}


def player_of(request: HttpRequest) -> Player | None:
    return identity.find_player(request.user, request.session)


def visitor(request: HttpRequest, player: Player | None) -> Visitor:
    address, browser = request.META.get("REMOTE_ADDR", ""), browsers.id_of(request.COOKIES)
    return Visitor(address, player.pk if player else None, browser)


def admit(request: HttpRequest) -> Player | None:
    """The player for a room's page. None without cookies, so a link preview creates no guest."""
    return identity.ensure_player(request) if identity.keeps_cookies(request) else None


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


def for_own_player(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Guard a view of a player's own data, in case the session changed since the page was drawn."""

    @wraps(view)
    def checking(request: HttpRequest, **route: Any) -> HttpResponse:
        player = player_of(request)
        if player and request.GET.get("player", str(player.pk)) == str(player.pk):
            return view(request, player, **route)
        if request.user.is_authenticated:
            messages.error(request, _("That page was out of date, so nothing was done."))
            return redirect("profile")
        messages.error(request, _("You were logged out, so nothing was done. Log in to try again."))
        return redirect_to_login(reverse("profile"))

    return checking


def whose(player: Player) -> str:
    """The query that a page adds to an address which `for_own_player` guards."""
    return f"?player={player.pk}"
