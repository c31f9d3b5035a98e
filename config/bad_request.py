"""The page for a 400, which is nearly always a host name that the server was not told of."""

import logging

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.http.request import split_domain_port
from django.template.loader import render_to_string

logger = logging.getLogger(__name__)

# A domain name of the greatest length, and a port.
LONGEST_HOST = 253 + len(":65535")


def explain(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Any site can point a name here and read this page, so it tells no setting's value."""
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
