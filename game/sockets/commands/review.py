"""What players say of each other's answers."""

from game.live import feedback
from game.live.table import Table, locked
from game.rules import challenge, vote
from game.rules.match import Phase
from game.rules.seat import PlayerId
from game.sockets.commands.base import Move
from game.text import require_answers


class Vote(Move, tag="vote"):
    ballot: int
    up: bool

    def play(self, table: Table, player: PlayerId) -> None:
        table.play(vote.cast(table.room, player, self.ballot, self.up))


class Challenge(Move, tag="challenge"):
    claim: int
    on: bool = True

    def play(self, table: Table, player: PlayerId) -> None:
        table.play(challenge.challenge(table.room, player, self.claim, self.on))


class GiveUp(Move, tag="give_up"):
    claim: int

    def play(self, table: Table, player: PlayerId) -> None:
        table.play(challenge.give_up(table.room, player, self.claim))


class Done(Move, tag="done"):
    on: bool = True

    def play(self, table: Table, player: PlayerId) -> None:
        table.play(challenge.say_done(table.room, player, self.on))


class Report(Move, tag="report"):
    """A word of a score table is wrongly listed."""

    category: str
    text: str

    def perform(self, room_id: int, player: PlayerId, now: float) -> None:
        """Never stale: the table may have gone while the player was making up their mind."""
        require_answers([self.category, self.text])
        with locked(room_id, now) as table:
            self.play(table, player)

    def play(self, table: Table, player: PlayerId) -> None:
        table.room.require_seat(player, *Phase)
        feedback.report(table.id, self.category, self.text)
