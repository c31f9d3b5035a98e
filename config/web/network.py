"""This computer's ports and addresses."""

import errno
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address

import ifaddr
from django.core.exceptions import ImproperlyConfigured

# Bridges and tunnels have private addresses too, but no phone can reach them.
VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "tun", "utun", "wg")


def require_free_port(interface: str, port: int) -> None:
    try:
        socket.create_server((interface, port)).close()
    except OSError as error:
        why = "is already in use" if error.errno == errno.EADDRINUSE else "cannot be opened"
        raise ImproperlyConfigured(f"Port {port} {why}. Choose another with --port.") from None


def lan_addresses() -> list[str]:
    return likeliest_first(
        (adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    )


def likeliest_first(adapters: Iterable[tuple[str, str]]) -> list[str]:
    """Order (adapter name, IPv4 address) pairs by how likely a phone on the Wi-Fi reaches them."""

    def unlikelihood(adapter: tuple[str, str]) -> tuple[bool, ...]:
        name, address = adapter
        ip = IPv4Address(address)
        is_virtual = name.lower().startswith(VIRTUAL_ADAPTERS)
        return ip.is_link_local, is_virtual, not ip.is_private, not address.startswith("192.168.")

    ranked = sorted(adapters, key=unlikelihood)
    return [address for _, address in ranked if not IPv4Address(address).is_loopback]


def host_names() -> list[str]:
    name = socket.gethostname().lower()
    return [name, f"{name}.local"]
