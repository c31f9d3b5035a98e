"""Celery's doors onto the clock and the judge. Any may be lost, late or run twice, harmlessly."""

import asyncio
import logging
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

from celery import shared_task
from kombu.exceptions import OperationalError as BrokerError

from accounts import shared_redis
from game.live import court, judges, sweep, tidying
from game.live.database import OUTAGES, in_database, noting_outages
from game.live.loops import loop_named
from game.live.moments import as_datetime
from game.rules import timing

logger = logging.getLogger(__name__)

# Only a worker that runs the local model listens to it.
MODEL_QUEUE = "pensdown-model"

# A slow broker must not hold up the command that set the timer.
_sender = ThreadPoolExecutor(max_workers=1, thread_name_prefix="countdowns")


@contextmanager
def _riding_out_outages() -> Iterator[None]:
    with suppress(*OUTAGES), noting_outages():
        yield


@shared_task(name="pensdown.wake")
def wake_room(room_id: int, due: float) -> None:
    with _riding_out_outages():
        # A countdown can fire a hair early.
        sweep.wake(room_id, max(time.time(), due))


@shared_task(name="pensdown.sweep")
def sweep_rooms() -> None:
    with _riding_out_outages():
        sweep.wake_all_due(time.time())


@shared_task(name="pensdown.judge")
def judge_room(room_id: int) -> None:
    court.answer_summons(room_id)


@shared_task(name="pensdown.tidy")
def tidy() -> None:
    with _riding_out_outages():
        tidying.tidy(time.time())


def set_countdown(room_id: int, due: float) -> None:
    _sender.submit(_send_countdown, room_id, due)


def count_down_here(room_id: int, due: float) -> None:
    """For a worker, where a countdown from the broker would only come back to wait in memory."""
    asyncio.run_coroutine_threadsafe(_wake_at(room_id, due), loop_named("courier"))


async def _wake_at(room_id: int, due: float) -> None:
    await asyncio.sleep(due - time.time())
    with suppress(*OUTAGES):
        await in_database(sweep.wake, room_id, max(time.time(), due))


def summon_judge(room_id: int) -> None:
    """Without Redis no worker would hear, so this process holds the hearing itself."""
    if shared_redis.is_up():
        _sender.submit(_send_summons, room_id)
    else:
        court.answer_summons(room_id)


def _send_summons(room_id: int) -> None:
    queue = MODEL_QUEUE if judges.is_local_on_duty() else judge_room.app.conf.task_default_queue
    try:
        judge_room.apply_async((room_id,), expires=timing.JUDGE, queue=queue)
    except BrokerError:
        court.answer_summons(room_id)


def _send_countdown(room_id: int, due: float) -> None:
    if not shared_redis.is_up() or due < time.time() - sweep.INTERVAL:
        return  # A sweep finds the room: this process's own, for as long as Redis is down.
    try:
        wake_room.apply_async((room_id, due), eta=as_datetime(due))
    except BrokerError as error:
        logger.warning("A timer was left to the sweep: %s", error)
