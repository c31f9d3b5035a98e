"""A form that is sent twice is acted on once.

A browser throws away the answer to the first tap, cookies and all. After a sign-up or a log-in, the
second tap would therefore come from a session that has just ended. So it waits for the first, and
is given the same answer.
"""

import time
from collections.abc import Callable

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac

from accounts import shared_redis

View = Callable[[HttpRequest], HttpResponse]

# Longer than a form takes with a slow mail server.
LONGEST_WAIT = 30
KEPT_FOR = 10
POLL = 0.02


def answer_once(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        if not _is_small_form(request):
            return get_response(request)
        key = _fingerprint(request)
        if earlier := _wait_for_turn(request, key):
            return earlier
        response = get_response(request)
        if _is_worth_keeping(request, response):
            cache.set(key, response, KEPT_FOR)
        else:
            cache.delete(key)
        return response

    return middleware


def _is_small_form(request: HttpRequest) -> bool:
    """It must have the random CSRF cookie, so that two browsers never share a fingerprint."""
    is_form = request.content_type == "application/x-www-form-urlencoded"
    return request.method == "POST" and is_form and settings.CSRF_COOKIE_NAME in request.COOKIES


def _fingerprint(request: HttpRequest) -> str:
    sent = repr((request.get_full_path(), request.COOKIES, request.body))
    return "form:" + salted_hmac(__name__, sent, algorithm="sha256").hexdigest()


def _wait_for_turn(request: HttpRequest, key: str) -> HttpResponse | None:
    """Gives the answer to an earlier tap, if this browser cannot have seen it.

    It cannot have if that tap was still being handled, or replaced the session that this one sent.
    Otherwise the repeat is deliberate, as when a name is changed and then changed back.
    """
    has_waited = False
    # The entry is the time at which the form began, until its answer replaces that.
    while not cache.add(key, time.time(), LONGEST_WAIT):
        earlier = cache.get(key)
        if isinstance(earlier, float) and earlier < shared_redis.came_back_at():
            cache.delete(key)  # That form ended while Redis was down, and could not say so.
        elif not isinstance(earlier, HttpResponse):
            has_waited = True
            time.sleep(POLL)
        elif has_waited or settings.SESSION_COOKIE_NAME in _changed_cookies(request, earlier):
            return earlier
        else:
            cache.delete(key)
    return None


def _is_worth_keeping(request: HttpRequest, response: HttpResponse) -> bool:
    is_done = response.has_header("Location") or response.has_header("HX-Redirect")
    return is_done and bool(_changed_cookies(request, response))


def _changed_cookies(request: HttpRequest, response: HttpResponse) -> list[str]:
    sent = request.COOKIES
    return [name for name, new in response.cookies.items() if new.value != sent.get(name, "")]
