"""The commands between matches."""

from accounts import identity
from game.live.table import Table
from game.rules import lobby
from game.rules.seat import Level, PlayerId
from game.sockets.commands.base import Move
from game.text import clean_name


class Rename(Move, tag="rename"):
    name: str

    def play(self, table: Table, player: PlayerId) -> None:
        name = clean_name(self.name)
        table.play(lobby.rename(table.room, player, name))
        identity.rename(player, name)


class AddBot(Move, tag="add_bot"):
    level: Level

    def play(self, table: Table, player: PlayerId) -> None:
        table.play(lobby.add_bot(table.room, player, self.level))


class RemoveBot(Move, tag="remove_bot"):
    seat: int

    def play(self, table: Table, player: PlayerId) -> None:
        table.play(lobby.remove_bot(table.room, player, self.seat))


class Start(Move, tag="start"):
    def play(self, table: Table, player: PlayerId) -> None:
        table.play(lobby.start(table.room, table.world, player))


class ReturnToLobby(Move, tag="lobby"):
    def play(self, table: Table, player: PlayerId) -> None:
        table.play(lobby.return_to_lobby(table.room, player))
