"""The commands of the reveal."""

from game.live.store import Table
from game.rules import reveal
from game.rules.room import Room
from game.rules.seat import PlayerId
from game.sockets.commands.base import Move, Opinion


class Object(Opinion, tag="object"):
    ballot: int
    on: bool = True

    def applied_to(self, room: Room, player: PlayerId) -> Room:
        return reveal.object_to(room, player, self.ballot, self.on)


class Heart(Opinion, tag="heart"):
    ballot: int
    on: bool = True

    def applied_to(self, room: Room, player: PlayerId) -> Room:
        return reveal.give_heart(room, player, self.ballot, self.on)


class Pair(Opinion, tag="pair"):
    ballot: int
    other: int
    on: bool = True

    def applied_to(self, room: Room, player: PlayerId) -> Room:
        return reveal.pair(room, player, self.ballot, self.other, self.on)


class Seen(Opinion, tag="seen"):
    """Done with this category."""

    step: int
    on: bool = True

    def applied_to(self, room: Room, player: PlayerId) -> Room:
        return reveal.say_done(room, player, self.step, self.on)


class GoOn(Move, tag="go_on"):
    step: int

    def play(self, table: Table, player: PlayerId) -> None:
        table.play(reveal.go_on(table.room, table.world, player, self.step))


class GoBack(Move, tag="go_back"):
    step: int

    def play(self, table: Table, player: PlayerId) -> None:
        table.play(reveal.go_back(table.room, table.world, player, self.step))
