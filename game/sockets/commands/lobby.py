"""A player's name and team, and the commands between matches."""

from django.db import transaction

from accounts import identity
from game.live import history, rooms
from game.live.store import Table
from game.rules import hosting, lobby, seating, teams
from game.rules.seat import Level, PlayerId
from game.sockets.commands.base import AnyTimeMove, Move
from game.text import clean_name, require_inoffensive


class Rename(AnyTimeMove, tag="rename"):
    name: str

    def play(self, table: Table, player: PlayerId) -> None:
        name = clean_name(self.name)
        if table.room.is_filtered:
            require_inoffensive(name, table.room.options.language)
        table.play(seating.rename(table.room, player, name))
        if seat := table.room.seat_of(player):
            history.rename(table.id, table.room, seat)
        # Afterwards, since a player is never locked while a room is.
        transaction.on_commit(lambda: identity.rename(player, name))


class AddBot(Move, tag="add_bot"):
    level: Level

    def play(self, table: Table, player: PlayerId) -> None:
        table.play(lobby.add_bot(table.room, table.world, player, self.level))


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


class Reopen(Move, tag="reopen"):
    def play(self, table: Table, player: PlayerId) -> None:
        rooms.reopen(table, player)


class Enlarge(Move, tag="enlarge"):
    def play(self, table: Table, player: PlayerId) -> None:
        rooms.enlarge(table, player)


class SitOut(Move, tag="sit_out"):
    on: bool = True

    def play(self, table: Table, player: PlayerId) -> None:
        table.play(hosting.sit_out(table.room, player, self.on))


class SetTeams(Move, tag="teams"):
    count: int

    def play(self, table: Table, player: PlayerId) -> None:
        table.play(teams.set_count(table.room, player, self.count))


class ShuffleTeams(Move, tag="shuffle"):
    def play(self, table: Table, player: PlayerId) -> None:
        table.play(teams.shuffle(table.room, table.world, player))


class PickTeam(Move, tag="team"):
    team: int
    seat: int | None = None
    """Left out, it means the sender's own."""

    def play(self, table: Table, player: PlayerId) -> None:
        table.play(teams.pick(table.room, player, self.team, self.seat))
