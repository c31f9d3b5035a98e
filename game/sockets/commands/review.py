"""What players say of each other's answers."""

from django.utils.translation import gettext_lazy as _

from game.live import store
from game.live.refereeing import feedback
from game.live.store import Table
from game.rules import challenge, guesses, vote
from game.rules.match import Phase
from game.rules.refusal import Reason, require
from game.rules.room import Room
from game.rules.seat import PlayerId
from game.sockets.commands.base import AnyTimeMove, Move
from game.text import require_answers


class Opinion(Move):
    """It changes nothing but the room, so unless it ends the review it needs no lock."""

    def perform(self, room_id: int, player: PlayerId, now: float) -> None:
        def move(room: Room) -> Room:
            require(self.is_timely(room.turn), Reason.STALE)
            return self.applied_to(room, player)

        if not store.play_unlocked(room_id, now, move):
            super().perform(room_id, player, now)

    def play(self, table: Table, player: PlayerId) -> None:
        table.play(self.applied_to(table.room, player))

    def applied_to(self, room: Room, player: PlayerId) -> Room:
        raise NotImplementedError


class Vote(Opinion, tag="vote"):
    ballot: int
    up: bool

    def applied_to(self, room: Room, player: PlayerId) -> Room:
        return vote.cast(room, player, self.ballot, self.up)


class Challenge(Opinion, tag="challenge"):
    claim: int
    on: bool = True

    def applied_to(self, room: Room, player: PlayerId) -> Room:
        return challenge.challenge(room, player, self.claim, self.on)


class GiveUp(Opinion, tag="give_up"):
    claim: int

    def applied_to(self, room: Room, player: PlayerId) -> Room:
        return challenge.give_up(room, player, self.claim)


class ReplyToGuess(Move, tag="guess"):
    entry: int
    same: bool

    def play(self, table: Table, player: PlayerId) -> None:
        table.play(guesses.reply(table.room, table.world, player, self.entry, self.same))


class Done(Opinion, tag="done"):
    on: bool = True

    def applied_to(self, room: Room, player: PlayerId) -> Room:
        return challenge.say_done(room, player, self.on)


class Report(AnyTimeMove, tag="report"):
    """A word of a score table is wrongly listed."""

    category: str
    text: str
    receipt = _("Thank you. A curator will look at it.")

    def play(self, table: Table, player: PlayerId) -> None:
        require_answers([self.category, self.text])
        table.room.require_seat(player, *Phase)
        feedback.report(table.id, self.category, self.text)
