"""Counting attempts against the rates in the settings.

Each process counts by itself, and the full stack's processes also count together in Redis. So the
limits hold for each process while Redis is down.
"""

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

from accounts import shared_redis

_local = Limiter(MemoryStorage())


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
        key = self._item(), self.rate, _digest(str(self.who))
        here = ask(_local, *key, cost=cost)
        return shared_redis.ask(lambda: ask(_shared(), *key, cost=cost), lambda: True) and here

    def _item(self) -> RateLimitItem:
        rate = settings.RATES[self.rate]
        return RateLimitItemPerSecond(rate.count, rate.seconds)


def network_of(address: str, prefix: int = 64) -> str:
    """What stands for an address in limits. One IPv6 connection has a whole /64 to choose from."""
    with suppress(ValueError):
        parsed = IPv6Address(address)
        address = str(parsed.ipv4_mapped or IPv6Network((int(parsed), prefix), strict=False))
    return _digest(address)


def forget_all() -> None:
    _local.storage.reset()


def _digest(text: str) -> str:
    """So that no address or username is stored, and no key is long."""
    return salted_hmac(__name__, text, algorithm="sha256").hexdigest()[:32]


@cache
def _shared() -> Limiter:
    url, pool = settings.DEPLOYMENT.redis_url, shared_redis.client().connection_pool
    return Limiter(RedisStorage(url, connection_pool=pool, key_prefix="pensdown:limits"))
