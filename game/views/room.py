"""A room's page."""

import io
import time
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

import msgspec
import segno
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import get_language
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts import browsers, identity, screens
from accounts.models import NAME_LENGTH, Player
from accounts.names import offered_names
from game import codes
from game.links import public_link
from game.live import drafts, rooms
from game.live.store import RoomGone
from game.models import LiveRoom, PlayedMatch
from game.rules.refusal import Reason, Refusal, require
from game.rules.room import Room
from game.screens import wording
from game.screens.public import public_view
from game.screens.pulse import saved_message
from game.screens.screen import Screen, SharedView
from game.screens.view import NOBODY, OwnSheet
from game.views import access, locked_out
from wordlists.categories import library

THIS_COMPUTER = ("localhost", "127.0.0.1", "::1")


@never_cache
@require_safe
@access.explaining_refusals
def room(request: HttpRequest, code: str) -> HttpResponse:
    """The page takes no seat. Its socket does, so a link preview never gets one."""
    known = access.player_of(request)
    row = rooms.find_for(access.visitor(request, known), codes.read_code(code))
    state = row.read()
    if elsewhere := _elsewhere("room", code, row, state):
        return elsewhere
    try:
        rooms.require_welcome(state, known)
    except Refusal as refusal:
        if refusal.reason is not Reason.LOCKED:
            raise
        return access.turn_away(request, refusal, locked_out.page(request, row, known))
    # Whoever was removed while only watching must not come back for a seat.
    screen = screens.find(request.COOKIES.get(screens.COOKIE))
    if screen and screen.pk in state.removed:
        require(known and rooms.has_visited(row.pk, known.pk), Reason.REMOVED)
    player = access.admit(request)
    rooms.require_welcome(state, player)  # A new guest has the browser's ban.
    return _page(request, row, state, player, is_first_visit=player is None)


@never_cache
@require_safe
@access.explaining_refusals
def big_screen(request: HttpRequest, code: str) -> HttpResponse:
    """A big screen is admitted if the player who opens it would be, and is then independent."""
    cookie, now = request.COOKIES.get(screens.COOKIE), time.time()
    opener, known = access.player_of(request), screens.find(cookie)
    visitor, code_read = access.visitor(request, opener or known), codes.read_code(code)
    try:
        row = rooms.find_known(known.pk if known else None, code_read)
    except RoomGone:
        row = rooms.find_for(visitor, code_read)
        require(opener or not browsers.ban_on(visitor.browser), Reason.BANNED)
    state = row.read()
    if elsewhere := _elsewhere("big_screen", code, row, state):
        return elsewhere
    rooms.require_screen_welcome(row.pk, state, known, opener)
    is_first_visit = not (known or identity.keeps_cookies(request))
    page = _page(request, row, state, None, is_big_screen=True, is_first_visit=is_first_visit)
    if is_first_visit:
        return page
    screen = screens.ensure(cookie, page)
    if state.locked_to is not None:
        rooms.let_in(row.pk, screen.pk, now)
    return page


@require_safe
def qr_code(request: HttpRequest, code: str) -> HttpResponse:
    """Drawn for any well-formed code, so that it tells nobody which are in use."""
    if not codes.is_code(code):
        raise Http404
    qr = segno.make_qr(public_link(request, reverse("room", args=[code])))
    picture = io.BytesIO()
    qr.save(picture, kind="svg", light="white", omitsize=True)
    return HttpResponse(picture.getvalue(), content_type="image/svg+xml")


@require_POST
def leave(request: HttpRequest, code: str) -> HttpResponse:
    if player := access.player_of(request):
        with suppress(RoomGone):
            rooms.leave(rooms.find_known(player.pk, code).pk, player.pk, time.time())
    return redirect("home")


def solo_page(request: HttpRequest, row: LiveRoom, player: Player) -> HttpResponse:
    state = row.read()
    dots, draft = drafts.of_the_round(row.pk, state, player.pk)
    shared = SharedView(public_view(row.code, row.version, state), dots)
    context = first_screen(shared, player, draft) | {"solo": shared.view.solo}
    return render(request, "room/solo.html", context)


def only_the_player(request: HttpRequest, player: Player | None) -> HttpResponse | None:
    """Only the player's id, as JSON, for a first page that asks again once it has its cookie."""
    is_asked = request.headers.get("Accept") == "application/json"
    return JsonResponse({"player": player.pk if player else NOBODY}) if is_asked else None


def first_screen(
    shared: SharedView, player: Player | None, draft: OwnSheet | None = None
) -> dict[str, Any]:
    """The same regions and messages that the socket would send. A big screen has no player."""
    library.refresh_names()
    screen = Screen(shared, player.pk if player else NOBODY, get_language())
    pulse = screen.pulse(time.time())
    came_from_home = pulse["host"] or shared.view.is_random  # They were asked their name there.
    return {
        "code": shared.view.code,
        "is_random": shared.view.is_random,
        "player": player,
        "name_length": NAME_LENGTH,
        "asks_name": (player is None or player.name in offered_names()) and not came_from_home,
        "reactions": wording.REACTIONS,
        "pulse": pulse,
        "regions": {region.id: region.html for region in screen.changed_regions()},
        "first_messages": msgspec.to_builtins([pulse, saved_message(draft)] if draft else [pulse]),
    }


def _elsewhere(page: str, code: str, row: LiveRoom, state: Room) -> HttpResponse | None:
    if state.script:
        return redirect(get_object_or_404(PlayedMatch, room=row))
    if row.gathering:
        return redirect("search", row.gathering)
    if state.moved_to or code != row.code:
        return redirect(page, state.moved_to or row.code)
    return None


def _page(
    request: HttpRequest, row: LiveRoom, state: Room, player: Player | None, **flags: bool
) -> HttpResponse:
    if answer := only_the_player(request, player):
        return answer
    dots, draft = drafts.of_the_round(row.pk, state, player.pk if player else NOBODY)
    context = first_screen(
        SharedView(public_view(row.code, row.version, state), dots), player, draft
    )
    return render(request, "room/page.html", context | flags | _invitation(request, row))


def _invitation(request: HttpRequest, row: LiveRoom) -> dict[str, Any]:
    link = public_link(request, row.get_absolute_url())
    return {"invitation": link, "is_local_only": urlsplit(link).hostname in THIS_COMPUTER}
