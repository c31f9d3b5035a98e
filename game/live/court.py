"""Putting a round's disputes before the judge, and bringing the rulings back as a move.

Hearings wait on an event loop of their own. However many hang, they hold no lock, no thread of
the timers and nothing that serves a socket.
"""

import asyncio
import logging
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace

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
from game.rules.sheet import Guess
from wordlists.judges.model import ModelJudge
from wordlists.judges.rulings import Case, JudgeFailed, Ruling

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
            await _hear(row, room, clock)
        else:
            await _warm_up()
    except OUTAGES:
        pass  # It is logged, and the room waits out the judge's time.
    except Exception:
        logger.exception("The judge could not attend")


async def _hear(row: LiveRoom, room: Room, clock: Callable[[], float]) -> None:
    cases = {number: _case(room, each) for number, each in judging.disputes(room).items()}
    asked = list(cases.values())

    async def deliver(rulings: Mapping[Case, Ruling], is_final: bool = False) -> None:
        numbered = {number: rulings.get(case) for number, case in cases.items()}
        if rulings or is_final:
            await in_database(_deliver, row.pk, room.turn, numbered, clock(), is_final)

    try:
        with metrics.JUDGE_TIME.time(), metrics.JUDGE_FAILURES.count_exceptions():
            async with asyncio.timeout(min(timing.JUDGE, room.current.deadline - clock())):
                rulings = await judges.on_duty().rule(room.options.language, asked, deliver)
    except (JudgeFailed, TimeoutError) as failure:
        why = str(failure) or "it took too long"
        logger.warning("Room %s: the judge failed: %s", row.code, why)
        await deliver({}, is_final=True)
    else:
        await deliver(dict(zip(asked, rulings, strict=True)), is_final=True)


def _case(room: Room, dispute: claim.Claim) -> Case:
    category = room.in_play.categories[dispute.column]
    case = judges.as_case(category, dispute.answer.written, room.round.letter)
    return replace(case, is_as_written=dispute.guess is Guess.DECLINED)


def _deliver(
    room_id: int, turn: Turn, rulings: Mapping[int, Ruling | None], now: float, is_final: bool
) -> None:
    with suppress(Refusal, RoomGone), locked(room_id, now) as table:  # Then it came too late.
        room = table.room
        require(room.turn == turn, Reason.STALE)
        recorded = {n: _for_the_rules(room, n, r) if r else None for n, r in rulings.items()}
        table.play(judging.deliver(room, table.world, recorded, is_final=is_final))


def _for_the_rules(room: Room, number: int, ruling: Ruling) -> claim.Ruling:
    disputed = room.round.claims[number]
    key = key_of_meant(room.in_play, disputed.column, ruling.respelled)
    finding = claim.Finding(ruling.finding)
    return claim.Ruling(finding, str(ruling.ground), ruling.detail, ruling.respelled, key)


async def _warm_up() -> None:
    if isinstance(judge := judges.on_duty(), ModelJudge):
        try:
            async with asyncio.timeout(WARM_UP_PATIENCE):
                await judge.warm_up()
        except (JudgeFailed, TimeoutError) as failure:
            logger.warning("The judge did not warm up: %s", str(failure) or "it took too long")
