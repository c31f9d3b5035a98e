"""The limits on the account forms and on wrong passwords."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts import browsers
from accounts.counting import Count, network_of
from accounts.models import Sighting


def limited(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def counting(request: HttpRequest, **route: Any) -> HttpResponse:
        if request.method == "POST" and not _forms(request).take():
            return too_many(request)
        return view(request, **route)

    return counting


def too_many(request: HttpRequest) -> HttpResponse:
    return render(request, "429.html", status=429)


def guesses(request: HttpRequest, username: str) -> list[Count]:
    """A browser that has used this account is counted apart, so strangers cannot lock it out."""
    username = username.lower()
    if browser := _known_browser(request, username):
        return [Count("wrong_passwords_per_browser", (browser, username))]
    return [
        Count("wrong_passwords_per_address", _network(request)),
        Count("wrong_passwords_per_account", username),
    ]


def _forms(request: HttpRequest) -> Count:
    """One count for each form and address. A browser known to the account has its own."""
    form = request.resolver_match.url_name if request.resolver_match else ""
    username = request.POST.get("login", "").strip() if form == "account_login" else ""
    who = _known_browser(request, username.lower()) or _network(request)
    return Count("account_forms_per_address", (form, who))


def _known_browser(request: HttpRequest, lower_username: str) -> str:
    """The browser's id, if it has used this account. In Python, as SQLite folds only ASCII case."""
    browser = browsers.id_of(request.COOKIES)
    accounts = Sighting.objects.filter(browser=browser, player__user__isnull=False)
    names = accounts.values_list("player__user__username", flat=True)
    return browser if lower_username in map(str.lower, names) else ""


def _network(request: HttpRequest) -> str:
    return network_of(request.META.get("REMOTE_ADDR", ""))
