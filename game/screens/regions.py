"""The room page as regions of HTML, each replaced whole and only when its key changes."""

import zlib
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial

from django import template
from django.utils import translation
from django.utils.safestring import SafeString, mark_safe

from game.rules.match import Phase
from game.rules.seat import PlayerId
from game.screens import context, requests
from game.screens.context import Context, shown_phase
from game.screens.view import NOBODY, Card, RoomView


@dataclass(frozen=True, slots=True)
class Region:
    id: str
    key: str
    render: Callable[[], str]

    @property
    def html(self) -> SafeString:
        return mark_safe(f'<div id="{self.id}" data-key="{self.key}">{self.render()}</div>')


class Regions:
    """Those of one view. Whatever is the same for several viewers is rendered once."""

    def __init__(self, view: RoomView) -> None:
        self._view = view
        self._rendered: dict[Hashable, SafeString] = {}

    def for_viewer(self, player: PlayerId, language: str) -> list[Region]:
        """The private ones are keyed by the viewer's part, so none is replaced under a finger."""
        view, render = self._view, partial(self._render, language)
        part, card = _part(view, player), view.card_of(player)
        late_sheets = len(view.round.late) if view.round else 0
        key = *view.turn, shown_phase(view), part, card.seat.id if card else 0, late_sheets
        return [
            _keyed_by_content("banner", render("banner", context.common)),
            _keyed_by_content("players", render("players", context.players)),
            _keyed_by_content("stage", render("stage", context.stage)),
            Region("tools", "-".join(map(str, key)), partial(render, "tools", context.own, part)),
            Region("desk", "-".join(map(str, key)), partial(self._desk, language, part, card)),
            Region("status", part, partial(render, "status", context.own, part)),
            _keyed_by_content("requests", self._requests(language, player)),
        ]

    def _desk(self, language: str, part: str, card: Card | None) -> str:
        view, render = self._view, partial(self._render, language)
        if view.phase is not Phase.REVIEW:
            is_idle, hints = bool(card and card.is_idle), context.hints(view, card)
            return render("desk", context.desk, part, is_idle, hints)
        # Each viewer's review differs, but an entry has only three forms.
        name = f"desk/{view.options.review}_entry"
        entries = tuple(
            render(name, context.entry, number, context.relation(entry, card))
            for number, entry in enumerate(context.under_review(view))
        )
        return render("desk", context.review, part, entries)

    def _requests(self, language: str, player: PlayerId) -> str:
        asked = requests.offers_to(self._view, player) or requests.questions_for(self._view, player)
        return self._render(language, "requests", context.seat_requests, player) if asked else ""

    def _render(
        self, language: str, name: str, make_context: Callable[..., Context], *about: Hashable
    ) -> SafeString:
        """`about` is all that the template is told of the viewer."""
        key = language, name, about
        if key not in self._rendered:
            page = template.Engine.get_default().get_template(f"room/{name}.html")
            with translation.override(language):
                # A room shows no dates or fractions, and looking up their formats is slow.
                values = make_context(self._view, *about)
                html = page.render(template.Context(values, use_l10n=False, use_tz=False))
            self._rendered[key] = mark_safe(html.strip())
        return self._rendered[key]


def _keyed_by_content(id: str, html: str) -> Region:
    return Region(id, format(zlib.crc32(html.encode()), "x"), lambda: html)


def _part(view: RoomView, player: PlayerId) -> str:
    if card := view.card_of(player):
        # The host's role can pass on in mid-round, and that must not replace anyone's sheet.
        is_between_matches = view.phase in (Phase.LOBBY, Phase.FINISHED)
        return "host" if card.is_host and is_between_matches else "seated"
    if player == NOBODY:
        return "big_screen"
    if player in view.next_seated:
        return "next_round" if view.round and view.round.number < view.options.rounds else "later"
    if view.is_random and view.has_played(player):
        return "forfeited"
    if len(view.cards) + len(view.next_seated) >= view.capacity and not view.is_random:
        return "full"
    return "watching" if view.counts_as_present(player) else "arriving"
