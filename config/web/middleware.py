"""Changes to pages' responses: the Content-Security-Policy, and redirects for htmx."""

import re
from collections.abc import Callable

from csp.middleware import CSPMiddleware, PolicyParts
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django_htmx.http import HttpResponseClientRedirect

View = Callable[[HttpRequest], HttpResponse]

# A policy has no way to name an IPv6 address, so a page at one relies on 'self' alone.
NAMEABLE_HOST = re.compile(r"[a-z0-9-]+(\.[a-z0-9-]+)*\.?(:[0-9]+)?")


class ContentPolicy(CSPMiddleware):
    """It names the sockets' address, which Safari 15 is reported not to count as 'self'."""

    def get_policy_parts(
        self, request: HttpRequest, response: HttpResponseBase, report_only: bool = False
    ) -> PolicyParts:
        parts = super().get_policy_parts(request, response, report_only)
        parts.update = {"connect-src": _socket_origins(request)} | (parts.update or {})
        return parts


def _socket_origins(request: HttpRequest) -> list[str]:
    """From the request, since a page opens its socket to whichever address it was loaded from."""
    try:
        host = request.get_host().lower()
    except DisallowedHost:
        return []
    scheme = "wss" if request.is_secure() else "ws"
    return [f"{scheme}://{host}"] if NAMEABLE_HOST.fullmatch(host) else []


def redirect_whole_page(get_response: View) -> View:
    """Make htmx follow a redirect with the whole page, rather than load it into the dialog."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if not (request.htmx and response.has_header("Location")):  # type: ignore[attr-defined]
            return response
        redirect = HttpResponseClientRedirect(response["Location"])
        redirect.cookies = response.cookies
        return redirect

    return middleware
