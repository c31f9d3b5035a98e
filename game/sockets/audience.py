"""The sockets that one process has open to one room.

They share a subscription and a view, so an event is received, decoded and rendered once.
"""

import asyncio
import logging
import time
from typing import TYPE_CHECKING

from game.live import publisher
from game.live.background import spawn
from game.rules.seat import PlayerId
from game.screens.screen import SharedView
from game.screens.view import Dots, RoomView

if TYPE_CHECKING:
    from game.sockets.consumer import RoomConsumer

logger = logging.getLogger(__name__)

# Dots and votes that come within this many seconds go out together.
GATHER = 0.25
# In a big room there is news all the time, and each message goes to thirty sockets.
GATHER_IN_A_BIG_ROOM = 0.75
BETWEEN_REACTIONS_IN_A_BIG_ROOM = 0.15


class Audience:
    def __init__(self, room_id: int) -> None:
        self.room_id = room_id
        self.shared: SharedView | None = None
        self.sockets: set[RoomConsumer] = set()
        """Those that have arrived. `_holders` also counts those still on their way in."""
        self._holders = 0
        self._early_dots: list[Dots] = []
        self._is_gathering = False
        self._reacted_at = 0.0
        self.subscription = publisher.Subscription(room_id, self._take)

    @property
    def _is_big(self) -> bool:
        return self.shared is not None and self.shared.view.is_big

    def release(self, socket: "RoomConsumer") -> None:
        self.sockets.discard(socket)
        self._holders -= 1
        if self._holders == 0:
            del audiences[self.room_id]
            self.subscription.close()

    async def show(self, view: RoomView | None, dots: list[Dots]) -> None:
        """Take in whatever is newer than what is held, and send it on."""
        if self.shared is None:
            self._early_dots += dots
            if view is None:
                return
            self.shared, dots = SharedView(view), self._early_dots
        regions = self.shared.regions
        is_news = view is not None and self.shared.take_view(view)
        is_news |= any([*map(self.shared.take_dots, dots)])
        if self.shared.regions is not regions:
            await self._draw()
        elif is_news and not self._is_gathering:
            self._is_gathering = True
            spawn(self._draw_later())

    async def _draw_later(self) -> None:
        await asyncio.sleep(GATHER_IN_A_BIG_ROOM if self._is_big else GATHER)
        self._is_gathering = False
        await self._draw()

    async def _draw(self) -> None:
        now = time.time()
        try:
            for socket in list(self.sockets):
                await socket.draw(now)
        except Exception:
            logger.exception("Room %s could not be drawn", self.shared and self.shared.view.code)

    async def end(self, why: str, player: PlayerId | None = None) -> None:
        for socket in list(self.sockets):
            if player in (None, socket.player_id):
                await socket.end(why)

    async def _close(self, rows: list[int], why: str) -> None:
        for socket in list(self.sockets):
            if socket.open_socket in rows:
                await (socket.hang_up() if why == publisher.RECONNECT else socket.end(why))

    async def _react(self, emoji: str, name: str) -> None:
        if self._is_big and time.monotonic() < self._reacted_at + BETWEEN_REACTIONS_IN_A_BIG_ROOM:
            return
        self._reacted_at = time.monotonic()
        for socket in list(self.sockets):
            await socket.send_json({"type": "reaction", "emoji": emoji, "name": name})

    async def _take(self, event: publisher.Event) -> None:
        match event:
            case publisher.RoomChanged(view):
                await self.show(view, [])
            case publisher.DotsChanged(dots):
                await self.show(None, [dots])
            case publisher.Reacted(emoji, name):
                await self._react(emoji, name)
            case publisher.PlayerLeft(player):
                await self.end("left", player)
            case publisher.SocketsClosed(rows, why):
                await self._close(rows, why)
            case publisher.RoomClosed(why):
                await self.end(why)


audiences: dict[int, Audience] = {}


def open_here() -> list["RoomConsumer"]:
    return [socket for audience in list(audiences.values()) for socket in list(audience.sockets)]


def hold(room_id: int) -> Audience:
    """The room's audience, which lasts until every holder has released it."""
    if room_id not in audiences:
        audiences[room_id] = Audience(room_id)
    audiences[room_id]._holders += 1
    return audiences[room_id]
