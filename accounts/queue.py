"""Account forms take turns.

Hashing a password takes a core for part of a second. Forty at once would use up the database
connections that matches need, and time out on allauth's lock, which counts as too many tries.
"""

from collections.abc import Callable
from threading import BoundedSemaphore

from django.http import HttpRequest, HttpResponse

AT_ONCE = 3

View = Callable[[HttpRequest], HttpResponse]


def take_turns(get_response: View) -> View:
    """It must come before any middleware that reads the database."""
    turns = BoundedSemaphore(AT_ONCE)

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.method != "POST" or not request.path.startswith("/accounts/"):
            return get_response(request)
        with turns:
            return get_response(request)

    return middleware
