"""Putting a round's disputes before the judge, and bringing the rulings back as a move.

Hearings wait on an event loop of their own. However many hang, they hold no lock, no thread of
the timers and nothing that serves a socket.
"""

import asyncio
import logging
import time
from collections.abc import Callable, Mapping
from contextlib import suppress

from game import metrics
from game.live import judges
from game.live.database import OUTAGES, in_database
from game.live.loops import loop_named
from game.live.referee import key_of_meant
from game.live.table import RoomGone, locked
from game.models import LiveRoom
from game.rules import claim, judging, timing
from game.rules.refusal import Reason, Refusal, require
from game.rules.room import Room, Turn
from wordlists.judges.model import ModelJudge
from wordlists.judges.rulings import JudgeFailed, Ruling

logger = logging.getLogger(__name__)

WARM_UP_PATIENCE = 120.0

# A loop holds its tasks only weakly.
_hearings: set[object] = set()


def answer_summons(room_id: int) -> None:
    """Returns at once."""
    hearing = asyncio.run_coroutine_threadsafe(attend(room_id), loop_named("judge"))
    _hearings.add(hearing)
    hearing.add_done_callback(_hearings.discard)


async def attend(room_id: int, clock: Callable[[], float] = time.time) -> None:
    """Hear the room's disputes. If its match is only beginning, get ready for them."""
    try:
        row = await in_database(LiveRoom.objects.filter(pk=room_id).first)
        if row is None:
            return
        room = row.read()
        if judging.awaiting(room):
            rulings = await _hear(
                row.code, room, min(timing.JUDGE, room.current.deadline - clock())
            )
            await in_database(_deliver, room_id, room.turn, rulings, clock())
        else:
            await _warm_up()
    except OUTAGES:
        pass  # It is logged, and the room waits out the judge's time.
    except Exception:
        logger.exception("The judge could not attend")


async def _hear(code: str, room: Room, patience: float) -> Mapping[int, Ruling | None]:
    """None for each dispute, if the judge failed."""
    disputes, options = judging.disputes(room), room.options
    cases = [
        judges.as_case(options.categories[each.column], each.answer.written)
        for each in disputes.values()
    ]
    try:
        with metrics.JUDGE_TIME.time(), metrics.JUDGE_FAILURES.count_exceptions():
            async with asyncio.timeout(patience):
                rulings = await judges.on_duty().rule(options.language, cases)
    except (JudgeFailed, TimeoutError) as failure:
        logger.warning("Room %s: the judge failed: %s", code, str(failure) or "it took too long")
        return dict.fromkeys(disputes)
    return dict(zip(disputes, rulings, strict=True))


def _deliver(room_id: int, turn: Turn, rulings: Mapping[int, Ruling | None], now: float) -> None:
    with suppress(Refusal, RoomGone), locked(room_id, now) as table:  # Then it came too late.
        room = table.room
        require(room.turn == turn, Reason.STALE)
        recorded = {n: _for_the_rules(room, n, r) if r else None for n, r in rulings.items()}
        table.play(judging.deliver(room, table.world, recorded))


def _for_the_rules(room: Room, number: int, ruling: Ruling) -> claim.Ruling:
    disputed = room.round.claims[number]
    key = key_of_meant(room.options, disputed.column, ruling.respelled)
    finding = claim.Finding(ruling.finding)
    if disputed.answer.unmasked:  # The judge's reason may repeat the word.
        return claim.Ruling(finding, meant_key=key)
    return claim.Ruling(finding, str(ruling.ground), ruling.detail, ruling.respelled, key)


async def _warm_up() -> None:
    if isinstance(judge := judges.on_duty(), ModelJudge):
        try:
            async with asyncio.timeout(WARM_UP_PATIENCE):
                await judge.warm_up()
        except (JudgeFailed, TimeoutError) as failure:
            logger.warning("The judge did not warm up: %s", str(failure) or "it took too long")
