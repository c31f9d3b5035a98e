"""A way round the lock for the votes and challenges from which nothing follows.

They are most of all moves. One is stored by a single statement, which writes only if the room is
still exactly what the move was played on. Whatever cannot go this way takes the lock.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from game.live import broadcast, events, storage, summons
from game.live.table import Table
from game.rules.advance import advance
from game.rules.refusal import Refusal
from game.rules.room import Room
from game.screens.view import public_view

Move = Callable[[Room], Room]


@lru_cache(maxsize=1000)
def _last_seen(room_id: int) -> list[storage.Stored]:
    """Empty, or a guess at the room that spares reading it. A wrong one is never written."""
    return []


def play(room_id: int, now: float, move: Move) -> bool:
    """False if nothing was done."""
    if any(_play_on(guess, now, move) for guess in _last_seen(room_id)[:]):
        return True
    stored = storage.peek(room_id)
    return stored is not None and _play_on(stored, now, move)


def _play_on(stored: storage.Stored, now: float, move: Move) -> bool:
    _last_seen(stored.id).clear()
    try:
        moved = move(stored.room)
    except Refusal:
        return False
    # Anyone who has just fallen silent is left for the sweep to find.
    world = replace(Table(stored, now).world, heard=dict.fromkeys(moved.names, now))
    if moved == stored.room or advance(moved, world) != moved:
        return False
    if saved := storage.save_if_unchanged(stored, moved, now):
        _last_seen(stored.id)[:] = [saved]
        view = public_view(saved.code, saved.version, moved)
        broadcast.tell(saved.id, events.RoomChanged(view, is_minor=True))
        summons.after_change(saved.id, stored.room, moved)
    return saved is not None
