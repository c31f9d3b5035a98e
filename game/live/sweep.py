"""Waking the rooms that are due. The embedded clock and Celery both come through here."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager

from django.core.cache import cache
from django.db import transaction

from game import metrics
from game.live import storage
from game.live.database import OUTAGES, noting_outages
from game.live.moments import as_datetime
from game.live.table import Table
from game.models import LiveRoom
from game.rules import presence
from game.rules.advance import next_move

logger = logging.getLogger(__name__)

INTERVAL = 1.0
RETRY_FAILED_ROOM = 5.0
FALLING_BEHIND = 5.0
LAST_SWEEP = "last-sweep"


def wake(room_id: int, now: float, *, wait: bool = True) -> None:
    """Apply whatever is due. Harmless when it comes late, early or twice."""
    with _sparing_other_rooms(room_id, now), transaction.atomic():
        if stored := storage.lock(room_id, due_by=now, wait=wait):
            table = Table(stored, now)
            table.play(table.room)
            table.save()
            if (moment := next_move(stored.room)) and moment <= now and table.room != stored.room:
                metrics.TIMER_LATENESS.observe(time.time() - moment)


def wake_all_due(now: float) -> None:
    for room_id in storage.due_rooms(now):
        # Whoever holds a room's lock is advancing it already.
        wake(room_id, now, wait=False)
    cache.set(LAST_SWEEP, now)


def next_due() -> float | None:
    due_at = LiveRoom.objects.order_by("next_due_at").values_list("next_due_at", flat=True).first()
    return due_at.timestamp() if due_at else None


def is_keeping_up(now: float) -> bool:
    lately = now - FALLING_BEHIND
    return cache.get(LAST_SWEEP, 0.0) > lately and not storage.due_rooms(lately)


def disconnect_everyone(now: float) -> None:
    """Pause every match. For the start of a lone server, to which nobody can be connected."""
    for room_id in LiveRoom.objects.values_list("pk", flat=True):
        with _sparing_other_rooms(room_id, now), transaction.atomic():
            if stored := storage.lock(room_id):
                table = Table(stored, now)
                # Before any advance, which would end the phases that ran out meanwhile.
                table.play(presence.disconnect_everyone(table.room, table.world))
                table.save()


@contextmanager
def _sparing_other_rooms(room_id: int, now: float) -> Iterator[None]:
    try:
        with noting_outages():
            yield
    except OUTAGES:
        raise
    except Exception:
        room = LiveRoom.objects.filter(pk=room_id)
        logger.exception("Room %s could not advance", room.first())
        retry_at = as_datetime(now + RETRY_FAILED_ROOM)
        room.update(next_due_at=retry_at, roll_called_to=as_datetime(now))
