"""The room page as regions of HTML, each replaced whole and only when its key changes."""

import re
import zlib
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from functools import lru_cache, partial

import msgspec
from django import template
from django.utils import translation
from django.utils.safestring import SafeString, mark_safe

from game.rules.match import Phase
from game.rules.seat import PlayerId
from game.screens import context, requests, wording
from game.screens.context import Context, shown_phase
from game.screens.view import NOBODY, Card, RoomView

INDENT = re.compile(r"\n\s+")
TOTAL = re.compile(r' data-score="-?\d+"')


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
        self._public: dict[str, tuple[Regions, list[Region]]] = {}

    def for_viewer(self, player: PlayerId, language: str) -> list[Region]:
        """The private ones are keyed by the viewer's part, so none is replaced under a finger."""
        if language not in self._public:
            self._public[language] = self._render_public(language)
        view, (source, public) = self._view, self._public[language]
        part, card = _part(view, player), view.card_of(player)
        changes = (len(view.round.late), view.round.times_scored) if view.round else [view.capacity]
        parts = *view.turn, shown_phase(view), part, card.seat.id if card else 0, *changes
        key, render = "-".join(map(str, parts)), partial(source._render, language)
        return [
            *public,
            Region("tools", key, partial(render, "tools", context.own, part)),
            Region("desk", key, partial(source._desk, language, part, card)),
            Region("status", part, partial(render, "status", context.own, part)),
            _keyed_by_content("requests", self._requests(language, player)),
        ]

    def _render_public(self, language: str) -> tuple["Regions", list[Region]]:
        """Also gives the regions that the stage and the private ones are taken from."""
        source = self._without_people(language) if self._view.round is None else self
        return source, [
            _keyed_by_content("banner", self._render(language, "banner", context.common)),
            self._players(language),
            _keyed_by_content("stage", source._render(language, "stage", context.stage)),
        ]

    def _players(self, language: str) -> Region:
        if self._view.is_big:
            html = self._render(language, "players", context.players, ())
            # The pulse keeps the totals right, so they alone are no reason to send it again.
            return replace(_keyed_by_content("players", TOTAL.sub("", html)), render=lambda: html)
        with translation.override(language):
            cards = tuple(_card(language, **values) for values in context.cards(self._view))
        return _keyed_by_content(
            "players", self._render(language, "players", context.players, cards)
        )

    def _without_people(self, language: str) -> "Regions":
        """Most of a lobby depends on its options alone, so it is not rendered for each arrival."""
        view = replace(self._view, code="", version=0, cards=(), newcomers=(), obstacle=None)
        view = replace(view, sitting_out=None)
        names = tuple(title.wording(language) for title in wording.categories(view.options))
        return _of_a_lobby(msgspec.json.encode(view), names)

    def _desk(self, language: str, part: str, card: Card | None) -> str:
        view, render = self._view, partial(self._render, language)
        if card and view.round and view.round.is_crowd and view.phase is Phase.SCORES:
            return render("desk", context.own_sheet, part, card.seat.id, context.hints(view, card))
        if view.phase is not Phase.REVIEW or view.reveal:
            is_idle, hints = bool(card and card.is_idle), context.hints(view, card)
            return render("desk", context.desk, part, is_idle, hints)
        # Each viewer's review differs, but an entry has only three forms.
        name, entries = f"desk/{view.options.review}_entry", context.under_review(view)
        drawn = tuple(
            (number, render(name, context.entry, number, context.relation(entries[number], card)))
            for number in context.in_hand(view, card)
        )
        return render("desk", context.review, part, drawn)

    def _requests(self, language: str, player: PlayerId) -> str:
        asked = requests.offers_to(self._view, player) or requests.questions_for(self._view, player)
        return self._render(language, "requests", context.seat_requests, player) if asked else ""

    def _render(
        self, language: str, name: str, make_context: Callable[..., Context], *about: Hashable
    ) -> SafeString:
        """`about` is all that the template is told of the viewer."""
        key = language, name, about
        if key not in self._rendered:
            with translation.override(language):
                self._rendered[key] = _html(name, make_context(self._view, *about))
        return self._rendered[key]


def _html(name: str, values: Context) -> SafeString:
    """A room shows no dates or fractions, and looking up their formats is slow."""
    page = template.Engine.get_default().get_template(f"room/{name}.html")
    html = page.render(template.Context(values, use_l10n=False, use_tz=False))
    return mark_safe(INDENT.sub("\n", html).strip())


@lru_cache(maxsize=4000)
def _card(language: str, **values: Hashable) -> SafeString:
    """An arrival or a STOP changes one card, and the others need not be rendered again."""
    return _html("parts/card", values)


@lru_cache(maxsize=200)
def _of_a_lobby(view: bytes, names: Hashable) -> Regions:
    """The categories' names are part of the key, since a curator may change them."""
    return Regions(msgspec.json.decode(view, type=RoomView))


def _keyed_by_content(id: str, html: str) -> Region:
    return Region(id, format(zlib.crc32(html.encode()), "x"), lambda: html)


def _part(view: RoomView, player: PlayerId) -> str:
    if seat := view.seat_of(player):
        # The host's role can pass on in mid-round, and that must not replace anyone's sheet.
        if view.is_host(player) and view.phase in (Phase.LOBBY, Phase.FINISHED):
            return "host"
        return "seated" if seat.plays else "sitting_out"
    if player == NOBODY:
        return "big_screen"
    if player in view.next_seated:
        return "next_round" if view.round and view.round.number < view.options.rounds else "later"
    if view.is_random and view.has_played(player):
        return "forfeited"
    if len(view.cards) + len(view.next_seated) >= view.capacity and not view.is_random:
        return "full"
    return "watching" if view.counts_as_present(player) else "arriving"
