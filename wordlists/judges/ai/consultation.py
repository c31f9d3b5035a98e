"""One round's requests to the model: from memory if possible, and otherwise through its queue."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection, Hashable
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from typing import Any, TypeVar

from wordlists.judges.ai.ledger import Ledger
from wordlists.judges.ai.model import Look, Model, ModelFailed, Question
from wordlists.judges.ai.queue import Queue, Urgency
from wordlists.judges.rulings import Finding, Ground, Ruling

logger = logging.getLogger(__name__)

T = TypeVar("T")

BUSY = Ruling(Finding.UNSURE, Ground.BUSY)
# Longer than a room waits, so that a server which must first load its model can finish.
PATIENCE = 60.0
# How far into the hour's requests the lesser uses may go, so that the greater have some left.
SHARES = {Urgency.SPARE: 0.25, Urgency.BOT_WORDS: 0.5, Urgency.ADVICE: 0.5}


class Miss(Enum):
    NO_PLACE = auto()
    FAILED = auto()


@dataclass(frozen=True)
class Request:
    urgency: Urgency
    outcome: asyncio.Task[Any]


class Consultation:
    """A request that has begun outlives a caller who is cancelled, and serves the next.

    One that missed is made again only when it has become more urgent.
    """

    def __init__(self, model: Model, queue: Queue, ledger: Ledger) -> None:
        self._model, self._queue, self._ledger = model, queue, ledger
        self._requests: dict[Hashable, Request] = {}
        self._rulings: dict[Question, Ruling] = {}

    async def recall(self, questions: Collection[Question]) -> dict[Question, Ruling]:
        """What needs no request. The ledger keeps no "unsure", but this round's own stand."""
        if new := [question for question in questions if question not in self._rulings]:
            remembered = await asyncio.to_thread(self._ledger.recall, new)
            self._rulings |= remembered
        return {q: self._rulings[q] for q in questions if q in self._rulings}

    async def rule(
        self,
        question: Question,
        urgency: Urgency,
        meanwhile: Callable[[Ruling], Awaitable[None]] | None = None,
    ) -> Ruling | None:
        """None if the model failed. `meanwhile` hears of an "unsure" before a further look."""
        ruling = None
        for number, look in enumerate(self._model.looks):
            if ruling and meanwhile:
                await meanwhile(ruling)
            outcome = await self._request(
                question, urgency, partial(self._ask, look, question), number
            )
            if isinstance(outcome, Miss):
                return ruling or (BUSY if outcome is Miss.NO_PLACE else None)
            ruling = outcome
            if ruling.finding is not Finding.UNSURE:
                break
        assert ruling
        self._rulings[question] = ruling
        return ruling

    async def propose(self, language: str, category: str, letter: str) -> list[str]:
        work = partial(self._model.propose, language, category, letter)
        outcome = await self._request((category, letter), Urgency.BOT_WORDS, work)
        return [] if isinstance(outcome, Miss) else outcome

    async def _ask(self, look: Look, question: Question) -> Ruling:
        ruling = await look(question)
        await asyncio.to_thread(self._ledger.remember, question, ruling)
        return ruling

    async def _request(
        self, subject: Hashable, urgency: Urgency, work: Callable[[], Awaitable[T]], look: int = 0
    ) -> T | Miss:
        key = subject, look

        def start() -> asyncio.Task[T | Miss]:
            task = asyncio.create_task(self._perform(urgency, work))
            self._requests[key] = Request(urgency, task)
            return task

        outcome: T | Miss
        if earlier := self._requests.get(key):
            outcome = await asyncio.shield(earlier.outcome)
            if not isinstance(outcome, Miss) or earlier.urgency <= urgency:
                return outcome
        if not await self._queue.join(self, urgency, look, start):
            return Miss.NO_PLACE
        outcome = await asyncio.shield(self._requests[key].outcome)
        return outcome

    async def _perform(self, urgency: Urgency, work: Callable[[], Awaitable[T]]) -> T | Miss:
        if not await asyncio.to_thread(self._ledger.take_request, SHARES.get(urgency, 1.0)):
            if urgency is not Urgency.SPARE:
                wanted_for = "bots and hints" if urgency in SHARES else "disputes"
                logger.warning("This hour's requests to the AI judge for %s are spent", wanted_for)
            return Miss.NO_PLACE
        try:
            async with asyncio.timeout(PATIENCE):
                return await work()
        except (ModelFailed, TimeoutError) as failure:
            logger.warning("The AI judge failed: %s", str(failure) or "it took too long")
            return Miss.FAILED


def is_for_the_model(by_lists: Ruling) -> bool:
    """That a word looks like nonsense is a guess, which the model can better."""
    return by_lists.finding is Finding.UNSURE or by_lists.ground is Ground.NONSENSE


def stronger(by_lists: Ruling, by_model: Ruling | None) -> Ruling | None:
    """Nonsense stays nonsense unless the model knows the word."""
    is_overruled = by_model is not None and by_model.finding is Finding.VALID
    return by_model if is_overruled or by_lists.finding is Finding.UNSURE else by_lists
