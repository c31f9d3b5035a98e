"""The full stack's Redis, and whether it is up. Everything that uses it has a way to do without.

A thread tries Redis twice a second. While it fails, nothing else asks, so no page or socket waits
out a timeout. This is in `accounts` because imports run one way, and counting needs it.
"""

import logging
import threading
import time
from collections.abc import Callable
from functools import cache
from typing import TypeVar

from django.conf import settings
from redis import Redis, RedisError

logger = logging.getLogger(__name__)

R = TypeVar("R")

TIMEOUT = 1.0
TRY_EVERY = 0.5

_is_up = True
_came_back_at = 0.0


@cache
def client() -> Redis:
    return Redis.from_url(
        settings.DEPLOYMENT.redis_url, socket_timeout=TIMEOUT, socket_connect_timeout=TIMEOUT
    )


def is_up() -> bool:
    if not settings.FULL_STACK:
        return False
    start_watching()
    return _is_up


def came_back_at() -> float:
    """When the last outage ended."""
    return _came_back_at


def ask(of_redis: Callable[[], R], otherwise: Callable[[], R]) -> R:
    if is_up():
        try:
            return of_redis()
        except RedisError as error:
            _note_failure(error)
    return otherwise()


def probe() -> bool:
    """A write, since a Redis that is full or read-only still answers a ping."""
    return bool(client().set("pensdown:probe", 1, ex=60))


@cache
def start_watching() -> None:
    threading.Thread(target=_watch, name="redis-watch", daemon=True).start()


def _watch() -> None:
    while True:
        try:
            probe()
        except Exception as error:  # This thread must survive: only it marks Redis as up again.
            _note_failure(error)
        else:
            _note_success()
        time.sleep(TRY_EVERY)


def _note_failure(error: Exception) -> None:
    global _is_up
    was_up, _is_up = _is_up, False
    if was_up:
        logger.warning("Redis cannot be used, so this process does without: %s", error)


def _note_success() -> None:
    global _is_up, _came_back_at
    if not _is_up:
        _is_up, _came_back_at = True, time.time()
        logger.warning("Redis is back.")
