"""How a committed change tells whatever keeps the time that a room falls due."""

from collections.abc import Callable

listeners: list[Callable[[int, float], None]] = []


def set_for(room_id: int, due: float) -> None:
    """Only precision depends on this: the sweep finds due rooms by itself."""
    for listener in listeners:
        listener(room_id, due)
