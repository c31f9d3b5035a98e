"""Keeping other sites from opening sockets with a visitor's cookie."""

from collections.abc import Iterable

from django.conf import settings
from django.http.request import split_domain_port, validate_host


def is_same_origin(headers: Iterable[tuple[bytes, bytes]]) -> bool:
    """Stricter than Channels' validator, which would let in a page on any other local port."""
    values = {name: value.decode("latin-1").lower() for name, value in headers}
    host = values.get(b"host", "")
    is_our_host = validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)
    return is_our_host and values.get(b"origin") in (f"http://{host}", f"https://{host}")
