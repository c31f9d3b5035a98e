"""What players say of each other's answers."""

from django.utils.translation import gettext_lazy as _

from game.live import feedback
from game.live.table import Table
from game.rules import challenge, vote
from game.rules.match import Phase
from game.rules.seat import PlayerId
from game.sockets.commands.base import AnyTimeMove, Move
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


class Report(AnyTimeMove, tag="report"):
    """A word of a score table is wrongly listed."""

    category: str
    text: str
    receipt = _("Thank you. A curator will look at it.")

    def play(self, table: Table, player: PlayerId) -> None:
        require_answers([self.category, self.text])
        table.room.require_seat(player, *Phase)
        feedback.report(table.id, self.category, self.text)
