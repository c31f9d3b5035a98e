"""Whatever comes down the real consumer's socket, it stays open and logs no error."""

import json
import time
from random import Random

import pytest
from asgiref.sync import sync_to_async
from channels.testing import WebsocketCommunicator
from django.db import connections
from hypothesis import given
from hypothesis import strategies as st

from config.asgi import application
from config.limits import Rate
from game.live import categories
from game.live.database import in_database
from game.rules.options import Options
from game.rules.refusal import Refusal
from game.sockets import commands
from tests.game.sockets.any_frame import Command, hostile, raw_frames, well_formed
from tests.support.fuzzing import errors, examples
from tests.support.live import LiveGame, browser_of

# It is always refused, but not as malformed.
MARKER = json.dumps({"type": "start", "turn": [2**31 - 1, 2**15 - 1]})
# These rightly end somebody's socket.
PARTINGS = ("remove", "reopen")


@examples(150)
@given(raw_frames.filter(lambda frame: isinstance(frame, str)))
def test_text_that_is_no_command_is_malformed(frame):
    with pytest.raises(Refusal, match="malformed"):
        commands.parse(frame)


@pytest.fixture
def frames():
    """Drawn beforehand, since one socket takes them all."""
    drawn = []
    command = (well_formed | hostile).filter(lambda command: command.kind not in PARTINGS)

    @examples(15)
    @given(st.tuples(command, command, command, raw_frames))
    def draw(some):
        drawn.extend(some)

    draw()
    return drawn


@pytest.fixture(params=["lobby", "writing", "big screen"])
def game(request, words, settings):
    settings.RATES = settings.RATES | {"messages_per_socket": Rate(10**6, 1)}
    game = LiveGame(now=time.time() - 4)
    categories.save_set_up(game.host.pk, "Own", Options(rounds=3))
    if request.param == "writing":
        game.send(game.host, "start")
    page = f"/r/{game.row.code}/{'screen/' if request.param == 'big screen' else ''}"
    browser = browser_of(game.host)
    browser.get(page)
    game.path = f"/ws{page}"
    game.cookie = "; ".join(f"{name}={each.value}" for name, each in browser.cookies.items())
    return game


@pytest.fixture
async def socket(game):
    headers = {"host": "localhost", "origin": "http://localhost", "cookie": game.cookie}
    encoded = [(name.encode(), value.encode()) for name, value in headers.items()]
    socket = WebsocketCommunicator(application, game.path, encoded)
    await socket.connect(timeout=10)
    yield socket
    await socket.disconnect(timeout=10)
    await in_database(connections.close_all)
    await sync_to_async(connections.close_all)()


async def send(socket, game, frame):
    if isinstance(frame, Command):
        frame = await in_database(lambda: frame.frame(game.room, Random(frame.seed)))
    kind = "bytes" if isinstance(frame, bytes) else "text"
    await socket.send_input({"type": "websocket.receive", kind: frame})


async def next_refusal(socket):
    while True:
        event = await socket.receive_output(timeout=10)
        assert event["type"] == "websocket.send"
        if event["text"].encode().startswith(b"{") and "reason" in json.loads(event["text"]):
            return json.loads(event["text"])["reason"]


@pytest.mark.django_db(transaction=True)
async def test_the_socket_stays_open(frames, game, socket, caplog):
    for frame in frames:
        await send(socket, game, frame)
        await send(socket, game, MARKER)
        await send(socket, game, "")
        # The answers come in order, so this pair comes only once the frame has been dealt with.
        reasons = [await next_refusal(socket), await next_refusal(socket)]
        while reasons[-2:] not in (["stale", "malformed"], ["not_seated", "malformed"]):
            reasons.append(await next_refusal(socket))
    assert errors(caplog) == []
