"""The order in which a model's requests are served."""

import asyncio
from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from enum import IntEnum, auto
from itertools import count
from typing import Any

# About half a minute's work for a model on two cores.
LENGTH = 48
# One room may use a quarter of the requests that run together, in case its own all hang.
SHARES = 4


class Urgency(IntEnum):
    """The most urgent first."""

    AWAITED = auto()
    """A dispute whose review has closed."""
    DISPUTE = auto()
    ADVICE = auto()
    """For strict bots, or a hint in a vote."""
    BOT_WORDS = auto()
    SPARE = auto()
    """An answer that may yet be challenged. It is asked only while the model is idle."""


@dataclass(frozen=True, eq=False)
class Job:
    room: Hashable
    urgency: Urgency
    start: Callable[[], asyncio.Task[Any]]
    is_started: asyncio.Future[bool]
    look: int
    """A room's first looks go before its second ones, so that every dispute gets one."""


class Queue:
    """The most urgent job goes first, and rooms with equally urgent ones take turns."""

    def __init__(self, at_once: int, length: int = LENGTH) -> None:
        self._at_once, self._length = at_once, length
        self._waiting: list[Job] = []
        self._running: list[Job] = []
        self._last_turn: dict[Hashable, int] = {}
        self._turns = count(1)

    def join(
        self, room: Hashable, urgency: Urgency, look: int, start: Callable[[], asyncio.Task[Any]]
    ) -> asyncio.Future[bool]:
        """True once `start` has been called, or False if there is no place. Cancel it to leave."""
        loop = asyncio.get_running_loop()
        job = Job(room, urgency, start, loop.create_future(), look)
        self._waiting.append(job)
        # Not at once, so that of the jobs that come together, the most urgent starts.
        loop.call_soon(self._serve)
        return job.is_started

    def _serve(self) -> None:
        while job := next(filter(self._may_start, self._in_order()), None):
            self._start(job)
        for job in self._in_order()[self._length :]:
            job.is_started.set_result(False)
        self._waiting = [job for job in self._waiting if not job.is_started.done()]
        rooms = {job.room for job in (*self._waiting, *self._running)}
        self._last_turn = {room: turn for room, turn in self._last_turn.items() if room in rooms}

    def _in_order(self) -> list[Job]:
        places: Counter[Hashable] = Counter()

        def rank(job: Job) -> tuple[int, int, int]:
            places[job.room, job.urgency] += 1
            return job.urgency, places[job.room, job.urgency], self._last_turn.get(job.room, 0)

        waiting = (job for job in self._waiting if not job.is_started.done())
        return sorted(sorted(waiting, key=lambda job: job.look), key=rank)

    def _may_start(self, job: Job) -> bool:
        if job.urgency is Urgency.SPARE:
            return not self._running
        its_own = sum(other.room == job.room for other in self._running)
        return len(self._running) < self._at_once and its_own < self._at_once / SHARES

    def _start(self, job: Job) -> None:
        def finish(task: asyncio.Task[Any]) -> None:
            self._running.remove(job)
            self._serve()

        self._running.append(job)
        self._last_turn[job.room] = next(self._turns)
        job.start().add_done_callback(finish)
        job.is_started.set_result(True)
