"""Counting attempts against the rates in the settings.

Each process counts by itself, and the full stack's processes also count together in Redis. So the
limits hold for each process while Redis is down.
"""

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from ipaddress import IPv6Address, IPv6Network

from django.conf import settings
from django.utils.crypto import salted_hmac
from limits import RateLimitItem, RateLimitItemPerSecond
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import FixedWindowRateLimiter as Limiter
from redis import RedisError

logger = logging.getLogger(__name__)

REDIS_TIMEOUT = 1
# After a failure Redis is not asked for this long, or every count would wait out the timeout.
REDIS_REST = 5

_local = Limiter(MemoryStorage())
_redis_failed_at = float("-inf")


@dataclass(frozen=True, slots=True)
class Count:
    """The attempts of one player, address or account. Its period begins with the first."""

    rate: str
    who: object

    def has_left(self) -> bool:
        return self._everywhere(Limiter.test, 1)

    def take(self) -> bool:
        """Count an attempt, and say whether it is within the rate."""
        return self._everywhere(Limiter.hit, 1)

    def give_back(self) -> None:
        self._everywhere(Limiter.hit, -1)

    def _everywhere(self, ask: Callable[..., bool], cost: int) -> bool:
        global _redis_failed_at
        key = self._item(), self.rate, _digest(str(self.who))
        is_allowed = ask(_local, *key, cost=cost)
        if settings.FULL_STACK and time.monotonic() > _redis_failed_at + REDIS_REST:
            try:
                is_allowed &= ask(_shared(), *key, cost=cost)
            except RedisError as error:
                _redis_failed_at = time.monotonic()
                logger.warning("Limits are counted in this process alone: %s", error)
        return is_allowed

    def _item(self) -> RateLimitItem:
        rate = settings.RATES[self.rate]
        return RateLimitItemPerSecond(rate.count, rate.seconds)


def network_of(address: str) -> str:
    """What stands for an address in limits. One IPv6 connection has a whole /64 to choose from."""
    with suppress(ValueError):
        parsed = IPv6Address(address)
        address = str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
    return _digest(address)


def forget_all() -> None:
    _local.storage.reset()


def _digest(text: str) -> str:
    """So that no address or username is stored, and no key is long."""
    return salted_hmac(__name__, text, algorithm="sha256").hexdigest()[:32]


@cache
def _shared() -> Limiter:
    return Limiter(
        RedisStorage(
            settings.DEPLOYMENT.redis_url,
            key_prefix="pensdown:limits",
            socket_timeout=REDIS_TIMEOUT,
            socket_connect_timeout=REDIS_TIMEOUT,
        )
    )
