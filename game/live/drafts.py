"""People's sheets while they write."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from django.db.models import QuerySet

from game.live import broadcast
from game.models import Draft
from game.rules.refusal import Reason, Refusal, require
from game.rules.room import Room, Turn
from game.rules.seat import PlayerId
from game.screens.view import Dots
from game.text import count_filled, require_answers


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


def save(room_id: int, player: PlayerId, turn: Turn, seq: int, words: Sequence[str]) -> Draft:
    """Store a draft unless a newer one is stored already, and return the one that stands.

    The guard and the write are one statement, so a draft that is saved here is always collected.
    """
    require_answers(words)
    filled = count_filled(words)
    older = _own(room_id, player, turn).filter(is_open=True, boxes=len(words), seq__lt=seq)
    if older.filter(filled=filled).update(words=words, seq=seq):
        return Draft(words=words, seq=seq)
    if older.update(words=words, seq=seq, filled=filled):
        broadcast.dots_changed(room_id, Dots(player, turn, seq, filled))
        return Draft(words=words, seq=seq)
    stored = find(room_id, player, turn)
    if stored is None:
        raise Refusal(Reason.STALE)
    require(stored.boxes == len(words), Reason.MALFORMED)
    require(stored.is_open, Reason.SHEET_LOCKED)
    return stored


def find(room_id: int, player: PlayerId, turn: Turn) -> Draft | None:
    return _own(room_id, player, turn).first()


def lock(room_id: int, player: PlayerId) -> None:
    Draft.objects.filter(room=room_id, player=player).update(is_open=False)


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


def _own(room_id: int, player: PlayerId, turn: Turn) -> QuerySet[Draft]:
    return Draft.objects.filter(room=room_id, player=player, match=turn[0], round=turn[1])
