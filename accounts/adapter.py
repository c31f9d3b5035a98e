import logging
from typing import Any
from urllib.parse import urlsplit

from allauth.account.adapter import DefaultAccountAdapter
from django.conf import settings
from django.contrib import messages
from django.forms import Form
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts.identity import adopt_guest
from accounts.models import User

logger = logging.getLogger(__name__)

SAYS_IT_WAS_SENT = "account/messages/email_confirmation_sent.txt"


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    def save_user(self, request: HttpRequest, user: User, form: Form, commit: bool = True) -> User:
        super().save_user(request, user, form, commit)
        if commit:
            adopt_guest(user, request.session)
        return user

    def is_safe_url(self, url: str) -> bool:
        try:
            return bool(super().is_safe_url(url))
        except ValueError:  # allauth lets this through for an address such as "http://[".
            return False

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        """A mail server that is down must neither fail a sign-up nor go unmentioned."""
        links = {name: _public(url) for name, url in context.items() if name.endswith("_url")}
        try:
            super().send_mail(template_prefix, email, context | links)
        except OSError as error:
            logger.error("A mail could not be sent: %s", type(error).__name__)
            self.request.has_mail_failed = True
            messages.error(self.request, _("The email could not be sent. Try again later."))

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
    """The host that a request names is for its sender to choose."""
    return settings.PUBLIC_ORIGIN + urlsplit(url).path if settings.PUBLIC_ORIGIN else url
