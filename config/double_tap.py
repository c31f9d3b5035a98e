"""A form that is sent twice is acted on once.

A browser throws away the answer to the first tap, cookies and all. After a sign-up or a log-in, the
second tap would therefore come from a session that has just ended. So it waits for the first, and
is given the same answer.
"""

import time
from collections.abc import Callable
from contextlib import suppress

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac
from redis import RedisError

View = Callable[[HttpRequest], HttpResponse]

# Longer than a form takes with a slow mail server.
LONGEST_WAIT = 30
KEPT_FOR = 10
POLL = 0.02
UNDER_WAY = "under way"


def answer_once(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        if not _is_small_form(request):
            return get_response(request)
        key = _fingerprint(request)
        with suppress(RedisError):
            if earlier := _wait_for_turn(key):
                return earlier
        response = get_response(request)
        with suppress(RedisError):
            if _would_be_missed(request, response):
                cache.set(key, response, KEPT_FOR)
            else:
                cache.delete(key)
        return response

    return middleware


def _is_small_form(request: HttpRequest) -> bool:
    """The CSRF cookie is random, so two browsers never send the same form."""
    is_form = request.content_type == "application/x-www-form-urlencoded"
    return request.method == "POST" and is_form and settings.CSRF_COOKIE_NAME in request.COOKIES


def _fingerprint(request: HttpRequest) -> str:
    sent = repr((request.get_full_path(), request.COOKIES, request.body))
    return "form:" + salted_hmac(__name__, sent, algorithm="sha256").hexdigest()


def _wait_for_turn(key: str) -> HttpResponse | None:
    """Gives the answer to an earlier tap, if there is one."""
    while not cache.add(key, UNDER_WAY, LONGEST_WAIT):
        if isinstance(earlier := cache.get(key), HttpResponse):
            return earlier
        time.sleep(POLL)
    return None


def _would_be_missed(request: HttpRequest, response: HttpResponse) -> bool:
    """It changes a cookie, so a browser that still sends the old ones cannot have seen it."""
    is_done = response.has_header("Location") or response.has_header("HX-Redirect")
    cookies = response.cookies.items()
    return is_done and any(new.value != request.COOKIES.get(name, "") for name, new in cookies)
