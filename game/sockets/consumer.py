"""One browser's connection to a room."""

import asyncio
import logging
import time
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qs

import msgspec
from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.template.loader import render_to_string
from django.utils import translation

from accounts import browsers
from accounts.identity import player_in_session
from accounts.models import Player
from game import metrics
from game.live import drafts, publisher, rooms
from game.live.database import OUTAGES, in_database
from game.live.players import limits, open_sockets
from game.live.refereeing.referee import ListReferee
from game.live.store import RoomGone
from game.rules.refusal import Reason, Refusal, require
from game.rules.seat import PlayerId
from game.screens import wording
from game.screens.pulse import saved_message
from game.screens.screen import Screen
from game.screens.view import NOBODY, OwnSheet
from game.sockets import audience, commands, heartbeat
from game.sockets.pace import Pace
from wordlists.categories import library

logger = logging.getLogger(__name__)

# daphne closes only with 1000, or with a code from 3000 up.
TRY_AGAIN = 4000
# How the server's own protocol reports a socket that it dropped for flooding.
FLOODED = 1008

# A crowd that arrives waits here, so that it does not fill the queue for the database.
_entering = asyncio.Semaphore(2)


class RoomConsumer(AsyncWebsocketConsumer):
    audience: audience.Audience
    wants_seat = True
    cookie = settings.SESSION_COOKIE_NAME
    open_socket = 0
    player_id: PlayerId
    presence_id: int
    heard_at: float
    is_cut_off = False
    _is_closed = False

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """A plain loop, since the audience listens to the channel layer.

        The stock one makes a task for every message, and queues it on a thread shared by all.
        """
        self.scope, self.base_send = scope, send
        self.route = scope["url_route"]["kwargs"]
        self.code = self.route.get("code", "at random")
        self.language = _page_language(scope)
        self.address = (scope.get("client") or ["nowhere"])[0]
        self._pace = Pace()
        try:
            while (message := await receive())["type"] != "websocket.disconnect":
                await self.dispatch(message)
            if message.get("code") == FLOODED:
                await self._note_flood()
        except Exception:
            logger.exception("Room %s: a socket failed", self.code)
            await self.hang_up()
        finally:
            if hasattr(self, "audience"):
                self.audience.release(self)
                await self.depart()
            if self.open_socket:
                with suppress(*OUTAGES):  # The row is then deleted by the hourly tidying.
                    await in_database(open_sockets.release, self.open_socket)

    @property
    def has_arrived(self) -> bool:
        return hasattr(self, "audience") and self in self.audience.sockets

    async def dispatch(self, message: Any) -> None:
        try:
            await getattr(self, get_handler_name(message))(message)
        except RoomGone:
            await self.end("closed")
        except Refusal as refusal:  # Of the socket itself. `receive` answers a refused command.
            await self._turn_away(refusal.reason)
        except OUTAGES:
            await (self.cut_off() if self.has_arrived else self.hang_up())

    async def connect(self) -> None:
        await self.accept()
        async with _entering:
            await self._enter()

    async def _enter(self) -> None:
        if ending := await in_database(self._admit):
            await self.end(ending)
            return
        self.audience = audience.hold(self._room_id)
        heartbeat.keep_beating()
        await self.audience.subscription.open()
        await self._arrive()
        self.code = self.screen.shared.view.code
        logger.info("Room %s: player %d came from %s", self.code, self.player_id, self.address)

    def _admit(self) -> str:
        """Find the player and the room, or give the reason why there is no player."""
        scope: Any = self.scope
        session, browser = scope["cookies"].get(self.cookie), browsers.id_of(scope["cookies"])
        if (player := self.identify(session)) is None:
            return "session_ended" if self.wants_seat and (session or browser) else "unknown"
        self.player_id = player.pk
        # A big screen is nobody's. Its page has checked the browser that opened it.
        self.visitor = limits.Visitor(self.address, player.pk, browser if self.wants_seat else "")
        self.open_socket = self.open_socket or open_sockets.admit(
            self.visitor, session, time.time()
        )
        library.refresh_names()
        self._room_id = self.find_room()
        return ""

    def identify(self, session: str | None) -> Player | None:
        return player_in_session(session)

    def find_room(self) -> int:
        return rooms.find_for(self.visitor, self.code).pk

    async def depart(self) -> None:
        """A seat outlasts its socket."""

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self.has_arrived:
            return
        self.heard_at = time.time()
        self._pace.count(self.heard_at)
        if self._pace.is_flood:
            await self._note_flood()
            raise Refusal(Reason.FLOODED)
        if self._pace.is_burst:
            await asyncio.sleep(0)  # Queued messages would otherwise keep the loop to themselves.
        # A socket can outlive an outage, or a silence that made its player away.
        if self.is_cut_off or not self.screen.shared.view.counts_as_present(self.player_id):
            await self._arrive()
        frame = text_data or ""
        try:
            await self._obey(commands.parse(frame))
        except Refusal as refusal:
            text = wording.explain(refusal.reason, self.language)
            refused = {"reason": refusal.reason, "text": text, "id": commands.id_of(frame)}
            await self.send_json({"type": "refused", **refused})

    async def draw(self, now: float, *, whole: bool = False) -> None:
        view = self.screen.shared.view
        if view.moved_to or self.player_id in view.removed:
            await self.end(Reason.MOVED if view.moved_to else Reason.REMOVED)
            return
        for frame in self.screen.frames(now, whole=whole):
            await self.send(frame)

    async def ping(self) -> None:
        await self.send_json({"type": "ping"})

    async def cut_off(self) -> None:
        """Tell the page that the database is out of reach."""
        # No pings go out meanwhile, so the page's silence must not count against it.
        self.is_cut_off, self.heard_at = True, time.time()
        await self.send_json({"type": "trouble"})

    async def hang_up(self) -> None:
        """Close, in a way that lets the page reconnect."""
        await self._close(TRY_AGAIN)

    async def end(self, why: str) -> None:
        """Close for good, saying why."""
        if self._is_closed:
            return
        page = self.scope["path"].removeprefix("/ws")
        with translation.override(self.language):
            html = render_to_string("room/ending.html", wording.ending(why) | {"page": page})
        await self.send(html)
        await self._close(1000)

    async def _turn_away(self, reason: Reason) -> None:
        # A guest who has just logged in is another player now, as a new socket will find.
        await (self.hang_up() if reason is Reason.UNKNOWN_PLAYER else self.end(reason))

    async def _note_flood(self) -> None:
        if self.open_socket:
            with suppress(Refusal):
                await asyncio.to_thread(limits.FLOODS.spend, self.visitor)

    async def _obey(self, command: commands.Message) -> None:
        require(command.is_vital or not self._pace.is_too_fast, Reason.TOO_FAST)
        if isinstance(command, commands.Move):
            await self._perform(command)
        elif isinstance(command, commands.SaveDraft):
            with metrics.COMMAND_TIME.labels(command.kind).time():
                await self._save(command)
        elif isinstance(command, commands.React):
            self._react(command.emoji)
        elif isinstance(command, commands.Ping):
            await self.draw(time.time(), whole=True)

    async def _perform(self, move: commands.Move) -> None:
        room_id = self.audience.room_id
        with metrics.COMMAND_TIME.labels(move.kind).time():
            reply = await in_database(move.perform, room_id, self.player_id, time.time())
        if self.has_arrived:
            await self.draw(time.time())  # The others may wait for more votes, but not the sender.
        if move.id is not None:
            await self.send_json({"type": "ack", "id": move.id, "reply": reply})
        if move.receipt:
            with translation.override(self.language):
                text = str(move.receipt)
            await self.send_json({"type": "receipt", "text": text})

    def _react(self, emoji: str) -> None:
        require(emoji in wording.REACTIONS, Reason.MALFORMED)
        view = self.screen.shared.view
        if view.takes_reactions and self._pace.allows_reaction(self.heard_at):
            publisher.publish(
                self.audience.room_id, publisher.Reacted(emoji, view.name_of(self.player_id))
            )

    async def _save(self, sent: commands.SaveDraft) -> None:
        shared, room_id = self.screen.shared, self.audience.room_id
        require(shared.view.card_of(self.player_id), Reason.NOT_SEATED)
        draft = await drafts.save_in_batch(room_id, self.player_id, sent.turn, sent.seq, sent.words)
        await self._send_saved(draft)
        if shared.would_change(draft.dots):
            publisher.publish(room_id, publisher.DotsChanged(draft.dots))

    async def _send_saved(self, draft: OwnSheet) -> None:
        view = self.screen.shared.view
        letter = view.round.letter if view.round else ""
        faults = ListReferee().faults(view.options, letter, draft.words)
        await self.send_json(saved_message(draft) | {"faults": faults})

    async def _arrive(self) -> None:
        self.heard_at = time.time()
        arrival = await in_database(
            rooms.arrive, self.audience.room_id, self.visitor, self.heard_at, self.wants_seat
        )
        await self.audience.show(arrival.view, arrival.dots)
        assert self.audience.shared
        self.screen = Screen(
            self.audience.shared, self.player_id if self.wants_seat else NOBODY, self.language
        )
        self.presence_id, self.is_cut_off = arrival.presence_id, False
        self.audience.sockets.add(self)
        await self.draw(time.time())
        if not self.has_arrived:
            return
        if arrival.draft:
            await self._send_saved(arrival.draft)
        # Last, so that the page knows how things stand before it sends anything again.
        await self.send_json({"type": "welcome"})

    async def send_json(self, message: dict[str, Any]) -> None:
        await self.send(msgspec.json.encode(message).decode())

    async def _close(self, code: int) -> None:
        if self.has_arrived:
            self.audience.sockets.remove(self)
        if not self._is_closed:
            self._is_closed = True
            await self.close(code)


def _page_language(scope: Any) -> str:
    """Fragments must be in the language of the page that they land in."""
    asked = parse_qs(scope["query_string"].decode("latin-1")).get("language", [""])[0]
    return asked if asked in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE
