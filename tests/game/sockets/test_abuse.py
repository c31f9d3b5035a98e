"""Sockets that misbehave, on the real server, beside a room that must not notice."""

import asyncio
import shutil

import psutil
import pytest

from tests.support.abuse import ASK_FOR_PULSE, FLOODS, MB, deaf_socket, is_cut_off
from tests.support.client import Client
from tests.support.server import Server


def memory(server):
    return psutil.Process(server.child.pid).memory_info().rss


async def plays_on(client, rounds):
    await client.send("options", rounds=rounds)
    await client.until(lambda: client.pulse["options"]["rounds"] == rounds)
    await client.close()
    return True


@pytest.mark.parametrize("flood", FLOODS)
async def test_a_flood_is_cut_off_and_takes_no_memory_and_must_wait(server, flood):
    abuser, bystander = [await Client(server.url).create_room() for _ in range(2)]
    before = memory(server)
    assert await asyncio.to_thread(is_cut_off, deaf_socket(abuser), *FLOODS[flood])
    assert memory(server) - before < 8 * MB
    assert await plays_on(bystander, 8)
    again = Client(server.url)
    again.http.cookies.jar = abuser.http.cookies.jar
    assert await again.knock(abuser.code) == "flooded"
    await again.close()
    assert await plays_on(abuser, 8), "their other tab is left alone"


async def test_a_socket_that_never_reads_is_cut_off(prepared_folder, tmp_path):
    """The limit on messages is lifted, or it would end the socket long before its buffers fill."""
    folder = shutil.copytree(prepared_folder, tmp_path / "data")
    env = {"PENSDOWN_LIMIT_MESSAGES_PER_SOCKET": "9999999/1s", "PENSDOWN_LOG_LEVEL": "INFO"}
    with Server(folder, **env) as server:
        host = await Client(server.url).create_room()
        before = memory(server)
        with deaf_socket(host) as raw, pytest.raises(ConnectionError):
            await keep_asking(raw, host)
        assert "Cut off a socket that does not read" in server.output
        assert memory(server) - before < 8 * MB
        assert await plays_on(host, 8)


async def keep_asking(raw, host):
    for _ in range(1000):
        raw.sendall(ASK_FOR_PULSE * 50)
        await (await host.socket.ping())
