"""One browser's connection to a room."""

import time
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
from game.live import broadcast, drafts, rooms
from game.live.database import in_database
from game.live.table import RoomGone
from game.rules.refusal import Reason, Refusal
from game.screens import wording
from game.screens.pulse import saved_message
from game.screens.screen import Screen
from game.screens.view import Dots, RoomView
from game.sockets import commands, heartbeat

Event = dict[str, Any]

# daphne closes only with 1000, or with a code from 3000 up.
SILENT = 4000


@lru_cache(maxsize=64)
def _read_view(encoded: bytes) -> RoomView:
    """Every socket of a room gets the same bytes."""
    return msgspec.json.decode(encoded, type=RoomView)


class RoomConsumer(AsyncWebsocketConsumer):
    room_id = 0
    is_seeing_room = False
    is_behind = False

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            with translation.override(_page_language(scope)):
                await super().__call__(scope, receive, send)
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

    async def beat(self, version: int | None) -> None:
        await self.send_json({"type": "ping"})
        # Caught up on the page's answer, so that it happens in this socket's task and language.
        self.is_behind = version is None or version > self.screen.view.version

    async def hang_up(self) -> None:
        await self.close(SILENT)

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
        if isinstance(command, commands.Move):
            await in_database(command.perform, self.room_id, self.player.pk, time.time())
        elif isinstance(command, commands.SaveDraft):
            await self._save(command)
        elif isinstance(command, commands.Ping):
            await self.send_json(self.screen.pulse(time.time()))
        else:
            await self._catch_up()

    async def _catch_up(self) -> None:
        if self.is_behind:
            self.is_behind = False
            await self._show(await in_database(rooms.snapshot, self.room_id))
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
        self.is_seeing_room = True
        heartbeat.watch(self)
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
            await self.channel_layer.group_discard(group, self.channel_name)


def _page_language(scope: Any) -> str:
    """Fragments must be in the language of the page that they land in."""
    asked = parse_qs(scope["query_string"].decode("latin-1")).get("language", [""])[0]
    return asked if asked in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE
