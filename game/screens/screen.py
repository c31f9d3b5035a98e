"""What each viewer's page shows now, and so what it still has to be sent."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import msgspec

from game.rules.match import Phase
from game.rules.seat import PlayerId
from game.screens import pulse
from game.screens.pulse import Fields
from game.screens.regions import Region, Regions
from game.screens.view import Dots, RoomView


class SharedView:
    """The newest view and dots of a room in this process, with what is made of them only once."""

    def __init__(self, view: RoomView, dots: Iterable[Dots] = ()) -> None:
        self.view = view
        self.regions = Regions(view)
        """The same object for as long as the HTML stays the same."""
        self._drawn_from = _without_tallies(view)
        self._dots = {each.player: each for each in dots}
        self._tallies: Fields | None = None
        self._last_change: tuple[Fields, Fields, float, str] | None = None
        self._without_answers: SharedView | None = None

    def take_view(self, view: RoomView) -> bool:
        """False for a view that is no newer than the one held."""
        if view.version <= self.view.version:
            return False
        if (drawn_from := _without_tallies(view)) != self._drawn_from:
            self._drawn_from, self.regions, self._without_answers = drawn_from, Regions(view), None
        self.view, self._tallies = view, None
        return True

    def take_dots(self, dots: Dots) -> bool:
        """False when there is nothing new to show."""
        held = self._dots.get(dots.player)
        if held and (dots.turn, dots.seq) <= (held.turn, held.seq):
            return False
        is_news = self.would_change(dots)
        self._dots[dots.player], self._tallies = dots, None
        return is_news

    def would_change(self, dots: Dots) -> bool:
        held = self._dots.get(dots.player)
        return dots.count != (held.count if held and held.turn == dots.turn else 0)

    def as_shown_to(self, player: PlayerId) -> "SharedView":
        """Someone whose sheet may yet come must not see a rival's word first."""
        if player not in self.view.missing:
            return self
        if self._without_answers is None:
            self._without_answers = SharedView(self.view.without_answers(), self._dots.values())
        return self._without_answers

    @property
    def tallies(self) -> Fields:
        if self._tallies is None:
            self._tallies = pulse.tallies(self.view, self._dots.values())
        return self._tallies

    def change_since(self, sent: Fields, now: float) -> str:
        """Encoded once for all the screens that were sent the same tallies."""
        key = sent, self.tallies, now
        if self._last_change is None or self._last_change[:3] != key:
            self._last_change = (*key, _encode("change", now, changes(sent, self.tallies)))
        return self._last_change[3]


class Screen:
    def __init__(self, shared: SharedView, player: PlayerId, language: str) -> None:
        self.shared, self.player, self.language = shared, player, language
        self._regions: Regions | None = None
        self._keys: dict[str, str] = {}
        self._steady: tuple[Regions, Fields] | None = None
        self._sent: tuple[Any, Fields, Fields] = None, {}, {}

    def frames(self, now: float, *, whole: bool = False) -> list[str]:
        """Those that bring the page up to date. The pulse is whole only in a new phase."""
        html = "".join(region.html for region in self.changed_regions())
        shown = self.shared.as_shown_to(self.player)
        phase, own, tallies = self._sent
        self._sent = (shown.view.turn, shown.view.phase), self._own_fields(shown), shown.tallies
        if whole or self._sent[0] != phase:
            message = _encode("pulse", now, self._sent[1] | shown.tallies)
        elif html or self._sent[1] != own:  # New HTML is blank until a message has it painted.
            message = _encode("change", now, changes(own | tallies, self._sent[1] | shown.tallies))
        else:
            message = shown.change_since(tallies, now) if shown.tallies != tallies else ""
        return [frame for frame in (html, message) if frame]

    def changed_regions(self) -> list[Region]:
        """The regions that differ from those given out before."""
        regions = self.shared.as_shown_to(self.player).regions
        if regions is self._regions:
            return []
        every = regions.for_viewer(self.player, self.language)
        changed = [region for region in every if self._keys.get(region.id) != region.key]
        self._regions, self._keys = regions, {region.id: region.key for region in every}
        return changed

    def pulse(self, now: float) -> Fields:
        shown = self.shared.as_shown_to(self.player)
        return {"type": "pulse", "now": now} | self._own_fields(shown) | shown.tallies

    def _own_fields(self, shown: SharedView) -> Fields:
        if self._steady is None or self._steady[0] is not shown.regions:
            self._steady = shown.regions, pulse.steady(shown.view, self.player, self.language)
        return self._steady[1] | pulse.own_opinions(shown.view, self._steady[1]["seat"])


def changes(old: Fields, new: Fields) -> Fields:
    """The fields that differ. Of an object, only the entries that do, null if deleted."""
    changed = {name: value for name, value in new.items() if value != old[name]}
    for name, value in changed.items():
        if isinstance(value, dict) and isinstance(before := old[name], dict):
            differing = (key for key in before | value if before.get(key) != value.get(key))
            changed[name] = {key: value.get(key) for key in differing}
    return changed


def _encode(type: str, now: float, fields: Fields) -> str:
    return msgspec.json.encode({"type": type, "now": round(now, 2), **fields}).decode()


def _without_tallies(view: RoomView) -> RoomView:
    """Votes, challenges and bots' dots are most of all changes, and alter no HTML."""
    if view.round and view.phase in (Phase.WRITING, Phase.REVIEW):
        reveal = view.reveal and replace(view.reveal, pairings=(), pairings_needed=0)
        view = replace(
            view, round=replace(view.round, ballots=(), claims=(), done=(), reveal=reveal)
        )
    return replace(view, version=0, bot_dots={})
