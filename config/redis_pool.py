"""One pool of connections for the cache. Django makes a new one for every request."""

from functools import cache
from typing import Any

from redis import ConnectionPool


class SharedPool(ConnectionPool):
    @classmethod
    def from_url(cls, url: str, **options: Any) -> Any:
        return _pool(url, **options)


@cache
def _pool(url: str, **options: Any) -> ConnectionPool:
    return ConnectionPool.from_url(url, **options)
