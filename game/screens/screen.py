"""One viewer's screen: what it shows now, and so what it still has to be sent."""

from typing import Any

from game.rules.seat import PlayerId
from game.screens.pulse import pulse_for
from game.screens.regions import Region, regions_for
from game.screens.view import Dots, RoomView


class Screen:
    def __init__(self, player: PlayerId, view: RoomView) -> None:
        self.player = player
        self.view = view
        self._dots = {dots.player: dots for dots in view.dots}
        self._keys: dict[str, str] = {}

    def take_view(self, view: RoomView) -> bool:
        """False for a view that is no newer than the one shown."""
        if view.version <= self.view.version:
            return False
        self.view = view
        for dots in view.dots:
            self.take_dots(dots)
        return True

    def take_dots(self, dots: Dots) -> bool:
        """False when there is nothing new to show."""
        shown = self._dots.get(dots.player)
        if shown and (dots.turn, dots.seq) <= (shown.turn, shown.seq):
            return False
        self._dots[dots.player] = dots
        return shown is None or (dots.turn, dots.count) != (shown.turn, shown.count)

    def changed_regions(self) -> list[Region]:
        """The regions that differ from those given out before."""
        regions = regions_for(self.view, self.player)
        changed = [region for region in regions if self._keys.get(region.id) != region.key]
        self._keys = {region.id: region.key for region in regions}
        return changed

    def pulse(self, now: float) -> dict[str, Any]:
        return pulse_for(self.view, self.player, self._dots, now)
