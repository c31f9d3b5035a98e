"""Doing what a room needs of the judge, and playing the outcome as moves.

This runs on an event loop of its own. However many requests hang, they hold no lock, no thread of
the timers and nothing that serves a socket.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from game import metrics
from game.live.background import loop_named, spawn
from game.live.database import OUTAGES, in_database
from game.live.refereeing import bot_words, judges
from game.live.refereeing.hearing import Hearing, Rulings
from game.live.refereeing.referee import key_of_meant
from game.live.store import RoomGone, locked
from game.models import LiveRoom
from game.rules import advice, claim, judging, timing, writing
from game.rules.refusal import Reason, Refusal, require
from game.rules.room import Room
from game.rules.world import World
from wordlists.judges.ai.consultation import Consultation
from wordlists.judges.ai.queue import Urgency
from wordlists.judges.rulings import Ruling

logger = logging.getLogger(__name__)

_running: dict[int, asyncio.Task[None]] = {}


def start(room_id: int, **signal: Any) -> None:
    """Returns at once."""
    loop_named("judge").call_soon_threadsafe(_restart, room_id)


def _restart(room_id: int) -> None:
    """Cancelling the earlier task takes the room's waiting requests out of the model's queue."""

    def forget(task: asyncio.Task[None]) -> None:
        if _running.get(room_id) is task:
            del _running[room_id]

    if room_id in _running:
        _running[room_id].cancel()
    _running[room_id] = spawn(run(room_id))
    _running[room_id].add_done_callback(forget)


async def run(room_id: int, clock: Callable[[], float] = time.time) -> None:
    """Do whatever the room needs of the judge just now."""
    try:
        row = await in_database(LiveRoom.objects.filter(pk=room_id).first)
        if row and not (room := row.read()).is_paused:
            model = judges.consultation(room_id, room.turn, room.options.language)
            await JudgeTask(room_id, room, model, clock).run()
    except* OUTAGES:
        pass  # The outage is already logged, and the judging phase will time out.
    except* Exception:
        logger.exception("The judge failed")


@dataclass(frozen=True)
class JudgeTask:
    room_id: int
    room: Room
    """As it was when the task began."""
    model: Consultation | None
    clock: Callable[[], float]

    async def run(self) -> None:
        if judging.awaiting(self.room):
            await self._hear_disputes()
        elif advice.is_asked_early(self.room):
            await self._ask_early()
        elif self.model:
            for column in writing.wanting_proposals(self.room):
                await self._propose(self.model, column)

    async def _hear_disputes(self) -> None:
        async def deliver(rulings: Rulings, is_final: bool = False) -> None:
            def move(room: Room, world: World) -> Room:
                recorded = {
                    n: _for_the_rules(room, n, r) if r else None for n, r in rulings.items()
                }
                return judging.deliver(room, world, recorded, is_final=is_final)

            unruled.difference_update(n for n, ruling in rulings.items() if ruling)
            await self._play(move)

        disputes = judging.disputes(self.room)
        unruled = set(disputes)
        began = time.monotonic()
        with suppress(TimeoutError):
            async with asyncio.timeout(
                min(timing.JUDGE, self.room.current.deadline - self.clock())
            ):
                hearing = Hearing(self.room, disputes, self.model, deliver)
                await deliver(await hearing.rule(lambda _: Urgency.AWAITED), is_final=True)
        # A hearing that a later task replaces is cancelled before this, and so counts once.
        metrics.JUDGE_TIME.observe(time.monotonic() - began)
        if unruled:
            metrics.JUDGE_FAILURES.inc()
            logger.warning("The judge failed to rule on %d of a round's disputes", len(unruled))

    async def _ask_early(self) -> None:
        """Ask during the review, so rulings are ready when it ends. Only advice is played now."""
        disputes, wants_advice = judging.disputes(self.room), advice.is_wanted(self.room)
        undisputed = Urgency.ADVICE if wants_advice else Urgency.SPARE

        async def deliver(rulings: Rulings, is_final: bool = False) -> None:
            findings = {n: claim.Finding(ruling.finding) for n, ruling in rulings.items() if ruling}
            if wants_advice:
                await self._play(lambda room, _: advice.deliver(room, findings, is_final=is_final))

        hearing = Hearing(self.room, advice.open_entries(self.room), self.model, deliver)
        rulings = await hearing.rule(lambda n: Urgency.DISPUTE if n in disputes else undisputed)
        await deliver(rulings, is_final=True)

    async def _propose(self, model: Consultation, column: int) -> None:
        if words := await bot_words.propose(model, self.room, column):
            await self._play(lambda room, world: writing.take_proposals(room, world, column, words))

    async def _play(self, move: Callable[[Room, World], Room]) -> None:
        """A move that comes too late is dropped."""

        def play(now: float) -> None:
            with suppress(Refusal, RoomGone), locked(self.room_id, now) as table:
                require(table.room.turn == self.room.turn, Reason.STALE)
                table.play(move(table.room, table.world))

        await in_database(play, self.clock())


def _for_the_rules(room: Room, number: int, ruling: Ruling) -> claim.Ruling:
    disputed = room.round.claims[number]
    key = key_of_meant(room.in_play, disputed.column, ruling.respelled)
    finding = claim.Finding(ruling.finding)
    return claim.Ruling(finding, str(ruling.ground), ruling.detail, ruling.respelled, key)
