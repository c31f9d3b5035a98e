"""One viewer's screen: what it shows now, and so what it still has to be sent."""

from typing import Any

from game.rules.seat import PlayerId
from game.screens.board import Board
from game.screens.pulse import pulse_for
from game.screens.regions import Region, private_regions


class Screen:
    def __init__(self, board: Board, player: PlayerId, language: str) -> None:
        self.board = board
        self.player = player
        self.language = language
        self._keys: dict[str, str] = {}

    def changed_regions(self) -> list[Region]:
        """The regions that differ from those given out before."""
        regions = [
            *self.board.regions(self.language),
            *private_regions(self.board.view, self.player, self.language),
        ]
        changed = [region for region in regions if self._keys.get(region.id) != region.key]
        self._keys.update((region.id, region.key) for region in changed)
        return changed

    def pulse(self, now: float) -> dict[str, Any]:
        return pulse_for(self.board, self.player, self.language, now)
