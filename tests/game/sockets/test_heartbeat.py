"""The consumer in this process, so that the test can turn the heartbeat's clock."""

import time
from types import SimpleNamespace

import pytest
from asgiref.sync import sync_to_async
from channels.testing import WebsocketCommunicator
from django.db import OperationalError, connections

from config.asgi import application
from game.live import publisher, timers
from game.live.database import in_database
from game.models import OpenSocket, Presence
from game.rules import timing
from game.screens.view import Dots
from game.sockets import audience, consumer, heartbeat
from tests.support.live import LiveGame, browser_of

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def game(words):
    game = LiveGame(now=time.time())
    session = browser_of(game.guest).session
    game.path, game.cookie = f"/ws/r/{game.row.code}/", f"pensdown_session={session.session_key}"
    return game


@pytest.fixture
async def socket(game, monkeypatch):
    monkeypatch.setattr(heartbeat, "INTERVAL", 3600)
    headers = {"host": "localhost", "origin": "http://localhost", "cookie": game.cookie}
    encoded = [(name.encode(), value.encode()) for name, value in headers.items()]
    socket = WebsocketCommunicator(application, game.path, encoded)
    await socket.connect(timeout=10)
    await next_pulse(socket)
    assert await socket.receive_json_from(timeout=10) == {"type": "welcome"}
    yield socket
    await socket.disconnect(timeout=10)
    await in_database(connections.close_all)
    await sync_to_async(connections.close_all)()


async def next_pulse(socket):
    while '"now"' not in (frame := await socket.receive_from(timeout=10)):
        pass
    return frame


async def beat(socket):
    await heartbeat.tick(time.time(), time.time() + timing.PING_AFTER)
    while await socket.receive_from(timeout=10) != '{"type":"ping"}':
        pass
    await socket.send_json_to({"type": "pong"})


async def test_a_missed_message_is_mended(game, socket, monkeypatch):
    monkeypatch.setattr(publisher, "publish", lambda *event: None)
    await in_database(game.send, game.host, "options", rounds=8)
    await heartbeat.tick(time.time(), time.time())
    assert '"rounds":8' in await next_pulse(socket)


async def test_whoever_spoke_is_stamped_and_nobody_else(game, socket):
    await in_database(Presence.objects.update, heard_at="2020-01-01T00:00Z")
    await heartbeat.tick(game.now, time.time())
    stamped = Presence.objects.filter(heard_at__year__gt=2020).values_list("player", flat=True)
    assert await in_database(list, stamped) == [game.guest.pk]


async def test_a_stamp_is_when_the_socket_spoke_however_late_the_tick(game, socket):
    """An older one would have a slow server take a whole room for deserted, and pause it."""
    await in_database(Presence.objects.update, heard_at="2020-01-01T00:00Z")
    [listening] = audience.open_here()
    await heartbeat.tick(game.now - 8, time.time() + 2)
    presence = await in_database(Presence.objects.get, player=game.guest)
    assert presence.heard_at.timestamp() == pytest.approx(listening.heard_at, abs=0.5)


async def test_only_a_silent_socket_is_pinged(socket):
    [listening] = audience.open_here()
    listening.heard_at = time.time()
    await heartbeat.tick(time.time(), listening.heard_at + 1)
    assert await socket.receive_nothing()
    await heartbeat.tick(time.time(), listening.heard_at + timing.PING_AFTER)
    assert await socket.receive_json_from(timeout=10) == {"type": "ping"}


async def test_dots_wait_for_more_and_a_new_phase_waits_for_nothing(game, socket, monkeypatch):
    monkeypatch.setattr(audience, "GATHER", 3600)
    [listeners] = audience.audiences.values()
    await listeners.show(None, [Dots(game.host.pk, (0, 0), 1, 3)])
    assert await socket.receive_nothing()
    await in_database(game.send, game.host, "start")
    assert '"phase":"reel"' in await next_pulse(socket)


async def test_a_socket_that_missed_its_withdrawal_is_closed(socket):
    await in_database(OpenSocket.objects.all().delete)
    await heartbeat.tick(time.time(), time.time())
    assert (await socket.receive_output(timeout=10))["code"] == 4000


async def test_a_silent_socket_is_closed(socket):
    await heartbeat.tick(time.time() + 8, time.time() + 10)
    assert (await socket.receive_output(timeout=10))["code"] == 4000


async def test_an_away_player_whose_socket_answers_is_present_again(game, socket):
    await in_database(timers.disconnect_everyone, time.time())
    await next_pulse(socket)
    await beat(socket)
    await next_pulse(socket)
    assert await in_database(lambda: [seat.name for seat in game.room.present]) == ["B"]


async def test_a_socket_rides_out_a_long_outage_of_the_database(socket, monkeypatch):
    async def unreachable(*work):
        raise OperationalError

    later = time.time() + 60
    with monkeypatch.context() as outage:
        outage.setattr(heartbeat, "in_database", unreachable)
        outage.setattr(consumer, "time", SimpleNamespace(time=lambda: later))
        await heartbeat.tick(later - 3, later)
    assert await socket.receive_json_from(timeout=10) == {"type": "trouble"}
    await heartbeat.tick(later, later + 3)
    assert await socket.receive_json_from(timeout=10) == {"type": "ping"}
    await socket.send_json_to({"type": "pong"})
    await next_pulse(socket)
    assert await socket.receive_json_from(timeout=10) == {"type": "welcome"}
