"""The room page as regions of HTML, each replaced whole and only when its key changes."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from django.template.loader import render_to_string
from django.utils import translation
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from game.rules.match import Phase
from game.rules.seat import PlayerId
from game.screens.context import private_context, public_context, shown_phase
from game.screens.view import RoomView


@dataclass(frozen=True, slots=True)
class Region:
    id: str
    key: str
    render: Callable[[], str]

    @property
    def html(self) -> SafeString:
        content = mark_safe(self.render().strip())
        return format_html('<div id="{}" data-key="{}">{}</div>', self.id, self.key, content)


def public_regions(view: RoomView) -> list[Region]:
    """Keyed by their content."""
    context = public_context(view)
    return [
        _keyed_by_content(id, render_to_string(f"room/{id}.html", context))
        for id in ("banner", "players", "stage")
    ]


def _keyed_by_content(id: str, html: str) -> Region:
    return Region(id, format(zlib.crc32(html.encode()), "x"), lambda: html)


def private_regions(view: RoomView, player: PlayerId, language: str) -> list[Region]:
    """Keyed by the viewer's part in the phase, so that nothing is replaced under their fingers."""
    part = _part(view, player)
    key = "{}-{}-{}-{}".format(*view.turn, shown_phase(view), part)

    def render(id: str) -> str:
        context = private_context(view, view.card_of(player), part)
        with translation.override(language):
            return render_to_string(f"room/{id}.html", context)

    return [Region(id, key, partial(render, id)) for id in ("tools", "desk")]


def _part(view: RoomView, player: PlayerId) -> str:
    if card := view.card_of(player):
        # The host's role can pass on in mid-round, and that must not replace anyone's sheet.
        is_between_matches = view.phase in (Phase.LOBBY, Phase.FINISHED)
        return "host" if card.is_host and is_between_matches else "seated"
    if player in view.next_seated:
        return "next"
    if view.is_random and view.has_played(player):
        return "forfeited"
    return "watching" if view.counts_as_present(player) else "arriving"
