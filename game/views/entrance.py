"""The home page."""

import time
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts import identity
from accounts.models import NAME_LENGTH, Player
from accounts.names import offer_name
from game import codes
from game.forms import EntranceForm
from game.live import matchmaking, rooms
from game.live.players.limits import Visitor
from game.live.store import RoomGone
from game.models import LiveRoom, PlayedMatch
from game.reader import own_alphabet
from game.records import duels, streak
from game.rules.options import Options
from game.rules.refusal import Reason, Refusal
from game.screens import wording
from game.text import require_inoffensive
from game.views import access, daily

WAYS_BACK = 3
PAGES = {"join": "room", "watch": "big_screen"}
FIELD_AT_FAULT = {Reason.OFFENSIVE_NAME: "name", Reason.TOO_MANY_CODES: "code"}


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def home(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        player = access.player_of(request)
        name = player.name if player else offer_name()
        initial = {"name": name, "language": own_alphabet().language, "rounds": Options().rounds}
        return _show(request, EntranceForm(initial=initial))
    form = EntranceForm(request.POST)
    try:
        return _enter(request, form.cleaned_data) if form.is_valid() else _show(request, form)
    except RoomGone:
        wrong = _("No room has that code. It may be mistyped, or the room may have closed.")
        is_typed = form.cleaned_data["code"]
        form.add_error("code", wrong if is_typed else _("Type the code that you were given."))
        return _show(request, form)
    except Refusal as refusal:
        reason = refusal.reason
        form.add_error(FIELD_AT_FAULT.get(reason), wording.explain(reason, get_language()))
        return access.turn_away(request, refusal, _show(request, form))


def _show(request: HttpRequest, form: EntranceForm) -> HttpResponse:
    player = access.player_of(request)
    joined = rooms.joined_by(player.pk)[:WAYS_BACK] if player else []
    context = {"form": form, "name_length": NAME_LENGTH, "joined": joined}
    context["big_room_seats"] = settings.BIG_ROOM_SEATS
    return render(request, "home.html", context | _playing_alone(request, player))


def _playing_alone(request: HttpRequest, player: Player | None) -> dict[str, Any]:
    record = streak.of(player.pk if player else None, daily.today_of(request))
    todays = [each for each in record.counted if each.date == record.today]
    context = {"record": record, "todays": todays[-1] if todays else None}
    if player is None:
        return context
    running = PlayedMatch.objects.filter(room__presence__player=player).exclude(solo="")
    return context | {"running": running[:WAYS_BACK], "bouts": duels.unseen(player.pk)[:WAYS_BACK]}


def _enter(request: HttpRequest, chosen: dict[str, Any]) -> HttpResponse:
    player, now = identity.ensure_player(request), time.time()
    visitor = access.visitor(request, player)
    player.name = chosen["name"]
    if chosen["action"] == "random":
        language = chosen["language"] or own_alphabet().language
        require_inoffensive(player.name, language)
        way_in = redirect("search", language)
    elif chosen["action"] in PAGES:
        row = rooms.find_for(visitor, codes.read_code(chosen["code"]))
        way_in = redirect(PAGES[chosen["action"]], row.code)
    else:
        rooms.require_may_open(visitor, player, now, is_big=chosen["action"] == "big")
        way_in = redirect(_open_room(visitor, player, chosen, now))
    identity.rename(player.pk, player.name)
    return way_in


def _open_room(visitor: Visitor, player: Player, chosen: dict[str, Any], now: float) -> LiveRoom:
    language = own_alphabet().language
    if chosen["action"] != "bots":
        return rooms.open_room(
            visitor, player, Options(language), now, is_big=chosen["action"] == "big"
        )
    options = Options(language, rounds=chosen["rounds"])
    return matchmaking.start_with_bots(visitor, player, options, now, chosen["level"])
