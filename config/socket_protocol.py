"""daphne's WebSocket, with its limit on size holding for what browsers send and nothing else."""

from typing import Any

from daphne.ws_protocol import WebSocketProtocol


class SocketProtocol(WebSocketProtocol):  # type: ignore[misc]
    maxMessagePayloadSize: int  # noqa: N815

    def sendMessage(self, *args: Any, **kwargs: Any) -> None:  # noqa: N802
        """autobahn has one limit for both directions, and a full score table is well over ours."""
        limit, self.maxMessagePayloadSize = self.maxMessagePayloadSize, 0
        try:
            super().sendMessage(*args, **kwargs)
        finally:
            self.maxMessagePayloadSize = limit
