"""/healthz: whether this process can serve a match."""

import logging
import time
from collections.abc import Callable

from django.conf import settings
from django.core.cache import cache
from django.db import connection
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.live import sweep

logger = logging.getLogger(__name__)


@never_cache
@require_safe
def healthz(request: HttpRequest) -> JsonResponse:
    checks = {"database": _database_answers, "clock": lambda: sweep.is_keeping_up(time.time())}
    if settings.FULL_STACK:
        checks["redis"] = _redis_answers
    report = {name: "ok" if _passes(name, check) else "failing" for name, check in checks.items()}
    return JsonResponse(report, status=503 if "failing" in report.values() else 200)


def _passes(name: str, check: Callable[[], bool]) -> bool:
    try:
        return check()
    except Exception as error:
        # The page is public, so the cause goes to the log alone.
        logger.warning("The %s check failed: %s", name, error)
        return False


def _database_answers() -> bool:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    return True


def _redis_answers() -> bool:
    cache.get("healthz")
    return True
