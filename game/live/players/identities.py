"""Carrying a log-in, or the deletion of an account, into rooms and history."""

from contextlib import suppress

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db import transaction
from django.db.models import Exists, Model, OuterRef, Q, QuerySet, Subquery, Value
from django.db.models.functions import Coalesce

from accounts import browsers
from accounts.models import Player
from game.live import drafts, publisher, rooms
from game.live.players import open_sockets
from game.live.solo import sheets
from game.live.store import RoomGone, Table, locked
from game.models import Duel, LiveRoom, OpenSocket, Participant, PlayedMatch, PlayerReport
from game.rules import admission, identities, seating
from game.rules.seat import PlayerId


@transaction.atomic
def merge(guest: PlayerId, member: PlayerId, now: float) -> None:
    """The guest's seats and matches become the member's. Bans, reports and removals do not."""
    _lock(guest, member)
    open_sockets.close(OpenSocket.objects.filter(player=guest), publisher.RECONNECT)
    for room_id in _rooms_of(guest):
        with suppress(RoomGone), locked(room_id, now) as table:
            _merge_at(table, guest, member)
    Participant.objects.filter(player=guest).update(player=member)
    for model in (Participant, PlayerReport):
        model.objects.filter(named_by=guest).update(named_by=member)
    # Whoever sat twice at one table is counted once, in the older seat.
    counted = Participant.objects.filter(player=member, rounds__gt=0)
    older = counted.filter(match=OuterRef("match"), seat__lt=OuterRef("seat"))
    counted.filter(Exists(older)).update(rounds=0)
    _move_reports_made(guest, member)
    sheets.merge(guest, member)
    _delete(guest, now)


@transaction.atomic
def erase(player: PlayerId, now: float) -> None:
    """Other people's matches keep the player's answers and points, under no name.

    Reported or banned guests that used their browser earlier are erased too: nobody else could ask.
    """
    earlier = browsers.earlier_guests(player).exclude(name="")
    in_trouble = earlier.filter(Q(banned_at__isnull=False) | Q(reports__isnull=False))
    for each in [*set(in_trouble.values_list("pk", flat=True)), player]:
        _erase(each, now)


def _erase(player: PlayerId, now: float) -> None:
    _lock(player)
    open_sockets.close(OpenSocket.objects.filter(player=player), "logged_out")
    # In a friend's duel they are named too, though they were never there.
    duels = LiveRoom.objects.filter(playedmatch__participants__named_by=player)
    for room_id in sorted({*_rooms_of(player), *duels.values_list("pk", flat=True)}):
        with suppress(RoomGone), locked(room_id, now) as table:
            table.play(identities.erase(table.room, player, _names_at(table)))
    alone = PlayedMatch.objects.filter(participants__player=player, against_bots=True)
    alone.exclude(participants__plays=False).delete()
    Duel.objects.filter(sender__player=player).delete()
    Participant.objects.filter(player=player).update(name="")
    own_name = Player.objects.filter(pk=OuterRef("player")).values("name")
    Participant.objects.filter(named_by=player).update(name=Coalesce(Subquery(own_name), Value("")))
    PlayerReport.objects.filter(reporter=player).update(note="")
    # The note goes too, since it is free text about the player.
    PlayerReport.objects.filter(Q(accused=player) | Q(named_by=player)).update(name="", note="")
    Player.objects.filter(pk=player).update(name="")
    admin_log_of(Player, player).update(object_repr="")
    _delete(player, now)


def _delete(player: PlayerId, now: float) -> None:
    """Delete the player. An empty stand-in takes over any ban, reports, removals and browsers."""
    found = Player.objects.filter(pk=player).first()
    if found is None:
        return
    removed_from = [row.pk for row in rooms.visited_by(player) if player in row.read().removed]
    is_reported = found.reports.exists()
    if found.banned_at or is_reported or removed_from:
        stand_in = Player.objects.create(
            name=found.name if is_reported else "",
            banned_at=found.banned_at,
            banned_with=found.banned_with,
        )
        found.reports.update(accused=stand_in)
        found.sighting_set.update(player=stand_in)
        Player.objects.filter(banned_with=player).update(banned_with=stand_in)
        admin_log_of(Player, player).update(object_id=stand_in.pk)
        for room_id in removed_from:
            with suppress(RoomGone), locked(room_id, now) as table:
                table.play(admission.shut_out(table.room, stand_in.pk))
    found.delete()


def admin_log_of(model: type[Model], pk: int) -> QuerySet[LogEntry]:
    """The admin's entries about a row, each of which has a copy of its name."""
    kind = ContentType.objects.get_for_model(model)
    return LogEntry.objects.filter(content_type=kind, object_id=str(pk))


def _lock(*players: PlayerId) -> None:
    list(Player.objects.select_for_update(no_key=True).filter(pk__in=players).order_by("pk"))


def _rooms_of(player: PlayerId) -> list[int]:
    return list(rooms.visited_by(player).values_list("pk", flat=True))


def _names_at(table: Table) -> dict[PlayerId, str]:
    return dict(Player.objects.filter(presence__room=table.id).values_list("pk", "name"))


def _merge_at(table: Table, guest: PlayerId, member: PlayerId) -> None:
    if guest in table.room.removed:
        return  # The removal stays with the browser, since the account may be someone else's.
    merged = identities.merge(table.room, guest, member)
    if merged.has(member) and PlayerReport.objects.filter(accused=guest).exists():
        # Drop the reported guest's name, or the account could be blamed for someone else's choice.
        merged = seating.rename(merged, member, Player.objects.get(pk=member).name)
    held, seat = table.room.seat_of(guest), merged.seat_of(member)
    kept, spare = (guest, member) if held and seat and held.id == seat.id else (member, guest)
    drafts.hand_over(table.id, merged, member, kept, spare)
    table.hear(member)
    table.play(merged)


def _move_reports_made(guest: PlayerId, member: PlayerId) -> None:
    """The guest's reports become the member's. A duplicate is left with no reporter."""
    same = PlayerReport.objects.filter(
        reporter=member, accused=OuterRef("accused"), room=OuterRef("room")
    )
    PlayerReport.objects.filter(reporter=guest).exclude(Exists(same)).update(reporter=member)
