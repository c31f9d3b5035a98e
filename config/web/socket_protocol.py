"""daphne's WebSocket, which as it comes buffers both ways without bound."""

import logging
import socket
import time
from functools import lru_cache
from typing import Any

from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings

logger = logging.getLogger(__name__)

MAX_MESSAGE_BYTES = 16 * 1024
# Each holds several of the largest score tables.
KERNEL_BUFFER = 128 * 1024
MOST_UNSENT = 256 * 1024
# A long frame counts as several, which bounds the memory that a burst can take.
BYTES_A_FRAME = 2048
# The consumer ends a socket at twice its limit, and says why. This is for bursts that outrun it.
FLOOD = 3
POLICY_VIOLATION = 1008


@lru_cache(maxsize=4)
def _prepared(factory: Any, text: str) -> Any:
    """A room's sockets are often sent the same text, one after another."""
    return factory.prepareMessage(text.encode())


class SocketProtocol(WebSocketProtocol):  # type: ignore[misc]
    _frames = 0
    _counted_until = 0.0
    _unsent = 0
    """Bytes handed to Twisted since its buffer was last empty."""

    def connectionMade(self) -> None:  # noqa: N802
        super().connectionMade()
        self.transport.getHandle().setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, KERNEL_BUFFER)
        self.unregisterProducer()
        self.registerProducer(self, streaming=False)

    def resumeProducing(self) -> None:  # noqa: N802
        """Twisted calls this whenever it has sent all that it had buffered."""
        self._unsent = 0

    def stopProducing(self) -> None:  # noqa: N802
        """Twisted calls this when the connection is lost."""

    def onFrameBegin(self) -> None:  # noqa: N802
        """Frames rather than messages, since pings and fragments never reach the consumer."""
        rate, now = settings.RATES["messages_per_socket"], time.monotonic()
        if now >= self._counted_until:
            self._frames, self._counted_until = 0, now + rate.seconds
        self._frames += 1 + self.current_frame.length // BYTES_A_FRAME
        super().onFrameBegin()
        if self._frames > FLOOD * rate.count:
            self._cut_off_flood()

    def onMessageFrameBegin(self, length: int) -> None:  # noqa: N802
        super().onMessageFrameBegin(length)
        if self.message_data_total_length > MAX_MESSAGE_BYTES:
            self._cut_off_flood()

    def serverSend(self, content: str, binary: bool = False) -> None:  # noqa: N802
        if self.state == self.STATE_OPEN:
            self.sendPreparedMessage(_prepared(self.factory, content))

    def sendData(self, frame: bytes, *options: object, **more: object) -> None:  # noqa: N802
        """At once. Twisted would wait for the next turn of the loop, at thrice the system calls."""
        if self._unsent > MOST_UNSENT:
            self._cut_off("does not read")
            return
        written = 0 if self._unsent else self.transport.writeSomeData(frame)
        # It gives an error instead of a count when the connection is lost, as reading will find.
        if isinstance(written, int) and written < len(frame):
            self._unsent += len(frame) - written
            self.transport.write(frame[written:])

    def _cut_off_flood(self) -> None:
        """The consumer hears of it ahead of the backlog, and so before the sender can return."""
        if self.state == self.STATE_CLOSED:
            return
        while not self.application_queue.empty():
            self.application_queue.get_nowait()
        self.application_queue.put_nowait(
            {"type": "websocket.disconnect", "code": POLICY_VIOLATION}
        )
        self.muted = True
        self._cut_off("floods")

    def _cut_off(self, fault: str) -> None:
        logger.info("Cut off a socket that %s", fault)
        self.dropConnection(abort=True)
