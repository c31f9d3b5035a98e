"""Beat my sheet: making the link, and the page that it leads to."""

import time
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts import identity
from accounts.models import NAME_LENGTH, Player
from accounts.names import offer_name
from game.forms import NameForm
from game.links import public_link
from game.live.solo import duels
from game.models import Duel, PlayedMatch
from game.records.duels import bouts
from game.rules.refusal import Reason, Refusal
from game.screens import wording
from game.views import access
from game.views.history import finished_in_room


@require_POST
@access.explaining_refusals
def send(request: HttpRequest, token: str) -> HttpResponse:
    finished = PlayedMatch.objects.filter(status=PlayedMatch.Status.FINISHED)
    return _send(request, get_object_or_404(finished, token=token))


@require_POST
@access.explaining_refusals
def send_from_room(request: HttpRequest, code: str, number: int) -> HttpResponse:
    return _send(request, finished_in_room(request, code, number))


def _send(request: HttpRequest, match: PlayedMatch) -> HttpResponse:
    if (player := access.player_of(request)) is None:
        raise Refusal(Reason.NOTHING_TO_SEND)
    return redirect(duels.send(match, player.pk, time.time()))


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
@access.explaining_refusals
def page(request: HttpRequest, token: str) -> HttpResponse:
    """The sender's shows the link and its replies. A friend's leads to their match, once begun."""
    sent = Duel.objects.filter(sender__player__isnull=False, sender__player__banned_at=None)
    duel = get_object_or_404(sent.select_related("sender__player", "sender__match"), token=token)
    player = access.player_of(request)
    is_sender = player == duel.sender.player
    if player and not is_sender and (match := duels.known_to(duel, player.pk)):
        return redirect(match)
    is_post = request.method == "POST"
    name = player.name if player else offer_name()
    form = NameForm(request.POST if is_post else None, initial={"name": name})
    if form.is_valid():
        player = identity.ensure_player(request)
        identity.rename(player.pk, form.cleaned_data["name"])
        visitor = access.visitor(request, player)
        return redirect(duel if is_sender else duels.begin(visitor, duel, time.time()))
    context = {"form": form, "name_length": NAME_LENGTH, "sender": duel.sender.player}
    if player and is_sender:
        return render(request, "duel/sent.html", context | _for_the_sender(request, duel, player))
    return render(request, "duel/received.html", context | _for_a_friend(duel))


def _for_the_sender(request: HttpRequest, duel: Duel, player: Player) -> dict[str, Any]:
    link = public_link(request, duel.get_absolute_url())
    return {"link": link, "bouts": bouts(player.pk, reply__duel=duel)}


def _for_a_friend(duel: Duel) -> dict[str, Any]:
    """Neither letters nor categories, which would give them time to think."""
    options = duel.sender.match.read_options()
    return {
        "rounds": duel.sender.answers.filter(column=0).count(),
        "seconds": options.seconds,
        "word_language": wording.word_language(options),
    }
