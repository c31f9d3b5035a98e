"""How a committed change tells the clock that a room falls due."""

from collections.abc import Callable

listeners: list[Callable[[float], None]] = []


def set_for(due: float) -> None:
    """Only precision depends on this: the clock's sweep finds due rooms by itself."""
    for listener in listeners:
        listener(due)
