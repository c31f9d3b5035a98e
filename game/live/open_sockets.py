"""Every process's sockets, as rows: to count a player's, and to withdraw their leave."""

from collections.abc import Collection

from django.db import transaction
from django.db.models import QuerySet

from accounts.models import Player
from game.live import broadcast, capacity, events, limits
from game.live.moments import as_datetime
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
        capacity.require_socket(visitor, now)
        return OpenSocket.objects.create(
            player=player, session_id=session, network=visitor.network, heard_at=as_datetime(now)
        ).pk


def lock_player(player: PlayerId) -> Player:
    """A player who may play. Lock them before any room, or two transactions could deadlock."""
    found = Player.objects.select_for_update(no_key=True).filter(pk=player).first()
    if found is None:
        raise Refusal(Reason.UNKNOWN_PLAYER)
    require(found.banned_at is None, Reason.BANNED)
    return found


def release(socket: int) -> None:
    OpenSocket.objects.filter(pk=socket).delete()


def stamp(sockets: Collection[int], now: float) -> set[int]:
    """Gives back those that have lost their leave."""
    rows = OpenSocket.objects.filter(pk__in=sockets)
    if rows.update(heard_at=as_datetime(now)) == len(sockets):
        return set()
    return set(sockets) - set(rows.values_list("pk", flat=True))


def withdraw(rows: QuerySet[OpenSocket], why: str) -> None:
    """End these sockets at once. Any that misses the news is hung up on by the heartbeat."""
    held = dict(rows.values_list("pk", "player"))
    rooms = Presence.objects.filter(player__in=held.values()).values_list("room", flat=True)
    for room_id in set(rooms):
        broadcast.tell(room_id, events.SocketsWithdrawn(list(held), why))
    rows.delete()


def forget_dead(now: float, silent_for: float = FORGET_AFTER) -> None:
    OpenSocket.objects.filter(heard_at__lt=as_datetime(now - silent_for)).delete()
