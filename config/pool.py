"""Keeping PostgreSQL's connection pool fit across a restart of the server."""

import threading
import time

from django.db import connection

INTERVAL = 1.0


def keep_checking() -> None:
    """Replace dead connections in the background.

    Django's CONN_HEALTH_CHECKS would find them as they are borrowed, but the pool then sleeps
    1, 2, 4... seconds between one dead connection and the next.
    """
    if pool := getattr(connection, "pool", None):

        def check() -> None:
            while True:
                time.sleep(INTERVAL)
                if not pool.closed:
                    pool.check()

        threading.Thread(target=check, name="pool-check", daemon=True).start()
