"""What a room's page loads into its dialog. The buttons send commands over the page's socket."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.models import NAME_LENGTH
from game.live import rooms
from game.live.store import RoomGone
from game.models import PlayerReport, SetUp
from game.rules import last_word
from game.screens import wording
from game.text import NOTE_LENGTH
from game.views import access
from wordlists.categories import library
from wordlists.categories.names import Title


@never_cache
@require_safe
@access.explaining_refusals
def menu(request: HttpRequest, code: str) -> HttpResponse:
    context = at_the_table(request, code)
    room = context["room"]
    context["people"] = [
        (player, name, room.seat_of(player))
        for player, name in room.names.items()
        if player != context["player"] and player not in room.removed
    ]
    context["screens"] = [watcher.player for watcher in room.watchers if not watcher.wants_seat]
    context |= {"own_seat": room.seat_of(context["player"]), "name_length": NAME_LENGTH}
    context |= {"offences": PlayerReport.Offence.choices, "note_length": NOTE_LENGTH}
    return render(request, "room/menu/menu.html", context)


@never_cache
@require_safe
@access.explaining_refusals
def set_ups(request: HttpRequest, code: str) -> HttpResponse:
    context = at_the_table(request, code) | {"name_length": NAME_LENGTH}
    context["set_ups"] = SetUp.objects.filter(player=context["player"])
    return render(request, "room/menu/set_ups.html", context)


@never_cache
@require_safe
@access.explaining_refusals
def next_round(request: HttpRequest, code: str) -> HttpResponse:
    """Only for the host, since fresh categories are a secret until the reel has spun."""
    context = at_the_table(request, code)
    room = context["room"]
    last_word.require_last_word(room, context["player"])
    library.refresh_names()
    context["categories"] = list(map(wording.title, last_word.next_categories(room)))
    context["library"] = sorted(Title(slug).name for slug in library.offered(room.options.language))
    return render(request, "room/menu/next_round.html", context)


def at_the_table(request: HttpRequest, code: str) -> dict[str, Any]:
    player = access.player_of(request)
    if player is None:
        raise RoomGone
    row = rooms.find_known(player.pk, code)
    room = row.read()
    rooms.require_welcome(room, player)
    seat = room.seat_of(player.pk)
    return {
        "room": room,
        "player": player.pk,
        "is_host": bool(seat and seat.id == room.host),
        "back": row.get_absolute_url(),
    }
