"""People's sheets while they write."""

import json
from collections import defaultdict
from collections.abc import Collection, Sequence

from django.db import connection
from django.db.models import QuerySet

from game.models import Draft
from game.rules.refusal import Reason, Refusal, require
from game.rules.room import Room, Turn
from game.rules.seat import PlayerId
from game.screens.view import Dots, OwnSheet
from game.text import count_filled, require_answers

# The busiest statement of all, and the ORM takes longer to build it than the database to run it.
SAVE = """
    UPDATE game_draft SET words = %s, seq = %s, filled = %s
    WHERE room_id = %s AND player_id = %s AND "match" = %s AND round = %s
      AND boxes = %s AND seq < %s AND is_open
"""


def deal(room_id: int, room: Room) -> None:
    """Give every person a blank sheet."""
    match, round = room.turn
    boxes = len(room.options.categories)
    Draft.objects.filter(room=room_id).delete()
    Draft.objects.bulk_create(
        Draft(
            room_id=room_id,
            player_id=seat.player,
            match=match,
            round=round,
            boxes=boxes,
            words=[""] * boxes,
        )
        for seat in room.seats
        if seat.player is not None
    )


def save(room_id: int, player: PlayerId, turn: Turn, seq: int, words: Sequence[str]) -> OwnSheet:
    """Store a draft unless a newer one is stored already, and return the one that stands.

    The guard and the write are one statement, so a draft that is saved here is always collected.
    """
    require_answers(words)
    filled = count_filled(words)
    with connection.cursor() as cursor:
        cursor.execute(
            SAVE, [json.dumps(words), seq, filled, room_id, player, *turn, len(words), seq]
        )
        if cursor.rowcount:
            return OwnSheet(Dots(player, turn, seq, filled), words)
    stored = _own(room_id, player, turn).first()
    if stored is None:
        raise Refusal(Reason.STALE)
    require(stored.boxes == len(words), Reason.MALFORMED)
    require(stored.is_open, Reason.SHEET_LOCKED)
    return _as_sheet(stored)


def find(room_id: int, player: PlayerId, turn: Turn) -> OwnSheet | None:
    stored = _own(room_id, player, turn).first()
    return _as_sheet(stored) if stored else None


def lock(room_id: int, player: PlayerId) -> None:
    Draft.objects.filter(room=room_id, player=player).update(is_open=False)


def hand_over(room_id: int, giver: PlayerId, taker: PlayerId) -> None:
    Draft.objects.filter(room=room_id, player=taker).delete()
    Draft.objects.filter(room=room_id, player=giver).update(player=taker)


def collect(room_id: int) -> dict[PlayerId, list[str]]:
    """Close first and read second, so that nothing is saved after it was read."""
    drafts = Draft.objects.filter(room=room_id)
    drafts.update(is_open=False)
    return dict(drafts.values_list("player", "words"))


def dots(rooms: Collection[int]) -> defaultdict[int, list[Dots]]:
    by_room = defaultdict(list)
    rows = Draft.objects.filter(room__in=rooms, seq__gt=0)
    columns = ("room", "player", "match", "round", "seq", "filled")
    for room, player, match, round, seq, filled in rows.values_list(*columns):
        by_room[room].append(Dots(player, (match, round), seq, filled))
    return by_room


def _as_sheet(draft: Draft) -> OwnSheet:
    turn = draft.match, draft.round
    return OwnSheet(Dots(draft.player_id, turn, draft.seq, draft.filled), draft.words)


def _own(room_id: int, player: PlayerId, turn: Turn) -> QuerySet[Draft]:
    return Draft.objects.filter(room=room_id, player=player, match=turn[0], round=turn[1])
