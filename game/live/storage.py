"""The three statements of a room's transaction, and the one that finds due rooms.

They are plain SQL because the ORM takes longer to build them than the database takes to run them.
"""

from dataclasses import dataclass
from datetime import UTC, datetime

from django.db import connection

from game.live.moments import as_datetime
from game.models.live import STATE_FORMAT, decode_room, encode_room, gathering_in
from game.rules import timing
from game.rules.room import Room
from game.rules.seat import PlayerId

LOCK = "SELECT code, version, state, state_format FROM game_liveroom WHERE id = %s"
HEARD = "SELECT player_id, heard_at FROM game_presence WHERE room_id = %s"
SAVE = (
    "UPDATE game_liveroom SET roll_called_to = %s, next_due_at = %s, version = %s{} WHERE id = %s"
)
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
    room: Room
    heard: dict[PlayerId, float]


def lock(room_id: int, *, due_by: float | None = None, wait: bool = True) -> Stored | None:
    """None if there is no such room, it is not due by then, or another holds it and not `wait`."""
    sql = LOCK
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
    code, version, state, state_format = row
    return Stored(room_id, code, version, decode_room(state, state_format), heard)


def save(stored: Stored, room: Room, version: int, now: float, due: float) -> None:
    is_changed = room != stored.room
    state: list[str | int | None] = []
    if is_changed:
        state = [encode_room(room), STATE_FORMAT, gathering_in(room)]
    sql = SAVE.format(", state = %s, state_format = %s, gathering = %s" if is_changed else "")
    roll_called_to = _column(now - timing.AWAY_AFTER - OVERLAP)
    with connection.cursor() as cursor:
        cursor.execute(sql, [roll_called_to, _column(due), version, *state, stored.id])


def due_rooms(now: float) -> list[int]:
    """Those whose time has come, and those in which someone has newly fallen silent."""
    with connection.cursor() as cursor:
        cursor.execute(DUE, _due_by(now))
        return [room_id for [room_id] in cursor.fetchall()]


def _due_by(now: float) -> list[str | None]:
    return [_column(now), _column(now - timing.AWAY_AFTER)]


def _column(moment: float) -> str | None:
    return connection.ops.adapt_datetimefield_value(as_datetime(moment))


def _moment(column: datetime) -> float:
    return (column if column.tzinfo else column.replace(tzinfo=UTC)).timestamp()
