"""Counting what a visitor does, in the cache, which the full stack's processes share."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from ipaddress import IPv6Address, IPv6Network

from django.conf import settings
from django.core.cache import cache
from redis import RedisError

from game.rules.refusal import Reason, require
from game.rules.seat import PlayerId

logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Visitor:
    address: str
    player: PlayerId | None


@dataclass(frozen=True, slots=True)
class Limit:
    """A tight one for a player, and a loose one for an address, since anyone can be a new guest."""

    name: str
    reason: Reason

    def require_left(self, visitor: Visitor, now: float) -> None:
        with _failing_open():
            for key, most, _ in self._counters(visitor, now):
                require(cache.get(key, 0) < most, self.reason)

    def spend(self, visitor: Visitor, now: float) -> None:
        with _failing_open():
            for key, most, seconds in self._counters(visitor, now):
                cache.add(key, 0, timeout=2 * seconds)
                require(cache.incr(key) <= most, self.reason)

    def _counters(self, visitor: Visitor, now: float) -> Iterator[tuple[str, int, int]]:
        """The player's comes first, so that one who is refused uses up nothing of the class's."""
        for kind, who in (("player", visitor.player), ("address", _household(visitor.address))):
            if who is not None:
                rate = settings.RATES[f"{self.name}_per_{kind}"]
                period = int(now // rate.seconds)
                yield f"limit:{self.name}:{kind}:{who}:{period}", rate.count, rate.seconds


WRONG_CODES = Limit("wrong_codes", Reason.TOO_MANY_CODES)
ROOMS = Limit("rooms", Reason.TOO_MANY_ROOMS)


def _household(address: str) -> str:
    """One IPv6 connection has a whole /64 to choose from."""
    with suppress(ValueError):
        parsed = IPv6Address(address)
        return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
    return address


@contextmanager
def _failing_open() -> Iterator[None]:
    try:
        yield
    except RedisError as error:
        logger.warning("A limit went unchecked: %s", error)
