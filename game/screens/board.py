"""The newest that one process knows of a room, shared by all the screens that show it."""

from collections.abc import Iterable
from dataclasses import replace

from django.utils import translation

from game.rules.match import Phase
from game.rules.seat import PlayerId, SeatId
from game.screens.regions import Region, public_regions
from game.screens.view import Dots, RoomView


class Board:
    def __init__(self, view: RoomView, dots: Iterable[Dots] = ()) -> None:
        self.view = view
        self._dots: dict[PlayerId, Dots] = {each.player: each for each in dots}
        self._dots_by_seat: dict[SeatId, int] | None = None
        self._regions: dict[str, list[Region]] = {}
        self._without_answers: Board | None = None
        self.drawn = _drawn_part(view)
        """The same object for as long as the HTML stays the same."""

    def take_view(self, view: RoomView) -> bool:
        """False for a view that is no newer than the one held."""
        if view.version <= self.view.version:
            return False
        if (drawn := _drawn_part(view)) != self.drawn:
            self.drawn = drawn
            self._regions.clear()
            self._without_answers = None
        self.view, self._dots_by_seat = view, None
        return True

    def as_shown_to(self, player: PlayerId) -> "Board":
        """Someone whose sheet may yet come must not see a rival's word first."""
        if player not in self.view.missing:
            return self
        if self._without_answers is None:
            self._without_answers = Board(self.view.without_answers(), self._dots.values())
        return self._without_answers

    def take_dots(self, dots: Dots) -> bool:
        """False when there is nothing new to show."""
        held = self._dots.get(dots.player)
        if held and (dots.turn, dots.seq) <= (held.turn, held.seq):
            return False
        is_news = self.would_change(dots)
        self._dots[dots.player], self._dots_by_seat = dots, None
        return is_news

    def would_change(self, dots: Dots) -> bool:
        held = self._dots.get(dots.player)
        return dots.count != (held.count if held and held.turn == dots.turn else 0)

    def dots_by_seat(self) -> dict[SeatId, int]:
        if self._dots_by_seat is None:
            self._dots_by_seat = self._count_dots()
        return self._dots_by_seat

    def _count_dots(self) -> dict[SeatId, int]:
        view = self.view
        people = {player: d.count for player, d in self._dots.items() if d.turn == view.turn}
        return {
            seat.id: view.bot_dots.get(seat.id, 0)
            if seat.player is None
            else people.get(seat.player, 0)
            for seat in (card.seat for card in view.cards)
        }

    def regions(self, language: str) -> list[Region]:
        """Rendered once for all who read the room in one language."""
        if language not in self._regions:
            with translation.override(language):
                self._regions[language] = public_regions(self.view)
        return self._regions[language]


def _drawn_part(view: RoomView) -> RoomView:
    """Votes, challenges and bots' dots are most changes, and they go in the pulse alone."""
    if view.round and view.phase is Phase.REVIEW:
        view = replace(view, round=replace(view.round, ballots=(), claims=(), done=()))
    return replace(view, version=0, bot_dots={})
