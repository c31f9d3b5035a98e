"""Carrying a log-in, or the deletion of an account, into rooms and history."""

from contextlib import suppress

from django.db import transaction
from django.db.models import Exists, OuterRef

from accounts.models import Player
from game.live import broadcast, drafts, open_sockets, rooms
from game.live.table import RoomGone, Table, locked
from game.models import OpenSocket, Participant, PlayedMatch, PlayerReport
from game.rules import identities
from game.rules.seat import PlayerId


@transaction.atomic
def merge(guest: PlayerId, member: PlayerId, now: float) -> None:
    """The guest's seats and matches become the member's, and the guest is no more."""
    _lock(guest, member)
    open_sockets.withdraw(OpenSocket.objects.filter(player=guest), broadcast.COME_AGAIN)
    for room_id in _rooms_of(guest):
        with suppress(RoomGone), locked(room_id, now) as table:
            _merge_at(table, guest, member)
    Participant.objects.filter(player=guest).update(player=member)
    # Whoever sat twice at one table is counted once, in the older seat.
    counted = Participant.objects.filter(player=member, rounds__gt=0)
    older = counted.filter(match=OuterRef("match"), seat__lt=OuterRef("seat"))
    counted.filter(Exists(older)).update(rounds=0)
    _move_reports(guest, member)
    Player.objects.filter(pk=guest).delete()


@transaction.atomic
def erase(player: PlayerId, now: float) -> None:
    """Other people's matches keep the player's answers and points, under no name."""
    _lock(player)
    open_sockets.withdraw(OpenSocket.objects.filter(player=player), "logged_out")
    for room_id in _rooms_of(player):
        with suppress(RoomGone), locked(room_id, now) as table:
            table.play(identities.erase(table.room, player))
    PlayedMatch.objects.filter(participants__player=player, against_bots=True).delete()
    Participant.objects.filter(player=player).update(name="")
    PlayerReport.objects.filter(reporter=player).update(note="")
    Player.objects.filter(pk=player).delete()


def _lock(*players: PlayerId) -> None:
    list(Player.objects.select_for_update(no_key=True).filter(pk__in=players).order_by("pk"))


def _rooms_of(player: PlayerId) -> list[int]:
    return list(rooms.visited_by(player).values_list("pk", flat=True))


def _merge_at(table: Table, guest: PlayerId, member: PlayerId) -> None:
    merged = identities.merge(table.room, guest, member)
    held, seat = table.room.seat_of(guest), merged.seat_of(member)
    kept, spare = (guest, member) if held and seat and held.id == seat.id else (member, guest)
    drafts.hand_over(table.id, merged, member, kept, spare)
    table.hear(member)
    table.play(merged)


def _move_reports(guest: PlayerId, member: PlayerId) -> None:
    """Any that the member has too stays with the guest."""
    for role, other in (("accused", "reporter"), ("reporter", "accused")):
        same = {role: member, other: OuterRef(other), "room": OuterRef("room")}
        reports = PlayerReport.objects.exclude(Exists(PlayerReport.objects.filter(**same)))
        reports.filter(**{role: guest}).update(**{role: member})
