"""The connection of a browser that is looking for a random room. It is the search itself."""

import time
from contextlib import suppress

from game.live import matchmaking
from game.live.database import OUTAGES, in_database
from game.sockets.consumer import RoomConsumer


class SearchConsumer(RoomConsumer):
    async def find_room(self) -> int:
        language = self.route["language"]
        return await in_database(matchmaking.search, self.player, language, time.time())

    async def draw(self) -> None:
        view = self.screen.board.view
        if view.card_of(self.player_id) or view.has_played(self.player_id):
            await super().draw()
        else:
            # Dropped, though the page is still there. It reconnects, and so searches anew.
            await self.hang_up()

    async def depart(self) -> None:
        has_other_tab = any(s.player_id == self.player_id for s in self.audience.sockets)
        board = self.audience.board
        if not has_other_tab and not (board and board.view.round):
            with suppress(*OUTAGES):  # Then their silence drops them.
                await in_database(
                    matchmaking.drop_out, self.audience.room_id, self.player_id, time.time()
                )
