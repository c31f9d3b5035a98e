"""Reports of players, and what moderators do about them."""

from contextlib import suppress
from dataclasses import replace

from django.db import transaction
from django.db.models import Q, QuerySet

from accounts import browsers
from accounts.models import Player, Sighting
from game.live import publisher, rooms
from game.live.database import as_datetime
from game.live.players import open_sockets
from game.live.store import RoomGone, Table, locked
from game.models import OpenSocket, PlayedAnswer, PlayerReport
from game.rules import seating
from game.rules.refusal import Reason, require
from game.rules.seat import PlayerId

QUOTED_ANSWERS = 36


def report(table: Table, reporter: PlayerId, accused: PlayerId, offence: str, note: str) -> None:
    """A second report of one player in one room replaces the first."""
    table.room.require_here(reporter)
    names = table.room.names
    require(accused != reporter and accused in names, Reason.NO_SUCH_PERSON)
    seat = table.room.seat_of(accused)
    PlayerReport.objects.update_or_create(
        accused_id=accused,
        reporter_id=reporter,
        room=table.view().code,
        defaults={
            "offence": offence,
            "note": note,
            "name": names[accused],
            "named_by_id": seat.named_by if seat else None,
            "answers": ", ".join(_latest_answers(table, accused)),
            "created_at": as_datetime(table.world.now),
            "is_settled": False,
        },
    )


@transaction.atomic
def ban(player: PlayerId, now: float) -> None:
    """The ban also covers the player's browsers, and so new guests and accounts made in them."""
    later = [guest.pk for guest in later_guests(player)]
    _browsers_of(player).update(is_banned=True)
    Player.objects.filter(pk=player, banned_at=None).update(banned_at=as_datetime(now))
    Player.objects.filter(pk=player).update(banned_with=None)
    Player.objects.filter(pk__in=later).update(banned_at=as_datetime(now), banned_with=player)
    for each in (player, *later):
        open_sockets.close(OpenSocket.objects.filter(player=each), Reason.BANNED)
    for each in (player, *later):
        unseat(each, now)
    PlayerReport.objects.filter(accused=player).update(is_settled=True)


def later_guests(player: PlayerId) -> list[Player]:
    """Guests who used the player's browsers later, and so share a ban. Existing accounts do not."""
    guests = Player.objects.filter(user=None, banned_at=None).exclude(pk=player)
    return [
        guest
        for seen in _browsers_of(player)
        for guest in guests.filter(
            sighting__browser=seen.browser, sighting__seen_at__gt=seen.seen_at
        )
    ]


@transaction.atomic
def lift_ban(player: PlayerId) -> None:
    freed = Player.objects.filter(Q(pk=player) | Q(banned_with=player))
    Sighting.objects.filter(player__in=freed).update(is_banned=False)
    freed.update(banned_at=None, banned_with=None)


def unseat(player: PlayerId, now: float) -> None:
    for row in rooms.visited_by(player):
        with suppress(RoomGone), locked(row.pk, now) as table:
            table.play(seating.leave(table.room, player))


def close(room_id: int, now: float) -> None:
    with suppress(RoomGone), locked(room_id, now) as table:
        publisher.after_commit(room_id, publisher.RoomClosed("shut"))
        table.play(replace(table.room, closed=True))


def _browsers_of(player: PlayerId) -> QuerySet[Sighting]:
    """The browsers used since about the time of the first open report, and always the latest."""
    seen = Sighting.objects.filter(player=player)
    reports = PlayerReport.objects.filter(accused=player, is_settled=False)
    latest = seen.order_by("-seen_at").values_list("seen_at", flat=True)[:1]
    since = min([*latest, *reports.values_list("created_at", flat=True)], default=None)
    return seen.filter(seen_at__gt=since - browsers.ABOUT_THEN) if since else seen


def _latest_answers(table: Table, player: PlayerId) -> list[str]:
    """Unmasked and newest first, from the round under review too."""
    room = table.room
    unrecorded = room.contestants if room.match and not room.round.scores else ()
    sheet = [a for s in unrecorded if s.player == player for a in room.round.sheets.get(s.id, ())]
    played = PlayedAnswer.objects.filter(participant__player=player, round__match__room=table.id)
    recorded = played.exclude(text="").order_by("-round", "column")[:QUOTED_ANSWERS]
    words = [answer.written for answer in sheet if answer.text]
    return words + [answer.unmasked or answer.text for answer in recorded]
