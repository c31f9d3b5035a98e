"""What players say of each other's answers."""

from game.live.store import Table
from game.rules import challenge, guesses, vote
from game.rules.room import Room
from game.rules.seat import PlayerId
from game.sockets.commands.base import Move, Opinion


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
