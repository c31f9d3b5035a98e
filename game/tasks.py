"""Celery's tasks: the timers and the judge. Any of them may be lost, late or run twice."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from celery import Task, shared_task
from kombu.exceptions import OperationalError as BrokerError

from accounts import shared_redis
from game.live import timers
from game.live.database import OUTAGES, noting_outages
from game.live.refereeing import judge_tasks, judges
from game.rules import timing

# Only a worker that runs the local model takes tasks from this queue.
MODEL_QUEUE = "pensdown-model"

# A slow broker must not hold up the command that sent a task.
_sender = ThreadPoolExecutor(max_workers=1, thread_name_prefix="tasks")


@shared_task(name="pensdown.wake")
def count_down(room_id: int, due: float) -> None:
    timers.set_countdown(room_id, due)


@shared_task(name="pensdown.judge")
def judge(room_id: int) -> None:
    judge_tasks.start(room_id)


@shared_task(name="pensdown.sweep")
def sweep() -> None:
    with suppress(*OUTAGES), noting_outages():
        timers.sweep(time.time())


@shared_task(name="pensdown.tidy")
def tidy() -> None:
    with suppress(*OUTAGES), noting_outages():
        timers.tidy(time.time())


def send_countdown(room_id: int, due: float, **signal: Any) -> None:
    _sender.submit(_send, count_down, room_id, due)


def send_for_judge(room_id: int, **signal: Any) -> None:
    queue = MODEL_QUEUE if judges.is_local_on_duty() else judge.app.conf.task_default_queue
    _sender.submit(_send, judge, room_id, queue=queue, expires=timing.JUDGE)


def _send(task: "Task[Any, None]", *arguments: float, **options: Any) -> None:
    """Without Redis no worker would hear of a task, so this process runs it."""
    with suppress(BrokerError):
        if shared_redis.is_up():
            task.apply_async(arguments, **options)
            return
    task(*arguments)
