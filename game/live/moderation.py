"""Reports of players, and what moderators do about them."""

from contextlib import suppress
from dataclasses import replace

from django.db import transaction

from accounts.models import Player
from game.live import broadcast, events, open_sockets, rooms
from game.live.moments import as_datetime
from game.live.table import RoomGone, Table, locked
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
    PlayerReport.objects.update_or_create(
        accused_id=accused,
        reporter_id=reporter,
        room=table.view().code,
        defaults={
            "offence": offence,
            "note": note,
            "name": names[accused],
            "answers": ", ".join(_latest_answers(table, accused)),
            "created_at": as_datetime(table.world.now),
            "is_settled": False,
        },
    )


@transaction.atomic
def ban(player: PlayerId, now: float) -> None:
    Player.objects.filter(pk=player, banned_at=None).update(banned_at=as_datetime(now))
    open_sockets.withdraw(OpenSocket.objects.filter(player=player), Reason.BANNED)
    unseat(player, now)
    PlayerReport.objects.filter(accused=player).update(is_settled=True)


def unseat(player: PlayerId, now: float) -> None:
    for row in rooms.visited_by(player):
        with suppress(RoomGone), locked(row.pk, now) as table:
            table.play(seating.leave(table.room, player))


def close(room_id: int, now: float) -> None:
    with suppress(RoomGone), locked(room_id, now) as table:
        broadcast.tell(room_id, events.RoomClosed("shut"))
        table.play(replace(table.room, closed=True))


def _latest_answers(table: Table, player: PlayerId) -> list[str]:
    """Unmasked and newest first, from the round under review too."""
    room = table.room
    unrecorded = room.contestants if room.match and not room.round.scores else ()
    sheet = [a for s in unrecorded if s.player == player for a in room.round.sheets.get(s.id, ())]
    played = PlayedAnswer.objects.filter(participant__player=player, round__match__room=table.id)
    recorded = played.exclude(text="").order_by("-round", "column")[:QUOTED_ANSWERS]
    words = [answer.written for answer in sheet if answer.text]
    return words + [answer.unmasked or answer.text for answer in recorded]
