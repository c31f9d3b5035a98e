"""What can be done to a room besides playing: open it, find it, enter it, and leave it."""

import logging
import math
from collections.abc import Collection
from contextlib import closing, suppress
from dataclasses import dataclass

from django.conf import settings
from django.db import IntegrityError, connection, transaction
from django.db.models import QuerySet

from accounts import browsers
from accounts.models import Player
from game import codes
from game.live import drafts, publisher
from game.live.database import OUTAGES, as_datetime
from game.live.players import limits, open_sockets
from game.live.refereeing.referee import ListReferee
from game.live.store import RoomGone, Table, locked
from game.models import LiveRoom, OpenSocket, Participant, PlayedMatch, Presence
from game.rules import admission, hosting, lobby, seat_requests, seating, solo, timing
from game.rules.match import Phase
from game.rules.options import Options
from game.rules.refusal import Reason, Refusal, require
from game.rules.room import GUEST_SEATS, MEMBER_SEATS, Room
from game.rules.script import Script
from game.rules.seat import PlayerId, Seat, SeatId, Watcher
from game.screens.public import public_view
from game.screens.view import NOBODY, Dots, OwnSheet, RoomView
from game.text import letter_board, require_inoffensive

logger = logging.getLogger(__name__)

CODE_TRIES = 20
LATEST_VISITS = 10
FIND = """
    SELECT r.*, p.id IS NOT NULL AS is_known FROM game_liveroom r
    LEFT JOIN game_presence p ON p.room_id = r.id AND p.player_id = %s WHERE r.code = %s
"""


@dataclass(frozen=True, slots=True)
class Arrival:
    presence_id: int
    view: RoomView
    dots: list[Dots]
    draft: OwnSheet | None


def require_may_open(
    visitor: limits.Visitor, host: Player, now: float, *, is_big: bool = False
) -> None:
    """A big room needs space for all its seats, since nobody is turned away from an open room."""
    require(host.banned_at is None, Reason.BANNED)
    require(not (is_big and host.is_guest), Reason.NEEDS_ACCOUNT)
    require(settings.BIG_ROOM_SEATS or not is_big, Reason.NO_BIG_ROOMS)
    limits.move_on(visitor)
    limits.require_space(visitor, now, settings.BIG_ROOM_SEATS if is_big else 1)
    limits.ROOMS.spend(visitor)


def open_room(
    visitor: limits.Visitor, host: Player, options: Options, now: float, *, is_big: bool = False
) -> LiveRoom:
    seats = GUEST_SEATS if host.is_guest else MEMBER_SEATS
    room = lobby.open_room(seats, options, ListReferee(), host.pk, host.name, host.avatar)
    if is_big:
        room = hosting.enlarge(room, host.pk, settings.BIG_ROOM_SEATS)
    return store_new(room, [host.pk], now, visitor.network)


def open_solo(
    visitor: limits.Visitor,
    player: Player,
    options: Options,
    script: Script,
    now: float,
    rival: Seat | None = None,
) -> PlayedMatch:
    """Open a room for one, and start its match."""
    require(player.banned_at is None, Reason.BANNED)
    limits.move_on(visitor)
    limits.require_space_alone(visitor, now)
    limits.SHEETS.spend(visitor)
    seat = Seat(solo.PLAYER, player.name, color=0, player=player.pk, avatar=player.avatar)
    room = solo.open_room(options, script, letter_board(options), seat, rival)
    row = store_new(room, [player.pk], now, visitor.network)
    with locked(row.pk, now) as table:
        table.play(solo.start(table.room, table.world))
    return PlayedMatch.objects.get(room=row)


def store_new(room: Room, people: Collection[PlayerId], now: float, network: str = "") -> LiveRoom:
    heard_at = as_datetime(now)
    for _ in range(CODE_TRIES):
        row = new_row(room, now)
        with suppress(IntegrityError), transaction.atomic():
            row.save()
            Presence.objects.bulk_create(
                Presence(room=row, player_id=player, heard_at=heard_at, network=network)
                for player in people
            )
            logger.info("Room %s opened", row.code)
            return row
    raise RuntimeError("Found no free room code")


def new_row(room: Room, now: float) -> LiveRoom:
    """Not yet saved, and its code may be taken."""
    due_at = as_datetime(now + timing.AWAY_AFTER)
    row = LiveRoom(code=codes.new_code(), created_at=as_datetime(now), next_due_at=due_at)
    row.write(room)
    return row


def find_for(visitor: limits.Visitor, code: str) -> LiveRoom:
    """After too many wrong codes a right one is refused too, or guessing could still find rooms."""
    try:
        row, is_known = find(code, visitor.player)
    except RoomGone:
        limits.WRONG_CODES.require_left(visitor)
        limits.WRONG_CODES.spend(visitor)
        raise
    if is_known:
        return row
    limits.WRONG_CODES.require_left(visitor)
    # A removal stays with the browser, whoever is in it now.
    removed = row.read().removed
    is_shut_out = removed and browsers.has_had_any(visitor.browser, removed, row.created_at)
    require(not is_shut_out, Reason.REMOVED)
    return row


def find_known(player: PlayerId | None, code: str) -> LiveRoom:
    """Find a room that the player has been in. This never counts as guessing a code."""
    row, is_known = find(code, player)
    if not is_known:
        raise RoomGone
    return row


def find(code: str, player: PlayerId | None = None) -> tuple[LiveRoom, bool]:
    """The room, and whether the player has been in it. Nobody else can find a room for one."""
    for row in LiveRoom.objects.raw(FIND, [player, code]) if code.isalnum() else ():
        if (is_known := bool(vars(row)["is_known"])) or not row.read().script:
            return row, is_known
    raise RoomGone


def visited_by(player: PlayerId) -> QuerySet[LiveRoom]:
    return LiveRoom.objects.filter(presence__player=player).order_by("pk")


def joined_by(player: PlayerId) -> list[str]:
    """The codes of the rooms in which they have a seat or are waiting for one, newest first."""
    visited = ((row.code, row.read()) for row in visited_by(player).reverse()[:LATEST_VISITS])
    return [
        code
        for code, room in visited
        if room.has(player) and not (room.is_gathering or room.script)
    ]


def has_visited(room_id: int, player: PlayerId) -> bool:
    return Presence.objects.filter(room=room_id, player=player).exists()


def let_in(room_id: int, player: PlayerId, now: float) -> None:
    with locked(room_id, now) as table:
        table.play(admission.let_in(table.room, player))


def require_welcome(room: Room, player: Player | None) -> None:
    require(not (player and player.banned_at), Reason.BANNED)
    admission.require_welcome(room, player.pk if player else None)
    if player and room.is_random and not room.seat_of(player.pk):
        require_inoffensive(player.name, room.options.language)


def require_screen_welcome(
    room_id: int, room: Room, screen: Player | None, opener: Player | None
) -> None:
    """A big screen that was let in before no longer depends on the player who opened it."""
    require(not any(each and each.banned_at for each in (screen, opener)), Reason.BANNED)
    require(not (screen and screen.pk in room.removed), Reason.REMOVED)
    if not (screen and has_visited(room_id, screen.pk)) or admission.is_locked_out(room, screen.pk):
        admission.require_welcome(room, opener.pk if opener else None)


def arrive(room_id: int, visitor: limits.Visitor, now: float, wants_seat: bool = True) -> Arrival:
    """The player is read again under lock, so that no ban or log-in can race with the arrival."""
    assert visitor.player
    limits.require_share(visitor, now, room_id)
    with transaction.atomic():
        try:
            player = open_sockets.lock_player(visitor.player)
            return _arrive(room_id, player, visitor.network, now, wants_seat)
        except (Refusal, RoomGone) as error:
            turned_away = error  # Raised after the commit, as in `locked`.
    raise turned_away


def _arrive(room_id: int, player: Player, network: str, now: float, wants_seat: bool) -> Arrival:
    with locked(room_id, now) as table:
        require_welcome(table.room, player)
        presence = table.hear(player.pk, network)
        if wants_seat:
            table.play(seating.arrive(table.room, player.pk, player.name, player.avatar))
        else:
            table.play(seating.watch(table.room, Watcher(player.pk, player.name, wants_seat=False)))
    dots, draft = drafts.of_the_round(room_id, table.room, player.pk if wants_seat else NOBODY)
    return Arrival(presence, table.view(), dots, draft)


def leave(room_id: int, player: PlayerId, now: float) -> None:
    with locked(room_id, now) as table:
        send_away(table, player)


def send_away(table: Table, player: PlayerId) -> None:
    table.play(seating.leave(table.room, player))
    drafts.lock(table.id, player)
    publisher.after_commit(table.id, publisher.PlayerLeft(player))


def count() -> float:
    """The number of open rooms, or NaN if the database is down, so other metrics still get out."""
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


def require_account(player: PlayerId) -> None:
    require(Player.objects.filter(pk=player, user__isnull=False).exists(), Reason.NEEDS_ACCOUNT)


def reopen(table: Table, host: PlayerId) -> None:
    room = hosting.reopened(table.room, host)
    require_account(host)
    # All who were ever here, since a log-in must find every room that remembers the guest.
    row = store_new(room, table.world.heard, table.world.now)
    table.play(hosting.vacate(table.room, row.code))


def enlarge(table: Table, host: PlayerId) -> None:
    room = hosting.enlarge(table.room, host, settings.BIG_ROOM_SEATS)
    require_account(host)
    limits.require_space_for(room.capacity - len(room.people), table.world.now)
    table.play(room)


def ask_from_outside(room_id: int, player: Player, seat: SeatId, now: float) -> None:
    """Ask for an away seat over HTTP, since a locked room refuses an outsider's socket."""
    with transaction.atomic():
        open_sockets.lock_player(player.pk)
        with locked(room_id, now) as table:
            asked = seat_requests.ask(table.room, player.pk, seat)
            table.hear(player.pk)  # So that a log-in finds the room.
            table.play(asked)


def grant_seat(table: Table, host: PlayerId, player: PlayerId, seat: SeatId) -> None:
    """The player gets the seat's sheet, and its record of this match unless an account has that."""
    granted = seat_requests.grant(table.room, host, player, seat)
    holder = next(each.player for each in table.room.seats if each.id == seat)
    assert holder is not None
    drafts.hand_over(table.id, granted, player, kept=holder, spare=player)
    claimed = granted.require_seat(player, *Phase)
    running = Participant.objects.filter(match__room=table.id, match__ended_at=None)
    running.filter(seat=seat, player__user=None).update(player=player, named_by=claimed.named_by)
    table.play(granted)
    # Reconnect, to be sent the sheet. After the commit, since a ban locks sockets before rooms.
    sockets = OpenSocket.objects.filter(player=player)
    transaction.on_commit(lambda: open_sockets.close(sockets, publisher.RECONNECT), robust=True)
