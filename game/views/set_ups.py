"""The set-ups in a player's profile."""

import time

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from accounts.models import Player
from game.live import categories, rooms
from game.models import SetUp
from game.views import access


@require_POST
@access.explaining_refusals
@access.for_own_player
def open_set_up(request: HttpRequest, player: Player, set_up: int) -> HttpResponse:
    visitor, now = access.visitor(request, player), time.time()
    options = categories.load_set_up(player.pk, set_up)
    rooms.require_may_open(visitor, player, now)
    return redirect(rooms.open_room(visitor, player, options, now))


@require_POST
@access.for_own_player
def delete_set_up(request: HttpRequest, player: Player, set_up: int) -> HttpResponse:
    SetUp.objects.filter(player=player, pk=set_up).delete()
    return redirect("profile")
