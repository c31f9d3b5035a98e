"""What follows a log-in, a log-out, a reset and the removal of an address."""

from typing import Any

from allauth.account.adapter import get_adapter
from allauth.account.models import EmailAddress
from allauth.account.signals import email_removed, password_reset
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.dispatch import receiver
from django.http import HttpRequest

from accounts import browsers, identity
from accounts.models import User


@receiver([user_logged_in, user_logged_out, password_reset])
def remember_browser(request: HttpRequest, user: User | None, **signal: Any) -> None:
    """At log-out too, since a session may be older than the browser's cookie."""
    if player := identity.player_of(user) if user else identity.find_guest(request.session):
        browsers.note(request, player)


@receiver(email_removed)
def tell_removed_address(request: HttpRequest, email_address: EmailAddress, **signal: Any) -> None:
    if email_address.verified:
        get_adapter(request).tell_old_address(email_address, "", is_done=True)
