import socket
from types import SimpleNamespace

from twisted.internet.tcp import Connection

from config.web.socket_protocol import SocketProtocol


def test_frames_that_the_kernel_cannot_take_yet_follow_whole_and_in_order():
    ours, theirs = socket.socketpair()
    ours.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    idle_reactor = SimpleNamespace(addWriter=lambda _: None, removeWriter=lambda _: None)
    protocol = SocketProtocol()
    protocol.transport = Connection(ours, protocol, idle_reactor)
    protocol.transport.connected = True
    protocol.registerProducer(protocol, streaming=False)
    frames, received = [bytes([number]) * 20_000 for number in range(10)], b""
    with ours, theirs:
        for frame in frames:
            protocol.sendData(frame)
            received += theirs.recv(3000)
            protocol.transport.doWrite()
        assert protocol._unsent
        while len(received) < 200_000:
            received += theirs.recv(65_536)
            protocol.transport.doWrite()
    assert not protocol._unsent
    assert received == b"".join(frames)
