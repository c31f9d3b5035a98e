import time

from game.live import timers
from tests.support.live import LiveGame


def test_health_needs_a_recent_sweep_and_no_room_left_behind(client, words):
    assert client.get("/healthz").status_code == 503
    timers.sweep(time.time())
    assert client.get("/healthz").json() == {"database": "ok", "clock": "ok"}
    LiveGame(now=time.time() - 60)
    assert client.get("/healthz").json() == {"database": "ok", "clock": "failing"}
