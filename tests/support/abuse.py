"""Raw sockets that flood the site, and read nothing."""

import socket
from contextlib import suppress

from websockets.frames import Frame, Opcode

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


def deaf_socket(client):
    """A second socket to the client's room, from which nothing is read once it has arrived."""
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
    heard = b""
    while not (b'"welcome"' in heard or b"data-ended" in heard):
        heard += raw.recv(4096) or b"data-ended"
    return raw


def is_cut_off(raw, opening, repeated, most=64 * MB):
    with raw, suppress(ConnectionError):
        raw.sendall(opening)
        chunk = repeated * (65_536 // len(repeated))
        for _ in range(most // len(chunk)):
            raw.sendall(chunk)
        return False
    return True
