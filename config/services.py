"""Django's settings for the database, the channel layer and the cache, in either setting."""

from pathlib import Path
from typing import Any

import dj_database_url
from django.core.exceptions import ImproperlyConfigured

Setting = dict[str, Any]

SERVICE_TIMEOUT = 2


def sqlite(folder: Path) -> Setting:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": folder / "pensdown.sqlite3",
        "OPTIONS": {
            # SQLite has no row locks. IMMEDIATE makes writers queue; without it they fail.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL",
        },
    }


def postgresql(url: str) -> Setting:
    database: Setting = dict(dj_database_url.parse(url))
    if not database["NAME"]:
        raise ImproperlyConfigured("DATABASE_URL must end in the name of a database.")
    database["OPTIONS"] = {
        "connect_timeout": SERVICE_TIMEOUT,
        # Give up on a server that vanished without closing its connections.
        "tcp_user_timeout": 10_000,
        # Lets PostgreSQL plan each of the game's few statements once.
        "server_side_binding": True,
        "prepare_threshold": 2,
        **database.get("OPTIONS", {}),
        "pool": {
            "min_size": 2,
            # One for each thread of `config.pages` and `game.live.database`, and two to spare.
            "max_size": 14,
            "timeout": SERVICE_TIMEOUT,
            # The pool's own retries back off for minutes. `config.pool` retries every second.
            "reconnect_timeout": 0.5,
        },
    }
    return database


def redis_layer(url: str) -> Setting:
    # The list-based layer blocks on reads for longer than redis-py allows, and costs more.
    host = {"address": url, "socket_timeout": 15, "socket_connect_timeout": SERVICE_TIMEOUT}
    return {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [host], "prefix": "pensdown"},
    }


def memory_cache() -> Setting:
    # The default of 300 entries would soon forget the AI judge's rulings.
    backend = "django.core.cache.backends.locmem.LocMemCache"
    return {"BACKEND": backend, "OPTIONS": {"MAX_ENTRIES": 10_000}}


def redis_cache(url: str) -> Setting:
    shared = {"BACKEND": "config.cache.RedisOrMemory", "LOCATION": url, "KEY_PREFIX": "pensdown"}
    return memory_cache() | shared
