"""Telling a room's sockets what changed, once it is committed.

Delivery is at most once and in any order. Views and dots carry numbers by which a socket drops
old ones, and the heartbeat mends what was missed.
"""

from typing import Any

import msgspec
from django.db import transaction

from game.live import courier
from game.rules.seat import PlayerId
from game.screens.view import Dots, RoomView

# The reason for a withdrawal after which the page should simply connect again.
COME_AGAIN = "come_again"


def group_of(room_id: int) -> str:
    return f"room.{room_id}"


def room_changed(room_id: int, view: RoomView) -> None:
    _send(room_id, {"type": "room.changed", "view": msgspec.json.encode(view)})


def dots_changed(room_id: int, dots: Dots) -> None:
    """Sent at once: drafts are saved outside any transaction, from the event loop."""
    courier.deliver(group_of(room_id), {"type": "dots.changed", "dots": msgspec.json.encode(dots)})


def reacted(room_id: int, emoji: str, name: str) -> None:
    """Never stored, so one that is lost is lost."""
    courier.deliver(group_of(room_id), {"type": "reaction", "emoji": emoji, "name": name})


def player_left(room_id: int, player: PlayerId) -> None:
    _send(room_id, {"type": "player.left", "player": player})


def sockets_withdrawn(room_id: int, sockets: list[int], why: str) -> None:
    _send(room_id, {"type": "sockets.withdrawn", "sockets": sockets, "why": why})


def room_closed(room_id: int, why: str = "closed") -> None:
    _send(room_id, {"type": "room.closed", "why": why})


def _send(room_id: int, event: dict[str, Any]) -> None:
    # Robust: the change is saved, so a failure to tell of it must not fail the command.
    transaction.on_commit(lambda: courier.deliver(group_of(room_id), event), robust=True)
