"""The full stack's cache: Redis, or this process's memory while Redis is down."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.core.cache.backends.base import BaseCache
from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import ConnectionPool

from accounts import shared_redis


class SharedPool(ConnectionPool):
    """Django would make a new pool for every request."""

    @classmethod
    def from_url(cls, url: str, **options: Any) -> Any:
        return shared_redis.client().connection_pool


def _in_either(method: str) -> Callable[..., Any]:
    def call(cache: "RedisOrMemory", *args: Any, **kwargs: Any) -> Any:
        return shared_redis.ask(
            partial(getattr(cache.redis, method), *args, **kwargs),
            otherwise=partial(getattr(cache.memory, method), *args, **kwargs),
        )

    return call


class RedisOrMemory(BaseCache):
    """Nothing is copied from one to the other, so any entry may vanish between two calls."""

    def __init__(self, url: str, params: dict[str, Any]) -> None:
        super().__init__(params)
        self.redis = RedisCache(url, params | {"OPTIONS": {"pool_class": SharedPool}})
        self.memory = LocMemCache(__name__, params)

    add = _in_either("add")
    get = _in_either("get")
    get_many = _in_either("get_many")
    set = _in_either("set")
    set_many = _in_either("set_many")
    incr = _in_either("incr")
    touch = _in_either("touch")
    delete = _in_either("delete")
    clear = _in_either("clear")
