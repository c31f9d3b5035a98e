"""What can be done to a room from outside a match: open it, enter it, leave it, look at it."""

import logging
import math
from contextlib import closing, suppress
from dataclasses import dataclass

from django.db import IntegrityError, connection, transaction

from accounts.models import Player
from game import codes
from game.live import broadcast, drafts
from game.live.database import OUTAGES
from game.live.moments import as_datetime
from game.live.referee import ListReferee
from game.live.table import RoomGone, Table, locked
from game.models import LiveRoom, Presence
from game.rules import lobby, seating, timing
from game.rules.options import Options
from game.rules.room import GUEST_SEATS, MEMBER_SEATS, Room
from game.rules.seat import PlayerId
from game.screens.view import Dots, OwnSheet, RoomView, public_view

logger = logging.getLogger(__name__)

CODE_TRIES = 20


@dataclass(frozen=True, slots=True)
class Arrival:
    presence_id: int
    view: RoomView
    dots: list[Dots]
    draft: OwnSheet | None


def open_room(host: Player, options: Options, now: float) -> LiveRoom:
    capacity = GUEST_SEATS if host.is_guest else MEMBER_SEATS
    room = lobby.open_room(capacity, options, ListReferee(), host.pk, host.name)
    for _ in range(CODE_TRIES):
        row = new_row(room, now)
        with suppress(IntegrityError), transaction.atomic():
            row.save()
            Presence.objects.create(room=row, player=host, heard_at=as_datetime(now))
            logger.info("Room %s opened", row.code)
            return row
    raise RuntimeError("Found no free room code")


def new_row(room: Room, now: float) -> LiveRoom:
    """Not yet saved, and its code may be taken."""
    due_at = as_datetime(now + timing.AWAY_AFTER)
    row = LiveRoom(code=codes.new_code(), created_at=as_datetime(now), next_due_at=due_at)
    row.write(room)
    return row


def find(code: str) -> LiveRoom:
    row = LiveRoom.objects.filter(code=code).first() if code.isalnum() else None
    if row is None:
        raise RoomGone
    return row


def arrive(room_id: int, player: Player, now: float) -> Arrival:
    with locked(room_id, now) as table:
        heard = table.hear(player.pk)
        table.play(seating.arrive(table.room, player.pk, player.name))
    if not table.room.is_playing:
        return Arrival(heard.pk, table.view(), [], None)
    draft = drafts.find(room_id, player.pk, table.room.turn)
    return Arrival(heard.pk, table.view(), drafts.dots([room_id])[room_id], draft)


def leave(room_id: int, player: PlayerId, now: float) -> None:
    with locked(room_id, now) as table:
        send_away(table, player)


def send_away(table: Table, player: PlayerId) -> None:
    table.play(seating.leave(table.room, player))
    drafts.lock(table.id, player)
    broadcast.player_left(table.id, player)


def count() -> float:
    """For the metrics, the rest of which are wanted most when the database is down."""
    try:
        # Django does not tidy up after the metrics server's threads.
        with closing(connection):
            return LiveRoom.objects.count()
    except OUTAGES:
        return math.nan


def snapshot(room_id: int) -> RoomView:
    row = LiveRoom.objects.filter(pk=room_id).first()
    if row is None:
        raise RoomGone
    return public_view(row.code, row.version, row.read())
