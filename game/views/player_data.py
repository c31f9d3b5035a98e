"""Downloading and deleting all that the site holds of a player."""

import time

from allauth.account.decorators import reauthentication_required
from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.models import Player
from game.live.players import identities
from game.records import player_data
from game.views import access


@never_cache
@require_safe
@access.for_own_player
def download(request: HttpRequest, player: Player) -> HttpResponse:
    return JsonResponse(
        player_data.of(player),
        json_dumps_params={"ensure_ascii": False},
        headers={"Content-Disposition": 'attachment; filename="pensdown.json"'},
    )


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
@access.for_own_player
def delete(request: HttpRequest, player: Player) -> HttpResponse:
    """An account's owner is asked for the password first."""
    view = reauthentication_required(_delete) if request.user.is_authenticated else _delete
    return view(request, player)


def _delete(request: HttpRequest, player: Player) -> HttpResponse:
    if request.method != "POST":
        return render(request, "profile/delete.html", {"whose": access.whose(player)})
    auth.logout(request)
    if player.user:
        player.user.delete()  # And with it the player, as in the admin.
    else:
        identities.erase(player.pk, time.time())
    messages.success(request, _("Your data is deleted."))
    return redirect("home")
