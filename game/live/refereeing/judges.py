"""Which judge is on duty, and starting the AI judge.

On the full stack a local model runs in a worker. The other processes learn of it from the cache.
"""

import asyncio
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache

from django.conf import settings
from django.core.cache import cache

from game.live.background import loop_named, spawn
from game.live.database import OUTAGES, as_datetime, in_database
from game.models import LiveRoom
from game.rules.options import Category
from game.rules.room import Turn
from game.rules.world import AiJudge
from wordlists.judges.ai.consultation import PATIENCE, Consultation
from wordlists.judges.ai.endpoint import Endpoint
from wordlists.judges.ai.ledger import Ledger
from wordlists.judges.ai.local import LocalModel
from wordlists.judges.ai.model import TEST_QUESTION, Model, ModelFailed
from wordlists.judges.ai.process import Say
from wordlists.judges.ai.queue import Queue
from wordlists.judges.rulings import Case

ANNOUNCEMENT = "local-judge"
ANNOUNCE_EVERY = 1.0
ANNOUNCEMENT_LASTS = 3
ROUNDS_KEPT = 256
CANNOT_START = "The AI judge cannot start: %s. The built-in judge carries on."

_local: LocalModel | None = None
_announced: AiJudge | None = None


def endpoint() -> Endpoint | None:
    if (chosen := settings.JUDGE) is None:
        return None
    languages = settings.JUDGE_LANGUAGES or Endpoint.languages
    return Endpoint(chosen.url, chosen.model, chosen.key, chosen.extra, languages)


def local_model() -> LocalModel:
    return LocalModel(settings.JUDGE_FILE, settings.JUDGE_LANGUAGES)


def on_duty() -> AiJudge | None:
    return _announced or _described(endpoint())


def is_local_on_duty() -> bool:
    return _announced is not None


def consultation(room_id: int, turn: Turn, language: str) -> Consultation | None:
    """None if this process has no model for the language."""
    model = _local if _local and _local.process.is_ready else endpoint()
    if model is None or language not in model.languages:
        return None
    return _consultations(model)(room_id, turn)


@lru_cache(maxsize=2)
def _consultations(model: Model) -> Callable[[int, Turn], Consultation]:
    queue = Queue(model.at_once)
    cap = settings.JUDGE.requests_an_hour if settings.JUDGE and model is not _local else None
    ledger = Ledger(model.name, cap)
    return lru_cache(ROUNDS_KEPT)(lambda room_id, turn: Consultation(model, queue, ledger))


def start(local: LocalModel | None, say: Say) -> None:
    """Start the judge in the background, and report through `say` whether it works."""
    global _local
    _local, loop = local, loop_named("judge")
    if local:
        threading.Thread(target=_run, args=[local, say], name="model", daemon=True).start()
    if local or settings.FULL_STACK:
        loop.call_soon_threadsafe(spawn, _follow_announcements())
    if hosted := endpoint():
        loop.call_soon_threadsafe(spawn, _try_out(hosted, say))


def _run(local: LocalModel, say: Say) -> None:
    try:
        local.process.keep_running(say, f"The AI judge is ready: {local.name}.")
    except ModelFailed as failure:
        say(CANNOT_START % failure)


async def _try_out(hosted: Endpoint, say: Say) -> None:
    began, who = time.monotonic(), f"The AI judge ({hosted.name})"
    try:
        async with asyncio.timeout(PATIENCE):
            await hosted.rule(TEST_QUESTION)
    except (ModelFailed, TimeoutError) as failure:
        say(f"{who} did not answer a test question: {str(failure) or 'it took too long'}")
    else:
        say(f"{who} answered a test question in {time.monotonic() - began:.1f} s.")


async def _follow_announcements() -> None:
    global _announced
    while True:
        if (announced := await asyncio.to_thread(_exchange_announcements)) != _announced:
            _announced = announced
            with suppress(*OUTAGES):
                await in_database(_wake_every_room)
        await asyncio.sleep(ANNOUNCE_EVERY)


def _exchange_announcements() -> AiJudge | None:
    if _local and _local.process.is_ready:
        cache.set(ANNOUNCEMENT, _described(_local), ANNOUNCEMENT_LASTS)
    announced: AiJudge | None = cache.get(ANNOUNCEMENT)
    return announced


def _wake_every_room() -> None:
    """So that open lobbies name the new judge. One at a time, since that cannot deadlock."""
    for room_id in LiveRoom.objects.values_list("pk", flat=True):
        LiveRoom.objects.filter(pk=room_id).update(next_due_at=as_datetime(time.time()))


def _described(model: Model | None) -> AiJudge | None:
    return AiJudge(model.name, tuple(model.languages), tuple(model.accepts_in)) if model else None


def as_case(category: Category, text: str, letter: str) -> Case:
    if isinstance(category, str):
        return Case(text, category, letter=letter)
    definition = f" ({category.definition})" if category.definition else ""
    return Case(text, category.slug, category.name + definition, letter)
