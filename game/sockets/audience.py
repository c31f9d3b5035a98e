"""The sockets that one process has open to one room.

They share a subscription and a board, so an event is received, decoded and rendered once.
"""

import logging
from typing import Any, Protocol

from game.live import broadcast, courier, events
from game.rules.seat import PlayerId
from game.screens.board import Board
from game.screens.view import Dots, RoomView

logger = logging.getLogger(__name__)


class Socket(Protocol):
    player_id: PlayerId
    open_socket: int
    presence_id: int
    heard_at: float
    is_cut_off: bool

    async def draw(self) -> None:
        """Bring the page up to date with the board."""

    async def ping(self) -> None: ...

    async def send_json(self, message: dict[str, Any]) -> None: ...

    async def cut_off(self) -> None:
        """Tell the page that the database is out of reach."""

    async def hang_up(self) -> None:
        """Close, in a way that lets the page reconnect."""

    async def end(self, why: str) -> None:
        """Close for good, saying why."""


class Audience:
    def __init__(self, room_id: int) -> None:
        self.room_id = room_id
        self.board: Board | None = None
        self.sockets: set[Socket] = set()
        """Those that have arrived. `_holders` also counts those still on their way in."""
        self._holders = 0
        self._early_dots: list[Dots] = []
        self.subscription = courier.Subscription(room_id, self._take)

    def release(self, socket: Socket) -> None:
        self.sockets.discard(socket)
        self._holders -= 1
        if self._holders == 0:
            del audiences[self.room_id]
            self.subscription.close()

    async def show(self, view: RoomView | None, dots: list[Dots]) -> None:
        """Take in whatever is newer than the board, and draw it."""
        if self.board is None:
            self._early_dots += dots
            if view is None:
                return
            self.board, dots = Board(view), self._early_dots
        is_news = view is not None and self.board.take_view(view)
        if sum(map(self.board.take_dots, dots)) or is_news:
            for socket in list(self.sockets):
                await socket.draw()

    async def end(self, why: str, player: PlayerId | None = None) -> None:
        for socket in list(self.sockets):
            if player in (None, socket.player_id):
                await socket.end(why)

    async def _withdraw(self, rows: list[int], why: str) -> None:
        for socket in list(self.sockets):
            if socket.open_socket in rows:
                await (socket.hang_up() if why == broadcast.COME_AGAIN else socket.end(why))

    async def _take(self, event: events.Event) -> None:
        try:
            await self._pass_on(event)
        except Exception:
            logger.exception("Room %s could not be drawn", self.board and self.board.view.code)

    async def _pass_on(self, event: events.Event) -> None:
        match event:
            case events.RoomChanged(view):
                await self.show(view, [])
            case events.DotsChanged(dots):
                await self.show(None, [dots])
            case events.Reacted(emoji, name):
                for socket in list(self.sockets):
                    await socket.send_json({"type": "reaction", "emoji": emoji, "name": name})
            case events.PlayerLeft(player):
                await self.end("left", player)
            case events.SocketsWithdrawn(rows, why):
                await self._withdraw(rows, why)
            case events.RoomClosed(why):
                await self.end(why)


audiences: dict[int, Audience] = {}


def hold(room_id: int) -> Audience:
    """The room's audience, which lasts until every holder has released it."""
    if room_id not in audiences:
        audiences[room_id] = Audience(room_id)
    audiences[room_id]._holders += 1
    return audiences[room_id]
