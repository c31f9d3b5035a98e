"""Changing a room: lock its row, apply the rules, save it, and publish what changed.

The statements are plain SQL, because the ORM takes longer to build them than the database takes to
run them.
"""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import lru_cache
from random import SystemRandom
from typing import Any

from django.conf import settings
from django.db import connection, transaction
from django.dispatch import Signal

from game.live import database, drafts, history, publisher
from game.live.database import as_column, execute, fetch
from game.live.refereeing import judges
from game.live.refereeing.referee import ListReferee
from game.models import LiveRoom
from game.models.live import STATE_FORMAT, decode_room, encode_room, gathering_in
from game.rules import advice, timing
from game.rules.advance import advance, next_due, next_move
from game.rules.match import Phase
from game.rules.refusal import Refusal
from game.rules.room import Room
from game.rules.seat import PlayerId
from game.rules.world import World
from game.screens.public import public_view
from game.screens.view import RoomView

logger = logging.getLogger(__name__)

READ = "SELECT code, version, state, state_format FROM game_liveroom WHERE id = %s"
HEARD = "SELECT player_id, heard_at FROM game_presence WHERE room_id = %s"
HEAR = """
    INSERT INTO game_presence AS p (room_id, player_id, heard_at, network) VALUES (%s, %s, %s, %s)
    ON CONFLICT (room_id, player_id) DO UPDATE
    SET heard_at = excluded.heard_at, network = COALESCE(NULLIF(excluded.network, ''), p.network)
    RETURNING id
"""
SAVE = "UPDATE game_liveroom SET away_before = %s, next_due_at = %s, version = %s{} WHERE id = %s"
SAVE_IF_UNCHANGED = """
    UPDATE game_liveroom SET state = %s, version = version + 1
    WHERE id = %s AND version = %s AND state = %s AND next_due_at > %s
"""
IS_DUE = """(next_due_at <= %s OR EXISTS (
    SELECT 1 FROM game_presence
    WHERE room_id = game_liveroom.id AND heard_at > away_before AND heard_at <= %s
))"""
# Columns round times, so a room could otherwise be woken too early, or a silence be missed.
ROUND_UP, OVERLAP = 1e-6, 1e-3

deadline_set = Signal()
"""Sent after a commit, with `room_id` and `due`. If it is lost, the sweep finds the room."""
judge_needed = Signal()
"""Sent after a commit, with `room_id`. If it is lost, the judge times out, at no penalty."""

_rng = SystemRandom()


class RoomGone(Exception):
    """The room has closed, or never existed."""


@dataclass(frozen=True, slots=True)
class Stored:
    id: int
    code: str
    version: int
    state: str
    room: Room


class Table:
    """A room for as long as its row is locked."""

    def __init__(self, stored: Stored, heard: dict[PlayerId, float], now: float) -> None:
        self._stored, self.world = stored, _world(stored.id, heard, now)
        self.id, self.version, self.room = stored.id, stored.version, stored.room

    def play(self, moved: Room) -> None:
        """Take the outcome of a move, with all that follows from it."""
        before, self.room = self.room, advance(moved, self.world)
        if self.room is before:
            return
        if self.room.phase is Phase.WRITING and before.phase is not Phase.WRITING:
            drafts.deal(self.id, self.room)
        if news := _news(before, self.room):
            logger.info("Room %s: %s", self._stored.code, news)
        history.record(self.id, before, self.room, self.world.now)
        _call_judge_if_needed(self.id, before, self.room)

    def hear(self, player: PlayerId, network: str = "") -> int:
        """Gives the id of the player's `Presence`."""
        now = self.world.now
        self.world = replace(self.world, heard={**self.world.heard, player: now})
        return int(fetch(HEAR, self.id, player, as_column(now), network)[0][0])

    def view(self) -> RoomView:
        return public_view(self._stored.code, self.version, self.room)

    def save(self) -> None:
        due = next_due(self.room, self.world)
        if due is None:
            LiveRoom.objects.filter(pk=self.id).delete()
            publisher.after_commit(self.id, publisher.RoomClosed("closed"))
            return
        state: list[str | int | None] = []
        if self.room != self._stored.room:
            state = [encode_room(self.room), STATE_FORMAT, gathering_in(self.room)]
            self._publish()
            # Absences need no such precision, and are left to the sweep.
            if (deadline := next_move(self.room)) and deadline != next_move(self._stored.room):
                _after_commit(deadline_set, room_id=self.id, due=deadline + ROUND_UP)
        sql = SAVE.format(", state = %s, state_format = %s, gathering = %s" if state else "")
        away_before = as_column(self.world.now - timing.AWAY_AFTER - OVERLAP)
        execute(sql, away_before, as_column(due + ROUND_UP), self.version, *state, self.id)

    def _publish(self) -> None:
        view = self.view()
        if view != public_view(view.code, view.version, self._stored.room):
            self.version += 1
            changed = publisher.RoomChanged(replace(view, version=self.version))
            publisher.after_commit(self.id, changed)


@contextmanager
def locked(room_id: int, now: float) -> Iterator[Table]:
    """Lock a room and bring it up to `now`, so that a late move is judged by the phase it meets.

    A `Refusal` from the block is raised after the commit, so that what time changed is kept. A
    block must therefore let the rules refuse before it writes anything.
    """
    refusal = None
    with transaction.atomic():
        if (table := lock(room_id, now)) is None:
            raise RoomGone
        table.play(table.room)
        was_open = not table.room.closed
        try:
            if was_open:
                yield table
        except Refusal as refused:
            refusal = refused
        table.save()
    if not was_open:
        raise RoomGone
    if refusal:
        raise refusal


def lock(room_id: int, now: float, *, if_due: bool = False, wait: bool = True) -> Table | None:
    """None if there is no such room, it is not due, or someone else holds it and not `wait`."""
    sql = f"{READ} AND {IS_DUE}" if if_due else READ
    # SQLite has no row locks, and needs none: its transaction holds the whole database.
    if connection.features.has_select_for_update:
        sql += " FOR UPDATE" if wait else " FOR UPDATE SKIP LOCKED"
    if (stored := _read(sql, room_id, *(_due_by(now) if if_due else ()))) is None:
        return None
    # Not a join, which would show presence as it was before the wait for the lock.
    heard = {player: _seconds(heard_at) for player, heard_at in fetch(HEARD, room_id)}
    return Table(stored, heard, now)


def due_rooms(now: float) -> list[int]:
    """Those whose time has come, and those in which someone has newly fallen silent."""
    sql = f"SELECT id FROM game_liveroom WHERE {IS_DUE} ORDER BY next_due_at"
    return [room_id for [room_id] in fetch(sql, *_due_by(now))]


def play_unlocked(room_id: int, now: float, move: Callable[[Room], Room]) -> bool:
    """Store a vote or a challenge with one statement, which writes only if the room is unchanged.

    False if nothing was done, because more follows from the move or another came first. The caller
    then takes the lock.
    """
    last_seen = _last_seen(room_id)
    saved = next((_save_if_unchanged(guess, now, move) for guess in last_seen[:]), None)
    if not saved and (stored := _read(READ, room_id)):
        saved = _save_if_unchanged(stored, now, move)
    last_seen[:] = [saved] if saved else []
    return saved is not None


@lru_cache(maxsize=1000)
def _last_seen(room_id: int) -> list[Stored]:
    """Empty, or the room as this process last wrote it, which spares reading it."""
    return []


def _save_if_unchanged(stored: Stored, now: float, move: Callable[[Room], Room]) -> Stored | None:
    try:
        moved = move(stored.room)
    except Refusal:
        return None
    # Anyone who has just fallen silent is left for the sweep to find.
    world = _world(stored.id, dict.fromkeys(moved.names, now), now)
    if moved == stored.room or advance(moved, world) != moved:
        return None
    saved = Stored(stored.id, stored.code, stored.version + 1, encode_room(moved), moved)
    as_read = stored.id, stored.version, stored.state
    if not execute(SAVE_IF_UNCHANGED, saved.state, *as_read, as_column(now)):
        return None
    view = public_view(saved.code, saved.version, moved)
    publisher.after_commit(saved.id, publisher.RoomChanged(view, is_minor=True))
    _call_judge_if_needed(saved.id, stored.room, moved)
    return saved


def _world(room_id: int, heard: dict[PlayerId, float], now: float) -> World:
    return World(
        now=now,
        rng=_rng,
        heard=heard,
        referee=ListReferee(),
        collect_sheets=lambda: drafts.collect(room_id),
        time_scale=settings.TIME_SCALE,
        outage_at=database.last_outage(),
        ai_judge=judges.on_duty(),
    )


def _news(before: Room, room: Room) -> str:
    if room.closed:
        return "closed"
    if room.is_playing != before.is_playing:
        return f"match {room.matches_started} {'started' if room.is_playing else 'finished'}"
    if room.is_paused != before.is_paused:
        return "paused, since nobody answers" if room.is_paused else "resumed"
    return ""


def _call_judge_if_needed(room_id: int, before: Room, room: Room) -> None:
    if advice.has_news_for_the_judge(before, room):
        _after_commit(judge_needed, room_id=room_id)


def _after_commit(signal: Signal, **arguments: float) -> None:
    transaction.on_commit(lambda: signal.send(Table, **arguments), robust=True)


def _read(sql: str, room_id: int, *parameters: Any) -> Stored | None:
    for code, version, state, state_format in fetch(sql, room_id, *parameters):
        return Stored(room_id, code, version, state, decode_room(state, state_format))
    return None


def _due_by(now: float) -> list[str | None]:
    return [as_column(now), as_column(now - timing.AWAY_AFTER)]


def _seconds(column: datetime) -> float:
    return (column if column.tzinfo else column.replace(tzinfo=UTC)).timestamp()
