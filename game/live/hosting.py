"""The host's moves that reach beyond the room's own state."""

from django.db import transaction

from accounts.models import Player
from game.live import drafts, publisher, rooms
from game.live.players import open_sockets
from game.live.store import Table, locked
from game.models import OpenSocket, Participant
from game.rules import hosting, seat_requests
from game.rules.match import Phase
from game.rules.refusal import Reason, require
from game.rules.seat import PlayerId, SeatId


def require_account(player: PlayerId) -> None:
    require(Player.objects.filter(pk=player, user__isnull=False).exists(), Reason.NEEDS_ACCOUNT)


def reopen(table: Table, host: PlayerId) -> None:
    room = hosting.reopened(table.room, host)
    require_account(host)
    # All who were ever here, since a log-in must find every room that remembers the guest.
    row = rooms.store_new(room, table.world.heard, table.world.now)
    table.play(hosting.vacate(table.room, row.code))


def ask_from_outside(room_id: int, player: Player, seat: SeatId, now: float) -> None:
    """For someone whom a locked room gives no socket."""
    with transaction.atomic():
        open_sockets.lock_player(player.pk)
        with locked(room_id, now) as table:
            asked = seat_requests.ask(table.room, player.pk, seat)
            table.hear(player.pk)  # So that a log-in finds the room.
            table.play(asked)


def grant_seat(table: Table, host: PlayerId, player: PlayerId, seat: SeatId) -> None:
    """The seat's sheet goes with it, and so does a running match, unless it is an account's."""
    granted = seat_requests.grant(table.room, host, player, seat)
    holder = next(each.player for each in table.room.seats if each.id == seat)
    assert holder is not None
    drafts.hand_over(table.id, granted, player, kept=holder, spare=player)
    claimed = granted.require_seat(player, *Phase)
    running = Participant.objects.filter(match__room=table.id, match__ended_at=None)
    running.filter(seat=seat, player__user=None).update(player=player, named_by=claimed.named_by)
    table.play(granted)
    # A socket is sent its sheet on arrival. Afterwards, since a ban locks sockets before rooms.
    sockets = OpenSocket.objects.filter(player=player)
    transaction.on_commit(lambda: open_sockets.close(sockets, publisher.RECONNECT), robust=True)
