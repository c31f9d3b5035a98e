"""The connection of a television, or of anyone who only watches."""

from accounts import screens
from accounts.models import Player
from game.rules.refusal import Reason, require
from game.sockets import commands
from game.sockets.consumer import RoomConsumer


class BigScreenConsumer(RoomConsumer):
    """It takes no seat and is drawn for nobody, so it may be shown to everybody."""

    wants_seat = False
    cookie = screens.COOKIE

    def identify(self, session: str | None) -> Player | None:
        return screens.find(session)

    async def _obey(self, command: commands.Message) -> None:
        require(not isinstance(command, commands.Move | commands.SaveDraft), Reason.NOT_SEATED)
        await super()._obey(command)
