"""Where the account pages differ from allauth's."""

from allauth.account import views
from allauth.account.models import EmailConfirmationHMAC
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from accounts import attempts
from accounts.adapter import has_mail_failed
from accounts.counting import Count


def signup(request: HttpRequest) -> HttpResponse:
    response: HttpResponse
    try:
        response = views.signup(request)
    except IntegrityError:
        # Somebody took the name after it was checked. Checked again, the form says so.
        response = views.signup(request)
    return response


def email(request: HttpRequest) -> HttpResponse:
    return views.email(request) if settings.MAIL else _no_mail(request)


def confirm_email(request: HttpRequest, key: str) -> HttpResponse:
    """The link alone is not enough, since a mistyped address sends it to a stranger."""
    confirmation = EmailConfirmationHMAC.from_key(key)
    if confirmation and not request.user.is_authenticated:
        messages.info(request, _("Log in to confirm your email address."))
        return redirect_to_login(request.path)
    if confirmation and confirmation.email_address.user == request.user:
        response: HttpResponse = views.confirm_email(request, key=key)
        return response
    return render(request, "account/email_confirm.html", {"is_anothers": bool(confirmation)})


def reset_password(request: HttpRequest) -> HttpResponse:
    if not settings.MAIL:
        return _no_mail(request)
    address = request.POST.get("email", "").strip().lower()
    if address and not Count("mails_per_recipient", ("reset", address)).take():
        return attempts.too_many(request)
    response: HttpResponse = views.password_reset(request)
    return redirect("account_reset_password") if has_mail_failed(request) else response


def reset_password_done(request: HttpRequest) -> HttpResponse:
    return views.password_reset_done(request) if settings.MAIL else _no_mail(request)


def _no_mail(request: HttpRequest) -> HttpResponse:
    return render(request, "account/no_mail.html")
