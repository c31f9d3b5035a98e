"""The pages for our own failures: a 503 if the database cannot be used, and otherwise a 500."""

import sys

from django.contrib.sessions.exceptions import SessionInterrupted
from django.contrib.sessions.middleware import SessionMiddleware
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers
from django.utils.log import log_response

from accounts import language
from game.live import outages

RETRY_AFTER = 10


def server_error(request: HttpRequest) -> HttpResponse:
    """Django's own leaves out the request, which the language switch needs."""
    if cause := outages.cause_of(sys.exception()):
        return _try_again_shortly(request, cause)
    return render(request, "500.html", status=500)


class Sessions(SessionMiddleware):
    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        """Django takes any failed save for a log-out in another tab, and answers 400."""
        try:
            return super().process_response(request, response)
        except SessionInterrupted as error:
            if cause := outages.cause_of(error):
                return _try_again_shortly(request, cause)
            raise


def _try_again_shortly(request: HttpRequest, cause: BaseException) -> HttpResponse:
    outages.log(cause)
    language.activate_without_database(request)
    response = render(request, "503.html", status=503)
    response["Retry-After"] = RETRY_AFTER
    add_never_cache_headers(response)
    # Django logs a response once, so this keeps it from adding a traceback for each request.
    log_response("Unavailable: %s", request.path, response=response, request=request, level="info")
    return response
