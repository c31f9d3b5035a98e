"""The statements that read and write a room.

They are plain SQL because the ORM takes longer to build them than the database takes to run them.
"""

from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any

from django.db import connection

from game.live.moments import as_datetime
from game.models.live import STATE_FORMAT, decode_room, encode_room, gathering_in
from game.rules import timing
from game.rules.room import Room
from game.rules.seat import PlayerId

READ = "SELECT code, version, state, state_format FROM game_liveroom WHERE id = %s"
HEARD = "SELECT player_id, heard_at FROM game_presence WHERE room_id = %s"
SAVE = (
    "UPDATE game_liveroom SET roll_called_to = %s, next_due_at = %s, version = %s{} WHERE id = %s"
)
SAVE_IF_UNCHANGED = """
    UPDATE game_liveroom SET state = %s, version = version + 1
    WHERE id = %s AND version = %s AND state = %s AND next_due_at > %s
"""
IS_DUE = """(next_due_at <= %s OR EXISTS (
    SELECT 1 FROM game_presence
    WHERE room_id = game_liveroom.id AND heard_at > roll_called_to AND heard_at <= %s
))"""
DUE = f"SELECT id FROM game_liveroom WHERE {IS_DUE} ORDER BY next_due_at"
# Columns round. Better to wake a room twice for a silence than not at all.
OVERLAP = 1e-3


@dataclass(frozen=True, slots=True)
class Stored:
    id: int
    code: str
    version: int
    state: str
    room: Room
    heard: dict[PlayerId, float]


def lock(room_id: int, *, due_by: float | None = None, wait: bool = True) -> Stored | None:
    """None if there is no such room, it is not due by then, or another holds it and not `wait`."""
    sql = READ
    parameters: list[int | str | None] = [room_id]
    if due_by is not None:
        sql += f" AND {IS_DUE}"
        parameters += _due_by(due_by)
    # SQLite has no row locks, and needs none: its transaction holds the whole database.
    if connection.features.has_select_for_update:
        sql += " FOR UPDATE" if wait else " FOR UPDATE SKIP LOCKED"
    with connection.cursor() as cursor:
        cursor.execute(sql, parameters)
        if (row := cursor.fetchone()) is None:
            return None
        # Not a join, which would show presence as it was before the wait for the lock.
        cursor.execute(HEARD, [room_id])
        heard = {player: _moment(heard_at) for player, heard_at in cursor.fetchall()}
    return _stored(room_id, row, heard)


def peek(room_id: int) -> Stored | None:
    """Without the lock, and without who has been heard."""
    with connection.cursor() as cursor:
        cursor.execute(READ, [room_id])
        row = cursor.fetchone()
    return None if row is None else _stored(room_id, row, {})


def save(stored: Stored, room: Room, version: int, now: float, due: float) -> None:
    is_changed = room != stored.room
    state: list[str | int | None] = []
    if is_changed:
        state = [encode_room(room), STATE_FORMAT, gathering_in(room)]
    sql = SAVE.format(", state = %s, state_format = %s, gathering = %s" if is_changed else "")
    roll_called_to = _column(now - timing.AWAY_AFTER - OVERLAP)
    with connection.cursor() as cursor:
        cursor.execute(sql, [roll_called_to, _column(due), version, *state, stored.id])


def save_if_unchanged(stored: Stored, room: Room, now: float) -> Stored | None:
    """None if the room has changed since it was read, or has fallen due."""
    state = encode_room(room)
    with connection.cursor() as cursor:
        as_read = stored.id, stored.version, stored.state
        cursor.execute(SAVE_IF_UNCHANGED, [state, *as_read, _column(now)])
        if not cursor.rowcount:
            return None
    return replace(stored, version=stored.version + 1, state=state, room=room)


def due_rooms(now: float) -> list[int]:
    """Those whose time has come, and those in which someone has newly fallen silent."""
    with connection.cursor() as cursor:
        cursor.execute(DUE, _due_by(now))
        return [room_id for [room_id] in cursor.fetchall()]


def _stored(room_id: int, row: tuple[Any, ...], heard: dict[PlayerId, float]) -> Stored:
    code, version, state, state_format = row
    return Stored(room_id, code, version, state, decode_room(state, state_format), heard)


def _due_by(now: float) -> list[str | None]:
    return [_column(now), _column(now - timing.AWAY_AFTER)]


def _column(moment: float) -> str | None:
    return connection.ops.adapt_datetimefield_value(as_datetime(moment))


def _moment(column: datetime) -> float:
    return (column if column.tzinfo else column.replace(tzinfo=UTC)).timestamp()
