"""The game in Firefox and WebKit. All other browser tests use Chromium."""

import asyncio
import shutil
import time

import pytest

from tests.support.browser import listed
from tests.support.client import Client
from tests.support.engines import Firefox, WebKit
from tests.support.server import Server
from tests.support.visitor import Visitor

pytestmark = pytest.mark.long

ROUNDS = range(1, 6)
# The visitor shares one word, has two of their own, and earns the bonus for STOP.
POINTS_A_ROUND = 5 + 10 + 10 + 5

COUNT_SOCKETS = """window.socketsMade = 0;
window.WebSocket = new Proxy(window.WebSocket, {
  construct(...parts) {
    window.socketsMade += 1;
    return Reflect.construct(...parts);
  },
});"""


@pytest.fixture(scope="module")
def server(data_folder):
    """Slower than the usual one, so that a busy machine still sees each vote and score table."""
    with Server(data_folder, time_scale=0.7) as server:
        yield server
    assert "Traceback" not in server.output


@pytest.fixture(params=[Firefox, WebKit])
def visitor(request, tmp_path):
    """Fails the test on any script error."""
    programs = request.param.PACKAGES
    if not all(map(shutil.which, programs)):
        advice = f"Debian: apt install {' '.join(programs.values())}"
        pytest.skip(f"This test needs {' and '.join(programs)} on the PATH ({advice}).")
    with request.param.launch(tmp_path) as engine:
        visitor = Visitor(engine)
        yield visitor
        assert visitor.errors == []


@pytest.fixture
async def rival(server):
    rival = Client(server.url)
    yield rival
    await rival.close()


def phase(name):
    return f'#room[data-phase="{name}"]'


def unlisted(letter):
    return f"{letter}orbleflump"


async def play_as_rival(rival):
    """Shares the visitor's name, makes up a plant, and leaves the first STOP to the visitor."""
    for _ in ROUNDS:
        await rival.reach("writing", seconds=90)
        letter = rival.pulse["letter"]
        words = [listed("name", letter), "", "", unlisted(letter), ""]
        await rival.save(words)
        await rival.until(lambda: rival.pulse["stop"] or rival.pulse["pensDown"], seconds=90)
        await rival.send_sheet("stop", words)
        await rival.reach("scores", seconds=90)


def write(visitor, letter):
    words = [listed(category, letter) for category in ("name", "city", "animal")]
    for column, word in enumerate(words):
        visitor.type(f"#box-{column}", word)
    visitor.wait_for('#sheet[data-state="saved"]')
    return words


def reload_and_find(visitor, words):
    visitor.reload()
    visitor.wait_for('#sheet[data-state="saved"]')
    read = "return arguments[0].map((_, n) => document.getElementById(`box-${n}`).value)"
    assert visitor.run(read, words) == words


def play_round(visitor, number):
    visitor.wait_for(phase("writing"))
    letter = visitor.letter
    words = write(visitor, letter)
    if number == 1:
        reload_and_find(visitor, words)
    visitor.press("STOP", until=phase("review"))
    # Up in rounds 2 and 4 and down in the rest, so that the rival's total shows each vote counted.
    thumb = "false" if number % 2 else "true"
    visitor.click(f'button.thumb[data-up="{thumb}"]', until=phase("scores"))
    table = visitor.text(phase("scores"))
    assert [word for word in (*words, unlisted(letter)) if word not in table] == []
    visitor.wait_for(f'.card.is-you[data-score="{POINTS_A_ROUND * number}"]')


def play_match(visitor):
    visitor.press("Start", until=f"#room:not({phase('lobby')})")
    for number in ROUNDS:
        play_round(visitor, number)


async def test_a_whole_match_with_a_reload_in_mid_writing(server, visitor, rival):
    await rival.join(visitor.create_room(server.url))
    await asyncio.gather(asyncio.to_thread(play_match, visitor), play_as_rival(rival))

    standings = await asyncio.to_thread(visitor.text, phase("finished"))
    assert "wins!" in standings
    assert visitor.find(f'.card.is-you[data-score="{POINTS_A_ROUND * 5}"]')
    assert visitor.find(f'.card:not(.is-you)[data-score="{5 * 5 + 2 * 10}"]')


@pytest.mark.parametrize("visitor", [Firefox], indirect=True)
def test_an_outage_is_waited_out_without_a_run_of_failed_sockets(server, visitor):
    """Firefox holds back each new socket for longer, the more have failed before it."""
    visitor.create_room(server.url)
    visitor.press("Add bot", until=".card:not(.is-you)")
    visitor.run(COUNT_SOCKETS)

    server.stop()
    try:
        visitor.wait_for("#room.is-offline")
        time.sleep(6)
        made_in_outage = visitor.run("return window.socketsMade")
    finally:
        server.start()

    visitor.wait_for("#room:not(.is-offline)")
    visitor.press("Start", until=phase("writing"))
    assert visitor.run("return window.socketsMade") >= 1
    assert made_in_outage <= 1
