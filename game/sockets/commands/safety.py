"""Who is in the room, and who runs it."""

from django.utils.translation import gettext_lazy as _

from game.live.players import moderation
from game.live.rooms import grant_seat
from game.live.store import Table
from game.models import PlayerReport
from game.rules import admission, hosting, seat_requests
from game.rules.room import Turn
from game.rules.seat import PlayerId
from game.sockets.commands.base import AnyTimeMove, Move
from game.text import clean_note


class Remove(AnyTimeMove, tag="remove"):
    player: int

    def play(self, table: Table, player: PlayerId) -> None:
        table.play(admission.remove(table.room, player, self.player))


class Lock(AnyTimeMove, tag="lock"):
    on: bool = True

    def play(self, table: Table, player: PlayerId) -> None:
        table.play(admission.lock(table.room, player, self.on))


class PassHost(AnyTimeMove, tag="pass_host"):
    player: int

    def play(self, table: Table, player: PlayerId) -> None:
        table.play(hosting.pass_on(table.room, player, self.player))


class EndMatch(Move, tag="end_match"):
    def is_timely(self, turn: Turn) -> bool:
        return self.turn[0] == turn[0]

    def play(self, table: Table, player: PlayerId) -> None:
        table.play(hosting.end_match(table.room, table.world, player))


class AskForSeat(AnyTimeMove, tag="ask_for_seat"):
    seat: int

    def play(self, table: Table, player: PlayerId) -> None:
        table.play(seat_requests.ask(table.room, player, self.seat))


class AnswerRequest(AnyTimeMove, tag="answer_request"):
    player: int
    seat: int
    allow: bool

    def play(self, table: Table, player: PlayerId) -> None:
        if self.allow:
            grant_seat(table, player, self.player, self.seat)
        else:
            table.play(seat_requests.refuse(table.room, player, self.player, self.seat))


class ReportPlayer(AnyTimeMove, tag="report_player"):
    player: int
    offence: PlayerReport.Offence
    note: str = ""
    receipt = _("Thank you. A moderator will look at it.")

    def play(self, table: Table, player: PlayerId) -> None:
        moderation.report(table, player, self.player, self.offence, clean_note(self.note))
