import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import urlsplit

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.models import EmailAddress
from django.conf import settings
from django.contrib import messages
from django.core import mail
from django.forms import Form
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts import attempts
from accounts.counting import Count
from accounts.identity import adopt_guest
from accounts.models import User

logger = logging.getLogger(__name__)

SAYS_IT_WAS_SENT = "account/messages/email_confirmation_sent.txt"


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    def save_user(self, request: HttpRequest, user: User, form: Form, commit: bool = True) -> User:
        super().save_user(request, user, form, commit)
        if commit:
            adopt_guest(user, request)
        return user

    def authenticate(self, request: HttpRequest, **credentials: Any) -> User | None:
        """Count the attempt first and refund it if right, so that parallel guesses all count."""
        counts = attempts.guesses(request, credentials["username"])
        if not all(count.take() for count in counts):
            raise self.validation_error("too_many_login_attempts")
        user: User | None = super().authenticate(request, **credentials)
        if user:
            for count in counts:
                count.give_back()
        return user

    def is_safe_url(self, url: str) -> bool:
        try:
            return bool(super().is_safe_url(url))
        except ValueError:  # allauth lets this through for an address such as "http://[".
            return False

    def send_confirmation_mail(self, request: HttpRequest, confirmation: Any, signup: bool) -> None:
        new = confirmation.email_address
        if not Count("mails_per_recipient", ("confirm", new.email)).take():
            self._report_unsent(_("That address has had several emails just now. Try again later."))
            return
        if old := EmailAddress.objects.get_verified(new.user):
            self.tell_old_address(old, new.email, is_done=False)
        super().send_confirmation_mail(request, confirmation, signup)

    def confirm_email(self, request: HttpRequest, new: EmailAddress) -> bool:
        old = EmailAddress.objects.get_verified(new.user)
        is_confirmed: bool = super().confirm_email(request, new)
        if is_confirmed and old:
            self.tell_old_address(old, new.email, is_done=True)
        return is_confirmed

    def tell_old_address(self, old: EmailAddress, new: str, is_done: bool) -> None:
        context = {"username": old.user.username, "new": new, "is_done": is_done}
        self.send_mail("account/email/address_change", old.email, context)

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        links = {name: _public(url) for name, url in context.items() if name.endswith("_url")}
        with self._mailing():
            super().send_mail(template_prefix, email, context | links)

    def try_mail_server(self) -> None:
        """Connect without sending, so that a mail outage does not show who has an account."""
        with self._mailing(), mail.get_connection():
            pass

    @contextmanager
    def _mailing(self) -> Iterator[None]:
        """Mail that cannot be sent must neither fail a sign-up nor go unmentioned."""
        try:
            yield
        except (OSError, ValueError) as error:  # ValueError: a name that cannot be encoded.
            logger.error("A mail could not be sent: %s", type(error).__name__)
            self._report_unsent(_("The email could not be sent. Try again later."))

    def _report_unsent(self, why: str) -> None:
        if not has_mail_failed(self.request):
            messages.error(self.request, why)
        self.request.has_mail_failed = True

    def add_message(
        self,
        request: HttpRequest,
        level: int,
        message_template: str | None = None,
        *args: Any,
        **kwargs: Any,
    ) -> None:
        if not (message_template == SAYS_IT_WAS_SENT and has_mail_failed(request)):
            super().add_message(request, level, message_template, *args, **kwargs)


def has_mail_failed(request: HttpRequest) -> bool:
    return getattr(request, "has_mail_failed", False)


def _public(url: str) -> str:
    """Put the site's own host in a mailed link, since a request's Host header can be forged."""
    return settings.PUBLIC_ORIGIN + urlsplit(url).path if settings.PUBLIC_ORIGIN else url
