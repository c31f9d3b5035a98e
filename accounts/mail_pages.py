"""allauth's pages that send mail, kept from saying that they did when they could not."""

from allauth.account import views
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts.adapter import has_mail_failed


def email(request: HttpRequest) -> HttpResponse:
    return views.email(request) if settings.MAIL else _no_mail(request)


def reset_password(request: HttpRequest) -> HttpResponse:
    if not settings.MAIL:
        return _no_mail(request)
    response: HttpResponse = views.password_reset(request)
    return redirect("account_reset_password") if has_mail_failed(request) else response


def reset_password_done(request: HttpRequest) -> HttpResponse:
    return views.password_reset_done(request) if settings.MAIL else _no_mail(request)


def _no_mail(request: HttpRequest) -> HttpResponse:
    return render(request, "account/no_mail.html")
