"""The pages for a database that cannot be used (503), a mistake of ours (500) and a 400."""

import logging
import sys

from django.contrib.sessions.exceptions import SessionInterrupted
from django.contrib.sessions.middleware import SessionMiddleware
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.http.request import split_domain_port
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers
from django.utils.log import log_response

from accounts import language
from game.live import database

logger = logging.getLogger(__name__)

# A domain name of the greatest length, and a port.
LONGEST_HOST = 253 + len(":65535")
RETRY_AFTER = 10


def server_error(request: HttpRequest) -> HttpResponse:
    """Django's own 500 view renders without the request, which the language switch needs."""
    if cause := database.outage_behind(sys.exception()):
        return _try_again_shortly(request, cause)
    return render(request, "500.html", status=500)


class Sessions(SessionMiddleware):
    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        """Django takes any failed save for a log-out in another tab, and answers 400."""
        try:
            return super().process_response(request, response)
        except SessionInterrupted as error:
            if cause := database.outage_behind(error):
                return _try_again_shortly(request, cause)
            raise


def _try_again_shortly(request: HttpRequest, cause: BaseException) -> HttpResponse:
    database.log_outage(cause)
    language.activate_without_database(request)
    response = render(request, "503.html", status=503)
    response["Retry-After"] = RETRY_AFTER
    add_never_cache_headers(response)
    # Django logs a response once, so this keeps it from adding a traceback for each request.
    log_response("Unavailable: %s", request.path, response=response, request=request, level="info")
    return response


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Nearly always an unknown host name. Any site can read this page, so it shows no setting."""
    address = _address_asked_for(request) if isinstance(exception, DisallowedHost) else ""
    if address:
        logger.warning("Refused a request for %s. If that is this site, set PENSDOWN_URL.", address)
    # Without the request, since the context processors would ask for its host again.
    return HttpResponseBadRequest(
        render_to_string("400.html", {"address": address, "setting": "PENSDOWN_URL"})
    )


def _address_asked_for(request: HttpRequest) -> str:
    """Empty unless the host is well formed, since its reader may paste it into a shell."""
    host = request.headers.get("Host", "").lower()
    is_well_formed = len(host) <= LONGEST_HOST and split_domain_port(host)[0]
    return f"{request.scheme}://{host}" if is_well_formed else ""
