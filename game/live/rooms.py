"""What can be done to a room from outside a match: open it, enter it, leave it, wake it."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from django.db import IntegrityError, transaction

from accounts.models import Player
from game import codes
from game.live import broadcast, drafts
from game.live.moments import as_datetime
from game.live.referee import ListReferee
from game.live.table import RoomGone, Table, locked, view_of, wake
from game.models import Draft, LiveRoom, Presence
from game.rules import lobby, presence, seating, timing
from game.rules.options import Options
from game.rules.room import GUEST_SEATS, MEMBER_SEATS
from game.rules.seat import PlayerId
from game.screens.view import RoomView

logger = logging.getLogger(__name__)

CODE_TRIES = 20
RETRY_FAILED_ROOM = 5.0


@dataclass(frozen=True, slots=True)
class Arrival:
    presence_id: int
    view: RoomView
    draft: Draft | None


def open_room(host: Player, options: Options, now: float) -> LiveRoom:
    capacity = GUEST_SEATS if host.is_guest else MEMBER_SEATS
    row = LiveRoom(created_at=as_datetime(now), next_due_at=as_datetime(now + timing.AWAY_AFTER))
    row.write(lobby.open_room(capacity, options, ListReferee(), host.pk, host.name))
    for _ in range(CODE_TRIES):
        row.code = codes.new_code()
        with suppress(IntegrityError), transaction.atomic():
            row.save()
            Presence.objects.create(room=row, player=host, heard_at=as_datetime(now))
            return row
    raise RuntimeError("Found no free room code")


def find(code: str) -> LiveRoom:
    row = LiveRoom.objects.filter(code=code).first() if code.isalnum() else None
    if row is None:
        raise RoomGone
    return row


def arrive(room_id: int, player: Player, now: float) -> Arrival:
    with locked(room_id, now) as table:
        heard = table.hear(player.pk)
        table.play(seating.arrive(table.room, player.pk, player.name))
    draft = drafts.find(room_id, player.pk, table.room.turn)
    return Arrival(heard.pk, view_of(table.row, table.room), draft)


def leave(room_id: int, player: PlayerId, now: float) -> None:
    with locked(room_id, now) as table:
        table.play(seating.leave(table.room, player))
        drafts.lock(room_id, player)
        broadcast.player_left(room_id, player)


def snapshot(room_id: int) -> RoomView:
    row = LiveRoom.objects.filter(pk=room_id).first()
    if row is None:
        raise RoomGone
    return view_of(row, row.read())


def advance_due(now: float) -> None:
    due = LiveRoom.objects.filter(next_due_at__lte=as_datetime(now)).order_by("next_due_at")
    for room_id, code in due.values_list("pk", "code"):
        with _sparing_other_rooms(room_id, code, now):
            wake(room_id, now)


def next_due() -> float | None:
    due_at = LiveRoom.objects.order_by("next_due_at").values_list("next_due_at", flat=True).first()
    return due_at.timestamp() if due_at else None


def disconnect_everyone(now: float) -> None:
    """Pause every match. For the start of a lone server, to which nobody can be connected."""
    for room_id, code in LiveRoom.objects.values_list("pk", "code"):
        with _sparing_other_rooms(room_id, code, now), transaction.atomic():
            # Not through `locked`, which would first end the phases that ran out meanwhile.
            table = Table.lock(room_id, now)
            table.play(presence.disconnect_everyone(table.room, table.world))
            table.save()


@contextmanager
def _sparing_other_rooms(room_id: int, code: str, now: float) -> Iterator[None]:
    try:
        yield
    except RoomGone:
        pass
    except Exception:
        logger.exception("Room %s could not advance", code)
        retry_at = as_datetime(now + RETRY_FAILED_ROOM)
        LiveRoom.objects.filter(pk=room_id).update(next_due_at=retry_at)
