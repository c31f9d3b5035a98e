"""What a browser may send, and the rule that each command plays."""

from dataclasses import replace
from typing import Annotated

import msgspec
from django.db import transaction

from accounts import identity
from game.live import broadcast, drafts, feedback
from game.live.table import Table, locked
from game.rules import lobby, vote, writing
from game.rules.match import Phase
from game.rules.options import StopRule
from game.rules.refusal import Reason, Refusal, require
from game.rules.seat import Level, PlayerId
from game.text import clean_name, count_filled, require_answers
from wordlists.alphabets import ALPHABETS

Number = Annotated[int, msgspec.Meta(ge=0, le=2**31 - 1)]
RoundNumber = Annotated[int, msgspec.Meta(ge=0, le=2**15 - 1)]


class Message(msgspec.Struct, tag_field="type", forbid_unknown_fields=True):
    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)


class Pong(Message, tag="pong"):
    """The answer to the server's heartbeat."""


class Ping(Message, tag="ping"):
    """A page that has just woken asks whether its socket is alive."""


class SaveDraft(Message, tag="draft"):
    """The one command that takes no lock."""

    turn: tuple[Number, RoundNumber]
    seq: Number
    words: list[str]


class Move(Message):
    turn: tuple[Number, RoundNumber]

    def perform(self, room_id: int, player: PlayerId, now: float) -> None:
        with locked(room_id, now) as table:
            require(self.turn == table.room.turn, Reason.STALE)
            self.play(table, player)

    def play(self, table: Table, player: PlayerId) -> None:
        raise NotImplementedError


class SetOptions(Move, tag="options"):
    """Options that are left out stay as they are."""

    language: str | None = None
    rounds: int | None = None
    seconds: int | None = None
    stop_rule: StopRule | None = None
    skip_hard_letters: bool | None = None

    def play(self, table: Table, player: PlayerId) -> None:
        fields = msgspec.structs.asdict(self).items()
        chosen = {name: value for name, value in fields if name != "turn" and value is not None}
        options = replace(table.room.options, **chosen)
        require(options.language in ALPHABETS, Reason.NO_SUCH_OPTION)
        table.play(lobby.set_options(table.room, table.world, player, options))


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


class FinalSheet(Move):
    """It carries the whole sheet, so keystrokes that no draft has saved yet still count."""

    seq: Number
    words: list[str]


class Stop(FinalSheet, tag="stop"):
    def play(self, table: Table, player: PlayerId) -> None:
        stopped = writing.stop(table.room, table.world, player, count_filled(self.words))
        draft = drafts.save(table.id, player, self.turn, self.seq, self.words)
        # A stale tab's words were not saved, and it is the stored sheet that gets scored.
        require(draft.dots.count, Reason.EMPTY_SHEET)
        drafts.lock(table.id, player)
        table.play(stopped)
        transaction.on_commit(lambda: broadcast.dots_changed(table.id, draft.dots), robust=True)


class HandIn(FinalSheet, tag="hand_in"):
    def play(self, table: Table, player: PlayerId) -> None:
        handed_in = writing.hand_in(table.room, table.world, player)
        draft = drafts.save(table.id, player, self.turn, self.seq, self.words)
        # An idle second device must not end the wait for the one that was being typed on.
        if draft.words == self.words:
            table.play(handed_in)


class Vote(Move, tag="vote"):
    ballot: int
    up: bool

    def play(self, table: Table, player: PlayerId) -> None:
        table.play(vote.cast(table.room, player, self.ballot, self.up))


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


# Not strict, because a form sends numbers and booleans as text.
_decoder: msgspec.json.Decoder[Message] = msgspec.json.Decoder(
    Pong
    | Ping
    | SaveDraft
    | SetOptions
    | Rename
    | AddBot
    | RemoveBot
    | Start
    | ReturnToLobby
    | Stop
    | HandIn
    | Vote
    | Report,
    strict=False,
)


def parse(text: str) -> Message:
    try:
        return _decoder.decode(text)
    except (ValueError, msgspec.DecodeError, RecursionError):
        raise Refusal(Reason.MALFORMED) from None
