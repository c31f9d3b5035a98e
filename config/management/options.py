"""Command-line options that more than one command takes."""

from argparse import ArgumentParser, ArgumentTypeError
from ipaddress import IPv4Address
from pathlib import Path

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from prometheus_client import start_http_server

from game import metrics
from game.live import rooms

LOOPBACK = "127.0.0.1"


def port_number(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= 65535):
        raise ArgumentTypeError(f"{text!r} is not a port from 1 to 65535")
    return int(text)


def seconds(text: str) -> float:
    if not (text.replace(".", "", 1).isdecimal() and float(text) > 0):
        raise ArgumentTypeError(f"{text!r} is not a number of seconds above 0")
    return float(text)


def interface(text: str) -> str:
    try:
        return str(IPv4Address(text))
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not an IPv4 address") from None


def address(text: str) -> tuple[str, int]:
    host, _, port = text.rpartition(":")
    return interface(host or LOOPBACK), port_number(port)


def add_data_dir(parser: ArgumentParser) -> None:
    # `config.cli` acts on this one, before the settings load.
    parser.add_argument("--data-dir", help=f"default: {settings.DATA_DIR}".replace("%", "%%"))


def add_metrics(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--metrics",
        type=address,
        metavar="[HOST:]PORT",
        help="serve Prometheus metrics there, on loopback unless HOST is given",
    )


def serve_metrics(where: tuple[str, int] | None) -> None:
    """Metrics get their own port, so that keeping them private depends on no proxy rule."""
    if where is None:
        return
    host, port = where
    metrics.ROOMS.set_function(rooms.count)
    try:
        start_http_server(port, host)
    except OSError as error:
        raise ImproperlyConfigured(
            f"--metrics cannot use port {port} ({error.strerror})."
        ) from None


def add_alive_file(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--alive-file", type=Path, help="touch this file every few seconds, for a health check"
    )


def require_full_stack(command: str) -> None:
    if not settings.FULL_STACK:
        raise ImproperlyConfigured(
            f"`pensdown {command}` needs DATABASE_URL, REDIS_URL and PENSDOWN_SECRET_KEY. "
            "Without them, `pensdown serve` keeps the time itself."
        )
