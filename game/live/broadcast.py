"""Telling a room's sockets what changed, once it is committed.

Delivery is at most once and in any order. Views and dots carry numbers by which a socket drops
old ones, and the heartbeat mends what was missed.
"""

from django.db import transaction

from game.live import courier
from game.live.events import Event

# The reason for a withdrawal after which the page should simply connect again.
COME_AGAIN = "come_again"


def tell(room_id: int, event: Event) -> None:
    # Robust: the change is saved, so a failure to tell of it must not fail the command.
    transaction.on_commit(lambda: courier.deliver(room_id, event), robust=True)
