"""A player's own page, and their data."""

import time
from typing import Any

from allauth.account.decorators import reauthentication_required
from django.conf import settings
from django.contrib import auth, messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts import identity
from accounts.avatars import AVATARS
from accounts.models import NAME_LENGTH, Player
from game.forms import ProfileForm
from game.live import identities, rooms, set_ups
from game.models import SetUp
from game.records import player_data
from game.screens import wording
from game.views import door


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def profile(request: HttpRequest) -> HttpResponse:
    player = identity.ensure_player(request)
    language = player.user.language if player.user else ""
    held = {"name": player.name, "avatar": player.avatar, "language": language}
    form = ProfileForm(request.POST if request.method == "POST" else None, initial=held)
    if form.is_valid():
        return _save(request, player, form.cleaned_data)
    saved = [(each, each.read_options()) for each in SetUp.objects.filter(player=player)]
    context = {
        "form": form,
        "avatars": AVATARS,
        "name_length": NAME_LENGTH,
        "has_mail": bool(settings.MAIL),
        "set_ups": [(each, options, wording.categories(options)) for each, options in saved],
    }
    return render(request, "profile/profile.html", context)


def _save(request: HttpRequest, player: Player, chosen: dict[str, Any]) -> HttpResponse:
    Player.objects.filter(pk=player.pk).update(name=chosen["name"], avatar=chosen["avatar"])
    response = redirect("profile")
    if user := player.user:
        user.language = chosen["language"]
        user.save(update_fields=["language"])
        # Or an earlier switch would keep the browser's language from applying.
        response.delete_cookie(settings.LANGUAGE_COOKIE_NAME)
        request.COOKIES.pop(settings.LANGUAGE_COOKIE_NAME, None)
        translation.activate(user.language or translation.get_language_from_request(request))
    messages.success(request, _("Your profile is saved."))
    return response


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


@never_cache
@require_safe
def download(request: HttpRequest) -> HttpResponse:
    return JsonResponse(
        player_data.of(identity.ensure_player(request)),
        json_dumps_params={"ensure_ascii": False},
        headers={"Content-Disposition": 'attachment; filename="pensdown.json"'},
    )


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def delete(request: HttpRequest) -> HttpResponse:
    """An account's owner is asked for the password first."""
    view = reauthentication_required(_delete) if request.user.is_authenticated else _delete
    return view(request)


def _delete(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "profile/delete.html")
    player = door.player_of(request)
    auth.logout(request)
    if player and player.user:
        player.user.delete()  # And with it the player, as in the admin.
    elif player:
        identities.erase(player.pk, time.time())
    messages.success(request, _("Your data is deleted."))
    return redirect("home")
