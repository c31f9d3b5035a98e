"""/healthz: whether this process can serve a match."""

import logging
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.conf import settings
from django.contrib.sessions.models import Session
from django.core.cache import cache
from django.db import connection, transaction
from django.http import HttpRequest, JsonResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import shared_redis
from game.live import database, timers

logger = logging.getLogger(__name__)

# The page is public, so a successful test write is trusted for this many seconds.
WRITE_EVERY = 1
LAST_WRITE = "healthz-wrote"
# More than a page of either database, so that it needs free space.
WRITE_BYTES = 10_000
LOCK_WAIT_MS = 2000


@never_cache
@require_safe
def healthz(request: HttpRequest) -> JsonResponse:
    checks = {"database": _database_works, "clock": lambda: timers.is_keeping_up(time.time())}
    if settings.FULL_STACK:
        checks["redis"] = lambda: shared_redis.ask(shared_redis.probe, otherwise=lambda: False)
    report = {name: "ok" if _passes(name, check) else "failing" for name, check in checks.items()}
    return JsonResponse(report, status=503 if "failing" in report.values() else 200)


def _passes(name: str, check: Callable[[], bool]) -> bool:
    try:
        return check()
    except Exception as error:
        # The page is public, so the cause goes to the log alone.
        if cause := database.outage_behind(error):
            database.log_outage(cause)
        else:
            logger.warning("The %s check failed: %s", name, error)
        return False


def _database_works() -> bool:
    """A database that is full, locked or read-only still answers a read."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    if not cache.get(LAST_WRITE):
        with _waiting_briefly(), transaction.atomic():
            key, filler = secrets.token_hex(16), secrets.token_urlsafe(WRITE_BYTES)
            Session.objects.create(pk=key, session_data=filler, expire_date=timezone.now()).delete()
        cache.set(LAST_WRITE, True, WRITE_EVERY)
    return True


@contextmanager
def _waiting_briefly() -> Iterator[None]:
    """Shorten SQLite's wait for a lock, or a monitor's requests could hold every page thread."""
    if connection.vendor != "sqlite":
        yield
        return
    [usual] = connection.connection.execute("PRAGMA busy_timeout").fetchone()
    connection.connection.execute(f"PRAGMA busy_timeout = {min(usual, LOCK_WAIT_MS)}")
    try:
        yield
    finally:
        if connection.connection:  # Django closes it if a rollback fails.
            connection.connection.execute(f"PRAGMA busy_timeout = {usual}")
