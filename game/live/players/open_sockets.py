"""Every process's sockets, as rows: so that a player's can be counted, and closed from anywhere."""

from collections.abc import Collection

from django.db import connection, transaction
from django.db.models import QuerySet

from accounts.models import Player
from game.live import publisher
from game.live.database import as_datetime, execute
from game.live.players import limits
from game.models import OpenSocket, Presence
from game.rules.refusal import Reason, Refusal, require
from game.rules.seat import PlayerId

# A process that was killed leaves its rows behind.
FORGET_AFTER = 60 * 60


def admit(visitor: limits.Visitor, session: str, now: float) -> int:
    assert visitor.player
    limits.FLOODS.require_left(visitor)
    with transaction.atomic():
        player = lock_player(visitor.player)
        limits.require_socket(visitor, now)
        return OpenSocket.objects.create(
            player=player, session_id=session, network=visitor.network, heard_at=as_datetime(now)
        ).pk


def lock_player(player: PlayerId) -> Player:
    """Lock the player's row, and refuse if banned. Call before locking a room, or risk deadlock."""
    lock = " FOR NO KEY UPDATE" if connection.features.has_select_for_update else ""
    for found in Player.objects.raw(f"SELECT * FROM accounts_player WHERE id = %s{lock}", [player]):
        require(found.banned_at is None, Reason.BANNED)
        return found
    raise Refusal(Reason.UNKNOWN_PLAYER)


def release(socket: int) -> None:
    execute("DELETE FROM game_opensocket WHERE id = %s", socket)


def stamp(sockets: Collection[int], now: float) -> set[int]:
    """Mark these sockets as alive. Gives those whose rows have gone, which must be closed."""
    rows = OpenSocket.objects.filter(pk__in=sockets)
    if rows.update(heard_at=as_datetime(now)) == len(sockets):
        return set()
    return set(sockets) - set(rows.values_list("pk", flat=True))


def close(rows: QuerySet[OpenSocket], why: str) -> None:
    """At once, or by the next heartbeat if the event is lost."""
    held = dict(rows.values_list("pk", "player"))
    rooms = Presence.objects.filter(player__in=held.values()).values_list("room", flat=True)
    for room_id in set(rooms):
        publisher.after_commit(room_id, publisher.SocketsClosed(list(held), why))
    rows.delete()


def forget_dead(now: float, silent_for: float = FORGET_AFTER) -> None:
    OpenSocket.objects.filter(heard_at__lt=as_datetime(now - silent_for)).delete()
