"""One viewer's screen: what it shows now, and so what it still has to be sent."""

from typing import Any

from game.rules.seat import PlayerId
from game.screens import pulse
from game.screens.board import Board
from game.screens.regions import Region, private_regions
from game.screens.view import RoomView


class Screen:
    def __init__(self, board: Board, player: PlayerId, language: str) -> None:
        self.board = board
        self.player = player
        self.language = language
        self._keys: dict[str, str] = {}
        # Most changes are dots and votes, which leave these as they were.
        self._drawn: RoomView | None = None
        self._steady: tuple[RoomView, dict[str, Any]] | None = None

    def changed_regions(self) -> list[Region]:
        """The regions that differ from those given out before."""
        board = self.board.as_shown_to(self.player)
        if self._drawn is board.drawn:
            return []
        regions = [
            *board.regions(self.language),
            *private_regions(board.view, self.player, self.language),
        ]
        changed = [region for region in regions if self._keys.get(region.id) != region.key]
        self._keys.update((region.id, region.key) for region in changed)
        self._drawn = board.drawn
        return changed

    def pulse(self, now: float) -> dict[str, Any]:
        board = self.board.as_shown_to(self.player)
        if self._steady is None or self._steady[0] is not board.drawn:
            self._steady = board.drawn, pulse.steady_part(board.view, self.player, self.language)
        steady = self._steady[1]
        return steady | pulse.moving_part(board, steady["seat"], now)
