"""Reactions, and the players' say in the pace of a match."""

from game.live.store import Table
from game.rules import hosting, rounds
from game.rules.seat import PlayerId
from game.sockets.commands.base import Message, Move


class React(Message, tag="react"):
    """It changes no room, so it takes no lock."""

    emoji: str


class Hold(Move, tag="hold"):
    on: bool = True

    def play(self, table: Table, player: PlayerId) -> None:
        table.play(hosting.hold(table.room, table.world, player, self.on))


class Next(Move, tag="next"):
    def play(self, table: Table, player: PlayerId) -> None:
        table.play(rounds.cut_scores_short(table.room, table.world, player))


class SkipLetter(Move, tag="skip_letter"):
    def play(self, table: Table, player: PlayerId) -> None:
        table.play(hosting.skip_letter(table.room, table.world, player))
