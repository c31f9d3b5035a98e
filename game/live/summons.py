"""How a committed change calls for the judge, wherever that runs."""

from collections.abc import Callable

listeners: list[Callable[[int], None]] = []


def send(room_id: int) -> None:
    """It may be lost: the room then waits out the judge's time, and nobody is penalised."""
    for listener in listeners:
        listener(room_id)
