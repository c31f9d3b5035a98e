"""A player's own page."""

from typing import Any

from allauth.account.models import EmailAddress
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts import identity
from accounts.avatars import AVATARS
from accounts.models import NAME_LENGTH, Player
from accounts.names import offer_name
from game.forms import ProfileForm
from game.models import SetUp
from game.screens import wording
from game.views import access
from wordlists.categories import library


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def profile(request: HttpRequest) -> HttpResponse:
    """A visitor who is no player yet becomes one by saving it."""
    if request.method != "POST":
        return _edit(request, access.player_of(request) or Player(name=offer_name()))
    if "new" in request.GET and not request.user.is_authenticated:
        return _edit(request, identity.ensure_player(request))
    return access.for_own_player(_edit)(request)


def _edit(request: HttpRequest, player: Player) -> HttpResponse:
    language = player.user.language if player.user else ""
    held = {"name": player.name, "avatar": player.avatar, "language": language}
    form = ProfileForm(request.POST if request.method == "POST" else None, initial=held)
    if form.is_valid():
        return _save(request, player, form.cleaned_data)
    library.refresh_names()
    saved = [(each, each.read_options()) for each in SetUp.objects.filter(player=player.pk)]
    context = {
        "form": form,
        "whose": access.whose(player) if player.pk else "",
        "unconfirmed": player.user and EmailAddress.objects.get_new(player.user),
        "avatars": AVATARS,
        "name_length": NAME_LENGTH,
        "has_mail": settings.MAIL,
        "set_ups": [
            (each, options, wording.categories(options), wording.fresh_source(options))
            for each, options in saved
        ],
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
