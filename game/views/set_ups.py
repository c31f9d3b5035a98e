"""The set-ups in a player's profile."""

import time

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from accounts import identity
from game.live import rooms, set_ups
from game.models import SetUp
from game.views import door


@require_POST
@login_required
@door.explaining_refusals
def open_set_up(request: HttpRequest, set_up: int) -> HttpResponse:
    player, now = identity.ensure_player(request), time.time()
    options = set_ups.options_of(player.pk, set_up)
    rooms.require_may_open(door.visitor(request, player), player, now)
    return redirect(rooms.open_room(player, options, now))


@require_POST
@login_required
def delete_set_up(request: HttpRequest, set_up: int) -> HttpResponse:
    SetUp.objects.filter(player=identity.ensure_player(request), pk=set_up).delete()
    return redirect("profile")
