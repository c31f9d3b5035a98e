"""Saving the drafts of all a process's sockets together, in one commit.

Each socket still waits for that commit before it tells its page that the draft is saved.
"""

import asyncio
import logging

from game.live import drafts
from game.live.database import in_database
from game.live.loops import spawn
from game.rules.room import Turn
from game.rules.seat import PlayerId
from game.screens.view import OwnSheet

logger = logging.getLogger(__name__)

BETWEEN_BATCHES = 0.04

_waiting: list[tuple[drafts.Sent, asyncio.Future[bool]]] = []
_saver: asyncio.Task[None] | None = None


async def save(room_id: int, player: PlayerId, turn: Turn, seq: int, words: list[str]) -> OwnSheet:
    """As `drafts.save`."""
    draft = drafts.checked(player, turn, seq, words)
    if await _join_batch((room_id, draft)):
        return draft
    # One that the batch passed over is tried alone, which finds out why.
    return await in_database(drafts.save, room_id, player, turn, seq, words)


def _join_batch(sent: drafts.Sent) -> asyncio.Future[bool]:
    global _saver
    is_saved = asyncio.get_running_loop().create_future()
    _waiting.append((sent, is_saved))
    if _saver is None or _saver.done():
        _saver = spawn(_save_batches())
    return is_saved


async def _save_batches() -> None:
    while _waiting:
        batch, _waiting[:] = list(_waiting), []
        saved: set[int] = set()
        try:
            saved = await in_database(drafts.save_together, [sent for sent, _ in batch])
        except Exception as error:
            logger.warning("A batch of drafts failed: %r", error)
        for place, (_, is_saved) in enumerate(batch):
            if not is_saved.cancelled():
                is_saved.set_result(place in saved)
        await asyncio.sleep(BETWEEN_BATCHES)
