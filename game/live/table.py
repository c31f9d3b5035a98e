"""The one path by which a room changes: lock, apply the rules, save, and publish."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from random import SystemRandom

from django.conf import settings
from django.db import transaction

from game.live import alarm, broadcast, database, drafts, events, history, judges, storage, summons
from game.live.moments import as_datetime
from game.live.referee import ListReferee
from game.models import LiveRoom, Presence
from game.rules.advance import advance, next_due, next_move
from game.rules.match import Phase
from game.rules.refusal import Refusal
from game.rules.room import Room
from game.rules.seat import PlayerId
from game.rules.world import World
from game.screens.view import RoomView, public_view

logger = logging.getLogger(__name__)

# Columns round to the microsecond, and a room woken a hair early would find nothing due.
ROUND_UP = 1e-6

_rng = SystemRandom()


class RoomGone(Exception):
    """The room has closed, or never existed."""


class Table:
    """A room for as long as its row is locked."""

    def __init__(self, stored: storage.Stored, now: float) -> None:
        self._stored = stored
        self.id, self.version, self.room = stored.id, stored.version, stored.room
        self.world = World(
            now=now,
            rng=_rng,
            heard=stored.heard,
            referee=ListReferee(),
            collect_sheets=lambda: drafts.collect(stored.id),
            time_scale=settings.TIME_SCALE,
            outage_at=database.last_outage(),
            ai_judge=judges.on_duty(),
        )

    def play(self, moved: Room) -> None:
        """Take the outcome of a move, with all that follows from it."""
        before, self.room = self.room, advance(moved, self.world)
        if self.room.phase is Phase.WRITING and before.phase is not Phase.WRITING:
            drafts.deal(self.id, self.room)
        if self.room.closed or self.room.is_playing != before.is_playing:
            logger.info("Room %s: %s", self._stored.code, _news(self.room))
        history.record(self.id, before, self.room, self.world.now)
        summons.after_change(self.id, before, self.room)

    def hear(self, player: PlayerId, network: str = "") -> Presence:
        now = self.world.now
        self.world = replace(self.world, heard={**self.world.heard, player: now})
        return Presence.objects.bulk_create(
            [
                Presence(
                    room_id=self.id, player_id=player, heard_at=as_datetime(now), network=network
                )
            ],
            update_conflicts=True,
            unique_fields=["room", "player"],
            update_fields=["heard_at", "network"] if network else ["heard_at"],
        )[0]

    def view(self) -> RoomView:
        return public_view(self._stored.code, self.version, self.room)

    def save(self) -> None:
        due = next_due(self.room, self.world)
        if due is None:
            LiveRoom.objects.filter(pk=self.id).delete()
            broadcast.tell(self.id, events.RoomClosed("closed"))
            return
        if self.room != self._stored.room:
            self._publish()
            self._set_alarm()
        storage.save(self._stored, self.room, self.version, self.world.now, due + ROUND_UP)

    def _publish(self) -> None:
        view = self.view()
        if view != public_view(view.code, view.version, self._stored.room):
            self.version += 1
            broadcast.tell(self.id, events.RoomChanged(replace(view, version=self.version)))

    def _set_alarm(self) -> None:
        """For deadlines and bots. Presence needs no such precision, and is left to the sweep."""
        moment = next_move(self.room)
        if moment and moment != next_move(self._stored.room):
            transaction.on_commit(lambda: alarm.set_for(self.id, moment + ROUND_UP), robust=True)


@contextmanager
def locked(room_id: int, now: float) -> Iterator[Table]:
    """Lock a room and bring it up to `now`, so that a late move meets the phase it deserves.

    A `Refusal` from the block is raised after the commit: what time changed is kept. So a block
    must let the rules refuse before it writes anything.
    """
    refusal = None
    with transaction.atomic():
        stored = storage.lock(room_id)
        if stored is None:
            raise RoomGone
        table = Table(stored, now)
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
