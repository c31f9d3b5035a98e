"""The one path by which a room changes: lock, apply the rules, save, and publish."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from random import Random

from django.conf import settings
from django.db import transaction

from game.live import alarm, broadcast, drafts, history
from game.live.moments import as_datetime
from game.live.referee import ListReferee
from game.models import LiveRoom, Presence
from game.rules.advance import advance, next_due
from game.rules.match import Phase
from game.rules.refusal import Refusal
from game.rules.room import Room
from game.rules.seat import PlayerId
from game.rules.world import World
from game.screens.view import RoomView, public_view

logger = logging.getLogger(__name__)

# Columns round to the microsecond, and a room woken a hair early would find nothing due.
ROUND_UP = 1e-6


class RoomGone(Exception):
    """The room has closed, or never existed."""


class Table:
    """A room for as long as its row is locked."""

    def __init__(self, row: LiveRoom, now: float) -> None:
        self.row = row
        self.room = self._stored = row.read()
        heard = Presence.objects.filter(room=row).values_list("player", "heard_at")
        self.world = World(
            now=now,
            rng=Random(),
            heard={player: heard_at.timestamp() for player, heard_at in heard},
            referee=ListReferee(),
            collect_sheets=lambda: drafts.collect(row.pk),
            time_scale=settings.TIME_SCALE,
        )

    @classmethod
    def lock(cls, room_id: int, now: float) -> "Table":
        row = LiveRoom.objects.select_for_update().filter(pk=room_id).first()
        if row is None:
            raise RoomGone
        return cls(row, now)

    def play(self, moved: Room) -> None:
        """Take the outcome of a move, with all that follows from it."""
        before, self.room = self.room, advance(moved, self.world)
        if self.room.phase is Phase.WRITING and before.phase is not Phase.WRITING:
            drafts.deal(self.row.pk, self.room)
        if self.room.closed or self.room.is_playing != before.is_playing:
            logger.info("Room %s: %s", self.row.code, _news(self.room))
        history.record(self.row.pk, before, self.room, self.world.now)

    def hear(self, player: PlayerId) -> Presence:
        now = self.world.now
        self.world = replace(self.world, heard={**self.world.heard, player: now})
        return Presence.objects.update_or_create(
            room=self.row, player_id=player, defaults={"heard_at": as_datetime(now)}
        )[0]

    def save(self) -> None:
        row, due = self.row, next_due(self.room, self.world)
        if due is None:
            broadcast.room_closed(row.pk)
            row.delete()
            return
        changed = []
        if self.room != self._stored:
            row.write(self.room)
            row.version += 1
            changed += ["state", "state_format", "version"]
            broadcast.room_changed(row.pk, view_of(row, self.room))
        due += ROUND_UP
        if as_datetime(due) != row.next_due_at:
            row.next_due_at = as_datetime(due)
            changed.append("next_due_at")
            transaction.on_commit(lambda: alarm.set_for(row.pk, due), robust=True)
        row.save(update_fields=changed)


@contextmanager
def locked(room_id: int, now: float) -> Iterator[Table]:
    """Lock a room and bring it up to `now`, so that a late move meets the phase it deserves.

    A `Refusal` from the block is raised after the commit: what time changed is kept. So a block
    must let the rules refuse before it writes anything.
    """
    refusal = None
    with transaction.atomic():
        table = Table.lock(room_id, now)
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


def _news(room: Room) -> str:
    if room.closed:
        return "closed"
    return f"match {room.matches_started} {'started' if room.is_playing else 'finished'}"


def view_of(row: LiveRoom, room: Room) -> RoomView:
    is_writing = room.phase in (Phase.WRITING, Phase.PENS_DOWN)
    dots = drafts.dots([row.pk])[row.pk] if is_writing else []
    return public_view(row.code, row.version, room, dots)
