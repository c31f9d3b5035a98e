"""A relay to the server that can stall, as a phone's connection does underground."""

import socket
import threading
from contextlib import suppress

from tests.support.server import free_port


class Tunnel:
    """Nothing is refused or reset. What was sent meanwhile arrives late, as TCP would bring it."""

    def __init__(self, server):
        self._server_port, port = server.port, free_port()
        self.url = f"http://127.0.0.1:{port}"
        self._listener = socket.create_server(("127.0.0.1", port))
        self._has_signal = threading.Event()

    def __enter__(self):
        self.come_out()
        _in_background(self._accept)
        return self

    def __exit__(self, *exception):
        self.come_out()
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def go_in(self):
        self._has_signal.clear()

    def come_out(self):
        self._has_signal.set()

    def _accept(self):
        with suppress(OSError):
            while True:
                _in_background(self._relay, self._listener.accept()[0])

    def _relay(self, phone):
        self._has_signal.wait()
        with phone, socket.create_connection(("127.0.0.1", self._server_port)) as server:
            replies = _in_background(self._carry, server, phone)
            self._carry(phone, server)
            replies.join()

    def _carry(self, source, target):
        with suppress(OSError):
            while data := source.recv(65536):
                self._has_signal.wait()
                target.sendall(data)
        self._has_signal.wait()
        with suppress(OSError):
            target.shutdown(socket.SHUT_WR)


def _in_background(work, *arguments):
    thread = threading.Thread(target=work, args=arguments, daemon=True)
    thread.start()
    return thread
