"""The commands that carry a player's sheet."""

from collections.abc import Sequence
from itertools import zip_longest

from game.live import drafts, history, publisher
from game.live.store import Table
from game.rules import late_sheets, writing
from game.rules.room import Room
from game.rules.seat import PlayerId
from game.screens.pulse import saved_message
from game.sockets.commands.base import (
    AnyTimeMove,
    Message,
    Move,
    Number,
    Opinion,
    Reply,
    RoundNumber,
)
from game.text import clean_answer, require_answers


class SaveDraft(Message, tag="draft"):
    """The one command that takes no lock."""

    turn: tuple[Number, RoundNumber]
    seq: Number
    words: list[str]


class FinalSheet(Move):
    """It carries the whole sheet, so keystrokes that no draft has saved yet still count."""

    is_vital = True
    seq: Number
    words: list[str]


class Stop(FinalSheet, tag="stop"):
    def play(self, table: Table, player: PlayerId) -> Reply:
        self._stop(table, player, self.words)
        draft = drafts.save(table.id, player, self.turn, self.seq, self.words, table.world.now)
        # A stale tab's words were not saved, and it is the stored sheet that gets scored.
        stopped = self._stop(table, player, draft.words)
        drafts.lock(table.id, player)
        table.play(stopped)
        publisher.after_commit(table.id, publisher.DotsChanged(draft.dots))
        return saved_message(draft)

    def _stop(self, table: Table, player: PlayerId, words: Sequence[str]) -> Room:
        return writing.stop(table.room, table.world, player, list(map(clean_answer, words)))


class Ready(Opinion, tag="ready"):
    """Done writing, in a round with no STOP."""

    on: bool = True

    def applied_to(self, room: Room, player: PlayerId) -> Room:
        return writing.say_ready(room, player, self.on)


class HandIn(FinalSheet, tag="hand_in"):
    """An idle second device, whose words are older, ends no wait for the one that was typed on."""

    def play(self, table: Table, player: PlayerId) -> Reply:
        if table.room.phase in late_sheets.PHASES:
            return self._play_late(table, player)
        handed_in = writing.hand_in(table.room, table.world, player)
        draft = drafts.save(table.id, player, self.turn, self.seq, self.words, table.world.now)
        if draft.words == self.words:
            table.play(handed_in)
        return saved_message(draft)

    def _play_late(self, table: Table, player: PlayerId) -> Reply:
        sheet = drafts.newest(table.id, drafts.checked(player, self.turn, self.seq, self.words))
        handed_in = late_sheets.hand_in(table.room, table.world, player, sheet.words)
        if sheet.words == self.words:
            table.play(handed_in)
        return saved_message(sheet)


class CheckSheet(AnyTimeMove, tag="check_sheet"):
    """Asks which of these words did not count. A page that has lost a reply cannot tell."""

    letter: str
    words: list[str]

    def play(self, table: Table, player: PlayerId) -> Reply:
        table.room.require_here(player)
        require_answers([self.letter, *self.words])
        counted = self._counted(table, player)
        boxes = () if counted is None else zip_longest(map(clean_answer, self.words), counted)
        return {"tooLate": [word for word, scored in boxes if word and word != scored]}

    def _counted(self, table: Table, player: PlayerId) -> list[str] | None:
        """None if nobody's words counted in that round, as when its letter was skipped."""
        room, seat = table.room, table.room.seat_of(player)
        if room.is_playing and room.turn == self.turn and room.round.sheets:
            return [each.written for each in room.round.sheets.get(seat.id, ())] if seat else []
        return history.counted_words(table.id, player, self.turn[0], self.letter)
