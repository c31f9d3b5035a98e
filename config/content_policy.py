"""The Content-Security-Policy, with the address of the site's own sockets spelt out.

Safari 15 is reported not to count a WebSocket to the page's own host as 'self'.
"""

import re

from csp.middleware import CSPMiddleware, PolicyParts
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponseBase

# A policy has no way to name an IPv6 address, so a page at one relies on 'self' alone.
NAMEABLE_HOST = re.compile(r"[a-z0-9-]+(\.[a-z0-9-]+)*\.?(:[0-9]+)?")


class ContentPolicy(CSPMiddleware):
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
