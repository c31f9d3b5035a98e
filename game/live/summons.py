"""When a change calls for the judge, and how the call reaches wherever that runs."""

from collections.abc import Callable, Hashable

from django.db import transaction

from game.rules import advice, judging, writing
from game.rules.match import Phase
from game.rules.options import Review
from game.rules.room import Room

listeners: list[Callable[[int], None]] = []


def after_change(room_id: int, before: Room, room: Room) -> None:
    """A summons may be lost: the room then waits out the judge's time, and nobody is penalised."""
    has_new_disputes = judging.awaiting(room) - judging.awaiting(before)
    if has_new_disputes or _work_for_the_model(room) != _work_for_the_model(before):
        transaction.on_commit(lambda: _send(room_id), robust=True)


def is_asked_early(room: Room) -> bool:
    has_a_say = room.options.review is Review.CHALLENGE or advice.is_wanted(room)
    return room.has_ai and room.phase is Phase.REVIEW and has_a_say


def _work_for_the_model(room: Room) -> Hashable:
    """It changes whenever the model should begin on something, or leave off."""
    if room.is_paused or room.closed:
        return None
    if writing.wanting_proposals(room):
        return room.turn
    if not is_asked_early(room):
        return None
    entries, disputes = advice.open_entries(room), judging.disputes(room)
    return frozenset((n, entry.guess, n in disputes) for n, entry in entries.items()) or None


def _send(room_id: int) -> None:
    for listener in listeners:
        listener(room_id)
