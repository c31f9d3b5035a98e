"""One browser's connection to a room."""

import logging
import time
from contextlib import suppress
from functools import lru_cache
from typing import Any
from urllib.parse import parse_qs

import msgspec
from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.template.loader import render_to_string
from django.utils import translation

from accounts.identity import find_player
from game import metrics
from game.live import broadcast, drafts, rooms
from game.live.database import OUTAGES, in_database
from game.live.table import RoomGone
from game.rules.refusal import Reason, Refusal
from game.screens import wording
from game.screens.pulse import saved_message
from game.screens.screen import Screen
from game.screens.view import Dots, RoomView
from game.sockets import commands, heartbeat

logger = logging.getLogger(__name__)

Event = dict[str, Any]

# daphne closes only with 1000, or with a code from 3000 up.
TRY_AGAIN = 4000


@lru_cache(maxsize=64)
def _read_view(encoded: bytes) -> RoomView:
    """Every socket of a room gets the same bytes."""
    return msgspec.json.decode(encoded, type=RoomView)


class RoomConsumer(AsyncWebsocketConsumer):
    room_id = 0
    is_seeing_room = False
    is_cut_off = False
    latest: heartbeat.Latest | None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            with translation.override(_page_language(scope)):
                await super().__call__(scope, receive, send)
        except Exception:
            logger.exception("Room %s: a socket failed", scope["url_route"]["kwargs"]["code"])
            await send({"type": "websocket.close", "code": TRY_AGAIN})
        finally:
            # Not in `disconnect`, which Channels skips when a handler raises.
            await self._unsubscribe()

    async def dispatch(self, message: Any) -> None:
        """The stock one queues on a shared thread before every message, to close connections."""
        is_room_event = not message["type"].startswith("websocket.")
        if is_room_event and not self.is_seeing_room:
            return
        try:
            await getattr(self, get_handler_name(message))(message)
        except RoomGone:
            await self.end("closed")
        except OUTAGES:
            await (self.cut_off() if self.is_seeing_room else self.hang_up())

    async def connect(self) -> None:
        await self.accept()
        scope: Any = self.scope
        player = await in_database(find_player, scope["user"], scope["session"])
        if player is None:
            await self.end("unknown")
            return
        self.player = player
        self.room_id = (await in_database(rooms.find, scope["url_route"]["kwargs"]["code"])).pk
        # Subscribe before the snapshot, or a change between the two would be missed.
        await self.channel_layer.group_add(broadcast.group_of(self.room_id), self.channel_name)
        await self._arrive()
        address = (scope.get("client") or ["nowhere"])[0]
        logger.info("Room %s: player %d came from %s", self.screen.view.code, player.pk, address)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self.is_seeing_room:
            return
        self.heard_at = time.time()
        try:
            await self._obey(commands.parse(text_data or ""))
        except Refusal as refusal:
            reason = refusal.reason
            await self.send_json(
                {"type": "refused", "reason": reason, "text": wording.explain(reason)}
            )

    async def room_changed(self, event: Event) -> None:
        await self._show(_read_view(event["view"]))

    async def dots_changed(self, event: Event) -> None:
        if self.screen.take_dots(msgspec.json.decode(event["dots"], type=Dots)):
            await self.send_json(self.screen.pulse(time.time()))

    async def player_left(self, event: Event) -> None:
        if event["player"] == self.player.pk:
            await self.end("left")

    async def room_closed(self, event: Event) -> None:
        await self.end("closed")

    async def beat(self, latest: heartbeat.Latest | None) -> None:
        # Caught up on the page's answer, so that it happens in this socket's task and language.
        self.latest = latest
        await self.send_json({"type": "ping"})

    async def cut_off(self) -> None:
        self.is_cut_off = True
        await self.send_json({"type": "trouble"})

    async def hang_up(self) -> None:
        await self.close(TRY_AGAIN)

    async def _show(self, view: RoomView) -> None:
        if self.screen.take_view(view):
            await self._draw()

    async def send_json(self, message: Event) -> None:
        await self.send(msgspec.json.encode(message).decode())

    async def end(self, why: str) -> None:
        """Say why the room is over for this page. A normal close tells it not to reconnect."""
        await self._unsubscribe()
        await self.send(render_to_string("room/ending.html", {"why": why}))
        await self.close(1000)

    async def _obey(self, command: commands.Message) -> None:
        if self.is_cut_off:
            await self._arrive()
        if isinstance(command, commands.Pong):
            await self._catch_up()
        elif isinstance(command, commands.Move):
            with metrics.COMMAND_TIME.labels(command.kind).time():
                await in_database(command.perform, self.room_id, self.player.pk, time.time())
        elif isinstance(command, commands.SaveDraft):
            with metrics.COMMAND_TIME.labels(command.kind).time():
                await self._save(command)
        else:
            await self._draw()

    async def _catch_up(self) -> None:
        """Mend whatever the channel layer dropped."""
        if self.latest is None or self.latest.version > self.screen.view.version:
            await self._show(await in_database(rooms.snapshot, self.room_id))
        elif sum(map(self.screen.take_dots, self.latest.dots)):
            await self._draw()
        if not self.screen.view.counts_as_present(self.player.pk):
            # The socket outlived a silence that made its player away.
            await self._arrive()

    async def _save(self, draft: commands.SaveDraft) -> None:
        if self.screen.view.card_of(self.player.pk) is None:
            raise Refusal(Reason.NOT_SEATED)
        stored = await in_database(
            drafts.save, self.room_id, self.player.pk, draft.turn, draft.seq, draft.words
        )
        await self.send_json(saved_message(draft.turn, stored))

    async def _arrive(self) -> None:
        self.heard_at = time.time()
        arrival = await in_database(rooms.arrive, self.room_id, self.player, self.heard_at)
        self.presence_id = arrival.presence_id
        self.screen = Screen(self.player.pk, arrival.view)
        self.latest = heartbeat.Latest(arrival.view.version, [])
        self.is_seeing_room, self.is_cut_off = True, False
        heartbeat.watch(self)
        await self.send_json({"type": "welcome"})
        await self._draw()
        if arrival.draft:
            await self.send_json(saved_message(arrival.view.turn, arrival.draft))

    async def _draw(self) -> None:
        if regions := self.screen.changed_regions():
            await self.send("".join(region.html for region in regions))
        await self.send_json(self.screen.pulse(time.time()))

    async def _unsubscribe(self) -> None:
        self.is_seeing_room = False
        heartbeat.forget(self)
        if self.room_id:
            group = broadcast.group_of(self.room_id)
            # With Redis down, the layer still forgets the socket before it raises.
            with suppress(Exception):
                await self.channel_layer.group_discard(group, self.channel_name)


def _page_language(scope: Any) -> str:
    """Fragments must be in the language of the page that they land in."""
    asked = parse_qs(scope["query_string"].decode("latin-1")).get("language", [""])[0]
    return asked if asked in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE
