"""People's sheets while they write. Saving one takes no lock on the room."""

import asyncio
import json
import logging
import time
from collections import defaultdict
from collections.abc import Collection, Sequence

from django.conf import settings
from django.db import connection, transaction
from django.db.models import QuerySet

from game.live.background import spawn
from game.live.database import fetch, in_database
from game.models import Draft
from game.rules.refusal import Reason, Refusal, require
from game.rules.room import Room, Turn
from game.rules.seat import PlayerId
from game.screens.view import Dots, OwnSheet
from game.text import count_filled, require_answers

logger = logging.getLogger(__name__)

BETWEEN_BATCHES = 0.04

# The busiest statements of all, and the ORM takes longer to build one than the database to run it.
# A trail stops growing at 500 characters, however often a box is emptied and filled again.
SAVE = """
    UPDATE game_draft SET words = %(words)s, seq = %(seq)s, filled = %(filled)s, trail = CASE
        WHEN filled < %(filled)s AND length(trail) < 500 THEN trail || %(step)s ELSE trail END
    WHERE room_id = %(room)s AND player_id = %(player)s
      AND "match" = %(match)s AND round = %(round)s AND boxes = %(boxes)s
      AND seq < %(seq)s AND is_open
"""
# It skips a locked row: waiting would hold up other rooms, and could deadlock with `collect`.
SAVE_TOGETHER = """
    WITH savable AS (
        SELECT d.id, sent.* FROM game_draft d JOIN json_to_recordset(%s::json) AS sent (
            place int, room bigint, player bigint, "match" int, round int, boxes int,
            seq int, filled int, words text, step text
        ) ON (d.room_id, d.player_id) = (sent.room, sent.player)
        WHERE (d."match", d.round, d.boxes) = (sent."match", sent.round, sent.boxes)
          AND d.seq < sent.seq AND d.is_open
        FOR UPDATE OF d SKIP LOCKED
    )
    UPDATE game_draft d SET words = s.words::jsonb, seq = s.seq, filled = s.filled, trail = CASE
        WHEN d.filled < s.filled AND length(d.trail) < 500 THEN d.trail || s.step ELSE d.trail END
    FROM savable s WHERE d.id = s.id RETURNING s.place
"""

Sent = tuple[int, OwnSheet]
"""A room's id, and a draft for it."""

_waiting: list[tuple[Sent, asyncio.Future[bool]]] = []
_saver: asyncio.Task[None] | None = None


def deal(room_id: int, room: Room) -> None:
    """Give every person a blank sheet."""
    match, round = room.turn
    boxes = room.in_play.boxes
    Draft.objects.filter(room=room_id).delete()
    Draft.objects.bulk_create(
        Draft(
            room_id=room_id,
            player_id=seat.player,
            match=match,
            round=round,
            boxes=boxes,
            words=[""] * boxes,
            trail=_step(0, room.current.began_at),
        )
        for seat in room.players
        if seat.player is not None
    )


def save(
    room_id: int, player: PlayerId, turn: Turn, seq: int, words: Sequence[str], now: float
) -> OwnSheet:
    """Store a draft unless a newer one is stored already, and return the one that stands.

    The guard and the write are one statement, so a draft that is saved here is always collected.
    """
    draft = checked(player, turn, seq, words)
    if _save(room_id, draft, now):
        return draft
    stored = _own(room_id, player, turn).first()
    if stored is None:
        raise Refusal(Reason.STALE)
    require(stored.boxes == len(words), Reason.MALFORMED)
    require(stored.is_open, Reason.SHEET_LOCKED)
    return _as_sheet(stored)


def checked(player: PlayerId, turn: Turn, seq: int, words: Sequence[str]) -> OwnSheet:
    require_answers(words)
    return OwnSheet(Dots(player, turn, seq, count_filled(words)), words)


async def save_in_batch(
    room_id: int, player: PlayerId, turn: Turn, seq: int, words: Sequence[str]
) -> OwnSheet:
    """As `save`, but in one commit with the drafts of this process's other sockets."""
    global _saver
    draft, is_saved = checked(player, turn, seq, words), asyncio.get_running_loop().create_future()
    _waiting.append(((room_id, draft), is_saved))
    if _saver is None or _saver.done():
        _saver = spawn(_save_batches())
    if await is_saved:
        return draft
    # One that the batch passed over is tried alone, which finds out why.
    return await in_database(save, room_id, player, turn, seq, words, time.time())


async def _save_batches() -> None:
    while _waiting:
        batch, _waiting[:] = list(_waiting), []
        saved: set[int] = set()
        try:
            saved = await in_database(save_together, [sent for sent, _ in batch], time.time())
        except Exception as error:
            logger.warning("A batch of drafts failed: %r", error)
        for place, (_, is_saved) in enumerate(batch):
            if not is_saved.cancelled():
                is_saved.set_result(place in saved)
        await asyncio.sleep(BETWEEN_BATCHES)


def save_together(batch: Sequence[Sent], now: float) -> set[int]:
    """The places in the batch of those that were saved."""
    if connection.vendor == "sqlite":
        with transaction.atomic():
            return {place for place, sent in enumerate(batch) if _save(*sent, now)}
    rows = [_row(*sent, now) | {"place": place} for place, sent in enumerate(batch)]
    return {place for [place] in fetch(SAVE_TOGETHER, json.dumps(rows))}


def find(room_id: int, player: PlayerId, turn: Turn) -> OwnSheet | None:
    stored = _own(room_id, player, turn).first()
    return _as_sheet(stored) if stored else None


def of_the_round(room_id: int, room: Room, player: PlayerId) -> tuple[list[Dots], OwnSheet | None]:
    """Everyone's dots, and the player's own sheet."""
    if not room.is_playing:
        return [], None
    return dots([room_id])[room_id], find(room_id, player, room.turn)


def lock(room_id: int, player: PlayerId) -> None:
    Draft.objects.filter(room=room_id, player=player).update(is_open=False)


def hand_over(room_id: int, room: Room, owner: PlayerId, kept: PlayerId, spare: PlayerId) -> None:
    """Two players are now one `owner`. The sheet of the spare seat fills the gaps in the other."""
    rows = Draft.objects.select_for_update().filter(room=room_id)
    draft, extra = rows.filter(player=kept).first(), rows.filter(player=spare).first()
    rows.filter(player=spare).delete()
    seat = room.seat_of(owner)
    if draft is None or seat is None:
        return
    if extra and draft.is_open:
        boxes = zip(draft.words, extra.words, strict=True)
        draft.words = [word if word.strip() else other for word, other in boxes]
        draft.seq, draft.filled = max(draft.seq, extra.seq) + 1, count_filled(draft.words)
        draft.is_open = not (room.match and seat.id in room.round.stops)
    draft.player_id = owner
    draft.save()


def newest(room_id: int, sent: OwnSheet) -> OwnSheet:
    """Of a late sheet and the draft that was collected, which another device may have written."""
    held = find(room_id, sent.dots.player, sent.dots.turn)
    if held is None:
        raise Refusal(Reason.STALE)
    require(len(held.words) == len(sent.words), Reason.MALFORMED)
    return sent if sent.dots.seq > held.dots.seq else held


def collect(room_id: int) -> dict[PlayerId, list[str]]:
    """Closed and read in one statement, so that nothing is saved after it was read."""
    sql = "UPDATE game_draft SET is_open = false WHERE room_id = %s RETURNING player_id, words"
    return {player: json.loads(words) for player, words in fetch(sql, room_id)}


def dots(rooms: Collection[int]) -> defaultdict[int, list[Dots]]:
    by_room = defaultdict(list)
    rows = Draft.objects.filter(room__in=rooms, seq__gt=0)
    columns = ("room", "player", "match", "round", "seq", "filled")
    for room, player, match, round, seq, filled in rows.values_list(*columns):
        by_room[room].append(Dots(player, (match, round), seq, filled))
    return by_room


def paces(room_id: int) -> dict[PlayerId, list[float]]:
    """The seconds of play after which each person had first filled one box, then two, and so on."""
    trails = fetch("SELECT player_id, trail FROM game_draft WHERE room_id = %s", room_id)
    return {player: _pace(trail) for player, trail in trails}


def _pace(trail: str) -> list[float]:
    steps = [step.split("@") for step in trail.split()]
    pace: list[float] = []
    for filled, at in steps:
        seconds = (float(at) - float(steps[0][1])) / settings.TIME_SCALE
        pace += [round(seconds, 1)] * (int(filled) - len(pace))
    return pace


def _save(room_id: int, draft: OwnSheet, now: float) -> bool:
    with connection.cursor() as cursor:
        cursor.execute(SAVE, _row(room_id, draft, now))
        return bool(cursor.rowcount)


def _row(room_id: int, draft: OwnSheet, now: float) -> dict[str, int | str]:
    dots = draft.dots
    return {
        "room": room_id,
        "player": dots.player,
        "match": dots.turn[0],
        "round": dots.turn[1],
        "boxes": len(draft.words),
        "seq": dots.seq,
        "filled": dots.count,
        "words": json.dumps(draft.words),
        "step": _step(dots.count, now),
    }


def _step(filled: int, now: float) -> str:
    return f"{filled}@{now:.1f} "


def _as_sheet(draft: Draft) -> OwnSheet:
    turn = draft.match, draft.round
    return OwnSheet(Dots(draft.player_id, turn, draft.seq, draft.filled), draft.words)


def _own(room_id: int, player: PlayerId, turn: Turn) -> QuerySet[Draft]:
    return Draft.objects.filter(room=room_id, player=player, match=turn[0], round=turn[1])
