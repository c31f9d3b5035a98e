"""Believing X-Forwarded-For and X-Forwarded-Proto, from trusted proxies only.

daphne's own option believes them from anyone, and takes the address that the client wrote.
"""

from collections.abc import Awaitable, Callable, Sequence
from ipaddress import ip_address
from typing import Any

from config.deployment import Network

Scope = dict[str, Any]
Application = Callable[..., Awaitable[None]]


def behind(proxies: Sequence[Network], application: Application) -> Application:
    async def forwarding(scope: Scope, receive: Any, send: Any) -> None:
        await application(as_forwarded(scope, proxies), receive, send)

    return forwarding


def as_forwarded(scope: Scope, proxies: Sequence[Network]) -> Scope:
    def is_trusted(address: str) -> bool:
        return any(ip_address(address) in network for network in proxies)

    if not scope.get("client") or not is_trusted(client := scope["client"][0]):
        return scope
    # Each proxy appends the address that it saw, so read backwards, to the first untrusted one.
    for hop in reversed(_listed(scope, b"x-forwarded-for")):
        if not (is_trusted(client) and _is_address(hop)):
            break
        client = hop
    scheme = "ws" if scope["type"] == "websocket" else "http"
    if _listed(scope, b"x-forwarded-proto")[-1:] in (["https"], ["wss"]):
        scheme += "s"
    return scope | {"client": (client, 0), "scheme": scheme}


def _listed(scope: Scope, header: bytes) -> list[str]:
    values = (value.decode("latin-1") for name, value in scope["headers"] if name == header)
    return [item.strip().lower() for value in values for item in value.split(",")]


def _is_address(text: str) -> bool:
    try:
        ip_address(text)
    except ValueError:
        return False
    return True
