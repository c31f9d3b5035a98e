"""The connection of a browser that is looking for a random room. It is the search itself."""

import time
from contextlib import suppress

from game.live import matchmaking
from game.live.database import OUTAGES, in_database
from game.sockets.consumer import RoomConsumer


class SearchConsumer(RoomConsumer):
    _is_called = False

    def find_room(self) -> int:
        return matchmaking.search(self.visitor, self.route["language"], time.time())

    async def draw(self, now: float, *, whole: bool = False) -> None:
        view = self.screen.shared.view
        card = view.card_of(self.player_id)
        if not (card or view.has_played(self.player_id)):
            # Dropped, though the page is still there. It reconnects, and so searches anew.
            await self.hang_up()
            return
        await super().draw(now, whole=whole)
        here = view.gathering.here if view.gathering else None
        if card and here is not None and card.seat.id not in here and not self._is_called:
            self._is_called = True
            await self.ping()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        """Any word from the page answers the roll call."""
        await super().receive(text_data, bytes_data)
        if self._is_called:
            self._is_called = False
            room_id = self.audience.room_id
            await in_database(matchmaking.answer_roll_call, room_id, self.player_id, time.time())

    async def depart(self) -> None:
        has_other_tab = any(s.player_id == self.player_id for s in self.audience.sockets)
        shared = self.audience.shared
        if not has_other_tab and not (shared and shared.view.round):
            with suppress(*OUTAGES):  # Then their silence drops them.
                await in_database(
                    matchmaking.drop_out, self.audience.room_id, self.player_id, time.time()
                )
