"""The room page as regions of HTML, each replaced whole and only when its key changes."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from django.template import Context, Engine
from django.utils import translation
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from game.rules.match import Phase
from game.rules.seat import PlayerId
from game.screens import requests
from game.screens.context import private_context, public_context, shown_phase
from game.screens.view import NOBODY, RoomView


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
    return [_keyed_by_content(id, _render(id, context)) for id in ("banner", "players", "stage")]


def _render(id: str, context: dict[str, Any]) -> str:
    """A room shows no dates or fractions, and looking up their formats is much of the work."""
    template = Engine.get_default().get_template(f"room/{id}.html")
    return template.render(Context(context, use_l10n=False, use_tz=False))


def _keyed_by_content(id: str, html: str) -> Region:
    return Region(id, format(zlib.crc32(html.encode()), "x"), lambda: html)


def private_regions(view: RoomView, player: PlayerId, language: str) -> list[Region]:
    """Keyed by the viewer's part in the phase, so that nothing is replaced under their fingers."""
    part = _part(view, player)
    card = view.card_of(player)
    late_sheets = len(view.round.late) if view.round else 0
    parts = (*view.turn, shown_phase(view), part, card.seat.id if card else 0, late_sheets)
    key = "-".join(map(str, parts))

    def render(id: str) -> str:
        with translation.override(language):
            return _render(id, private_context(view, card, part))

    regions = [Region(id, key, partial(render, id)) for id in ("tools", "desk")]
    status = Region("status", part, partial(render, "status"))
    return [*regions, status, _requests(view, player, language)]


def _requests(view: RoomView, player: PlayerId, language: str) -> Region:
    offers, questions = requests.offers_to(view, player), requests.questions_for(view, player)
    if not (offers or questions):
        return _keyed_by_content("requests", "")
    context = {
        "offers": offers,
        "questions": questions,
        "is_host_away": requests.is_host_away(view),
    }
    with translation.override(language):
        html = _render("requests", context)
    return _keyed_by_content("requests", html)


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
