"""Django's settings for the database, the channel layer, the cache and mail."""

from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from django.core.exceptions import ImproperlyConfigured
from environ import Env

Setting = dict[str, Any]

SERVICE_TIMEOUT = 2
SMTP_PORTS = {"smtp+starttls": 587, "smtps": 465, "smtp": 25}


def sqlite(folder: Path) -> Setting:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": folder / "pensdown.sqlite3",
        # Pages have a few standing threads, and a new connection would read the whole schema again.
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # SQLite has no row locks. IMMEDIATE makes writers queue; without it they fail.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL",
        },
    }


def postgresql(url: str) -> Setting:
    database: Setting = Env.db_url_config(url)
    # The library leaves a socket's folder encoded, and reads a + in the name as a space.
    database |= {"HOST": unquote(database["HOST"]), "NAME": unquote(urlsplit(url).path[1:])}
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
            # One for each thread that serves pages or the game, and two to spare.
            "max_size": 14,
            "timeout": SERVICE_TIMEOUT,
            # The pool's retries back off for minutes. `config.services.pool` retries every second.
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
    shared = {
        "BACKEND": "config.services.cache.RedisOrMemory",
        "LOCATION": url,
        "KEY_PREFIX": "pensdown",
    }
    return memory_cache() | shared


def mail(url: str) -> Setting:
    email: Setting = Env.email_url_config(url, backend="config.services.smtp.Backend")
    scheme = urlsplit(url).scheme
    return email | {
        "EMAIL_PORT": email["EMAIL_PORT"] or SMTP_PORTS[scheme],
        # The library takes smtps for STARTTLS, and here it means TLS from the start.
        "EMAIL_USE_TLS": scheme == "smtp+starttls",
        "EMAIL_USE_SSL": scheme == "smtps",
        "EMAIL_TIMEOUT": 10,
    }
