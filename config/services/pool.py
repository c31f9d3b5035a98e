"""Keeping PostgreSQL's connection pool fit across a restart of the server."""

import threading
import time
from typing import Any, Self

import psycopg
from django.db import connection

from config.services import SERVICE_TIMEOUT
from game.live import database

INTERVAL = 1.0
# How long to wait for a connection while the server refuses them. There are few threads for pages.
BRIEF_WAIT = 0.2


class WatchedConnection(psycopg.Connection[Any]):
    """Logs why connecting failed, since the pool tells its callers only that time ran out."""

    @classmethod
    def connect(cls, *args: Any, **kwargs: Any) -> Self:
        pool = getattr(connection, "pool")  # noqa: B009 (only PostgreSQL's has one)
        try:
            connected = super().connect(*args, **kwargs)
        except psycopg.OperationalError as error:
            database.log_outage(error)
            pool.timeout = BRIEF_WAIT
            raise
        pool.timeout = SERVICE_TIMEOUT
        return connected


def keep_checking() -> None:
    """Replace dead connections in the background.

    Django's CONN_HEALTH_CHECKS would find them as they are borrowed, but the pool then sleeps
    1, 2, 4... seconds between one dead connection and the next.
    """
    if pool := getattr(connection, "pool", None):
        pool.connection_class = WatchedConnection

        def check() -> None:
            while True:
                time.sleep(INTERVAL)
                if not pool.closed:
                    pool.check()

        threading.Thread(target=check, name="pool-check", daemon=True).start()
