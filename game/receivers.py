"""What logging in and out, and changing or deleting an account, do to a player's games."""

import time
from collections.abc import Collection
from typing import Any

from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.db.models.signals import post_save, pre_delete
from django.dispatch import receiver
from django.http import HttpRequest

from accounts import browsers, identity
from accounts.models import Player, User
from game.live import publisher
from game.live.players import identities, open_sockets
from game.models import OpenSocket


@receiver(user_logged_in)
def keep_guests_games(request: HttpRequest, user: User, **signal: Any) -> None:
    guest = identity.give_up_guest(request.session)
    if guest is None:
        return
    browsers.note(request, guest)
    member = identity.player_of(user)
    browsers.note(request, member)  # Again, so that the guest is on record as the earlier.
    if not (guest.banned_at or member.banned_at):
        identities.merge(guest.pk, member.pk, time.time())


@receiver(user_logged_out)
def end_this_browsers_sockets(request: HttpRequest, **signal: Any) -> None:
    rows = OpenSocket.objects.filter(session=request.session.session_key or "")
    open_sockets.close(rows, "logged_out")


@receiver(post_save, sender=User)
def make_sockets_log_in_again(
    instance: User, update_fields: Collection[str] | None, **signal: Any
) -> None:
    """A new password, or an account that is switched off, shuts out the other browsers."""
    if update_fields is None or {"password", "is_active"} & set(update_fields):
        rows = OpenSocket.objects.filter(player__user=instance)
        open_sockets.close(rows, publisher.RECONNECT)


@receiver(pre_delete, sender=User)
def erase_player(instance: User, **signal: Any) -> None:
    identities.admin_log_of(User, instance.pk).update(object_repr="")
    for player in Player.objects.filter(user=instance):
        identities.erase(player.pk, time.time())
