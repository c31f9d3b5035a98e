"""The sockets that one process has open to one room.

They share a subscription and a board, so an event is received, decoded and rendered once.
"""

import asyncio
import contextvars
import logging
from contextlib import suppress
from typing import Any, Protocol

import msgspec
from channels.layers import get_channel_layer

from game.live import broadcast, courier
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
        self._layer: Any = get_channel_layer()
        self._subscribing = asyncio.Lock()
        self._listener: asyncio.Task[None] | None = None

    async def subscribe(self) -> None:
        """Call before reading the room, or a change between the two would be missed."""
        async with self._subscribing:
            if self._listener is None:
                channel = await self._layer.new_channel()
                await self._layer.group_add(broadcast.group_of(self.room_id), channel)
                # A context of its own: the task outlives the socket that happens to start it.
                listening = self._listen(channel)
                self._listener = asyncio.create_task(listening, context=contextvars.Context())

    def release(self, socket: Socket) -> None:
        self.sockets.discard(socket)
        self._holders -= 1
        if self._holders == 0:
            del audiences[self.room_id]
            if self._listener:
                self._listener.cancel()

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

    async def _listen(self, channel: str) -> None:
        try:
            while True:
                await self._take(await self._layer.receive(channel))
        finally:
            # With Redis down, the layer still forgets the channel before it raises.
            with suppress(Exception):
                await self._layer.group_discard(broadcast.group_of(self.room_id), channel)

    async def _take(self, event: dict[str, Any]) -> None:
        try:
            match event["type"]:
                case "room.changed":
                    await self.show(msgspec.json.decode(event["view"], type=RoomView), [])
                case "dots.changed":
                    await self.show(None, [msgspec.json.decode(event["dots"], type=Dots)])
                case "reaction":
                    for socket in list(self.sockets):
                        await socket.send_json(event)
                case "player.left":
                    await self.end("left", event["player"])
                case "sockets.withdrawn":
                    await self._withdraw(event["sockets"], event["why"])
                case "room.closed":
                    await self.end(event["why"])
        except Exception:
            logger.exception("Room %s could not be drawn", self.board and self.board.view.code)


audiences: dict[int, Audience] = {}


def hold(room_id: int) -> Audience:
    """The room's audience, which lasts until every holder has released it."""
    courier.use_loop(asyncio.get_running_loop())
    if room_id not in audiences:
        audiences[room_id] = Audience(room_id)
    audiences[room_id]._holders += 1
    return audiences[room_id]
