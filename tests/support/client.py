"""A player without a browser, over real HTTP and a real WebSocket."""

import asyncio
import json
import re
import ssl
from contextlib import suppress

import httpx
import msgspec
import websockets

# Making a context reads every root certificate, and each client would make its own.
_TLS = ssl.create_default_context()
PASSWORD = "a long enough one"


def merged(pulse, message):
    """As static/js/room/pulse.js does it."""
    if message["type"] == "pulse":
        return message
    pulse = dict(pulse)
    for name, value in message.items():
        if isinstance(value, dict) and isinstance(pulse[name], dict):
            value = {key: its for key, its in (pulse[name] | value).items() if its is not None}
        pulse[name] = value
    return pulse


class Client:
    def __init__(self, url, source="127.0.0.1"):
        """Limits go by address, so a crowd of hosts needs several `source`s."""
        self.url, self.source = url, source
        transport = httpx.AsyncHTTPTransport(verify=_TLS, local_address=source)
        self.http = httpx.AsyncClient(
            base_url=url, trust_env=False, transport=transport, timeout=30
        )
        self.frames = []
        self.pulse = self.saved = self.socket = self.search_path = None
        self.refusals = []
        self.seq = self.boxes = 0
        self._is_welcome = False
        self._news = asyncio.Event()

    @property
    def seconds_left(self):
        return self.pulse["clock"]["until"] - self.pulse["now"]

    async def post(self, path, to=None, **form):
        await self.http.get(path)
        token = self.http.cookies["pensdown_csrf"]
        return await self.http.post(to or path, data={"csrfmiddlewaretoken": token, **form})

    async def sign_up(self, username):
        form = {"username": username, "password1": PASSWORD, "password2": PASSWORD}
        assert (await self.post("/accounts/signup/", **form)).status_code == 302

    async def log_in(self, username):
        form = {"login": username, "password": PASSWORD}
        assert (await self.post("/accounts/login/", **form)).status_code == 302

    async def create_room(self, name="Host"):
        response = await self.post("/", name=name, action="create")
        return await self.join(response.headers["location"].split("/")[2])

    async def load(self, path):
        """A room's page asks who its player is if it is the browser's first."""
        if "data-first-visit" in (await self.http.get(path)).raise_for_status().text:
            (await self.http.get(path, headers={"Accept": "application/json"})).raise_for_status()

    async def join(self, code):
        self.code = code
        await self.load(f"/r/{code}/")
        return await self.connect()

    async def prepare_search(self, language):
        self.search_path = f"/random/{language}/"
        await self.load(self.search_path)

    async def search(self, language):
        await self.prepare_search(language)
        return await self.connect()

    async def open_socket(self, origin=None):
        path = self.search_path or f"/r/{self.code}/"
        return await websockets.connect(
            f"{self.url.replace('http', 'ws', 1)}/ws{path}",
            origin=origin or self.url,
            additional_headers={"Cookie": "; ".join(map("=".join, self.http.cookies.items()))},
            local_addr=(self.source, 0),
            proxy=None,
            ping_interval=None,
        )

    async def connect(self):
        self.pulse, self._is_welcome = None, False
        self.socket = await self.open_socket()
        self.reader = asyncio.create_task(self._read(self.socket))
        await self.until(lambda: self.pulse)
        return self

    async def close(self):
        if self.socket:
            await self.socket.close()
        await self.http.aclose()

    async def send(self, type, **fields):
        await self.say(json.dumps({"type": type, "turn": self.pulse["turn"], **fields}))

    async def say(self, frame):
        await self.socket.send(frame)

    async def send_sheet(self, type, words):
        self.seq += 1
        await self.send(type, seq=self.seq, words=words)

    async def save(self, words):
        """Send a draft and wait for its acknowledgement."""
        await self.send_sheet("draft", words)
        await self.until(lambda: self.saved and self.saved["words"] == words)

    async def until(self, condition, seconds=20):
        async with asyncio.timeout(seconds):
            while not condition():
                self._news.clear()
                await self._news.wait()

    async def reach(self, phase, seconds=20):
        await self.until(lambda: self.pulse and self.pulse["phase"] == phase, seconds)

    async def ending(self):
        """Why the server closed the socket for good."""
        await asyncio.wait_for(self.reader, 20)
        return re.search(r'data-ended="(\w+)"', self.frames[-1])[1]

    async def knock(self, code):
        """Open a socket that is to be turned away, and give the reason."""
        self.code = code
        self.socket = await self.open_socket()
        self.reader = asyncio.create_task(self._read(self.socket))
        return await self.ending()

    @property
    def _is_late(self):
        return self._is_welcome and self.pulse and self.pulse.get("isLate")

    async def hand_in_late(self):
        """With nothing to add to the last draft. Until then, the server shows no rival's word."""
        blank = [""] * self.boxes
        has_draft = self.saved and self.saved["turn"] == self.pulse["turn"]
        await self.send("hand_in", seq=0, words=self.saved["words"] if has_draft else blank)

    async def hear(self, frame):
        self.frames.append(frame)
        if frame.startswith("{"):
            await self.take(msgspec.json.decode(frame))
        else:
            self.boxes = frame.count('id="box-') or self.boxes

    async def take(self, message):
        match message["type"]:
            case "ping":
                await self.say('{"type": "pong"}')
            case "pulse" | "change":
                was_late, self.pulse = self._is_late, merged(self.pulse, message)
                if self._is_late and not was_late:
                    await self.hand_in_late()
            case "welcome":
                self._is_welcome = True
                if self._is_late:
                    await self.hand_in_late()
            case "saved":
                self.saved = message
            case "refused":
                self.refusals.append(message["reason"])

    async def _read(self, socket):
        with suppress(websockets.ConnectionClosed):
            async for frame in socket:
                await self.hear(frame)
                self._news.set()
        self._news.set()
