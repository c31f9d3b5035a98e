"""Sockets that misbehave, on the real server, beside a room that must not notice."""

import asyncio
import shutil
import socket
from contextlib import suppress

import psutil
import pytest
from websockets.frames import Frame, Opcode

from tests.support.client import Client
from tests.support.server import Server

MB = 2**20


def frame(opcode, data=b"", fin=True):
    return Frame(opcode, data, fin).serialize(mask=True)


ASK_FOR_PULSE = frame(Opcode.TEXT, b'{"type":"ping"}')
FLOODS = {
    "commands": (b"", ASK_FOR_PULSE),
    "long rubbish": (b"", frame(Opcode.TEXT, b"x" * 16_000)),
    "pings": (b"", frame(Opcode.PING)),
    "empty fragments": (frame(Opcode.TEXT, fin=False), frame(Opcode.CONT, fin=False)),
    "one huge frame": (b"\x81\xff" + (2**40).to_bytes(8) + b"mask", b"x"),
    "one endless message": (frame(Opcode.TEXT, fin=False), frame(Opcode.CONT, b"x" * 9000, False)),
}


def memory(server):
    return psutil.Process(server.child.pid).memory_info().rss


async def deaf_socket(client):
    """A second socket to the client's room, from which nothing is read after the handshake."""
    host = client.url.removeprefix("http://")
    cookies = "; ".join(map("=".join, client.http.cookies.items()))
    raw = socket.socket()
    raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    raw.settimeout(20)
    raw.connect(("127.0.0.1", int(host.split(":")[1])))
    raw.sendall(
        f"GET /ws/r/{client.code}/ HTTP/1.1\r\nHost: {host}\r\nOrigin: {client.url}\r\n"
        f"Cookie: {cookies}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
        f"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
    )
    assert raw.recv(12) == b"HTTP/1.1 101"
    return raw


def is_cut_off(raw, opening, repeated, most=64 * MB):
    with raw, suppress(ConnectionError):
        raw.sendall(opening)
        chunk = repeated * (65_536 // len(repeated))
        for _ in range(most // len(chunk)):
            raw.sendall(chunk)
        return False
    return True


async def plays_on(client, rounds):
    await client.send("options", rounds=rounds)
    await client.until(lambda: client.pulse["options"]["rounds"] == rounds)
    await client.close()
    return True


@pytest.mark.parametrize("flood", FLOODS)
async def test_a_flood_is_cut_off_and_takes_no_memory(server, flood):
    abuser, bystander = [await Client(server.url).create_room() for _ in range(2)]
    before = memory(server)
    for _ in range(3):
        assert await asyncio.to_thread(is_cut_off, await deaf_socket(abuser), *FLOODS[flood])
    assert memory(server) - before < 8 * MB
    assert await plays_on(bystander, 8)
    assert await plays_on(abuser, 8), "their other tab is left alone"


async def test_a_socket_that_never_reads_is_cut_off(prepared_folder, tmp_path):
    """The limit on messages is lifted, or it would end the socket long before its buffers fill."""
    folder = shutil.copytree(prepared_folder, tmp_path / "data")
    env = {"PENSDOWN_LIMIT_MESSAGES_PER_SOCKET": "9999999/1s", "PENSDOWN_LOG_LEVEL": "INFO"}
    with Server(folder, **env) as server:
        host = await Client(server.url).create_room()
        before = memory(server)
        with await deaf_socket(host) as raw, pytest.raises(ConnectionError):
            await keep_asking(raw, host)
        assert "Cut off a socket that does not read" in server.output
        assert memory(server) - before < 8 * MB
        assert await plays_on(host, 8)


async def keep_asking(raw, host):
    for _ in range(1000):
        raw.sendall(ASK_FOR_PULSE * 50)
        await (await host.socket.ping())
