"""The commands that carry a player's sheet."""

from collections.abc import Sequence

from game.live import broadcast, drafts, events
from game.live.table import Table
from game.rules import writing
from game.rules.room import Room
from game.rules.seat import PlayerId
from game.sockets.commands.base import Message, Move, Number, RoundNumber
from game.text import clean_answer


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
    def play(self, table: Table, player: PlayerId) -> None:
        self._stop(table, player, self.words)
        draft = drafts.save(table.id, player, self.turn, self.seq, self.words)
        # A stale tab's words were not saved, and it is the stored sheet that gets scored.
        stopped = self._stop(table, player, draft.words)
        drafts.lock(table.id, player)
        table.play(stopped)
        broadcast.tell(table.id, events.DotsChanged(draft.dots))

    def _stop(self, table: Table, player: PlayerId, words: Sequence[str]) -> Room:
        return writing.stop(table.room, table.world, player, list(map(clean_answer, words)))


class HandIn(FinalSheet, tag="hand_in"):
    def play(self, table: Table, player: PlayerId) -> None:
        handed_in = writing.hand_in(table.room, table.world, player)
        draft = drafts.save(table.id, player, self.turn, self.seq, self.words)
        # An idle second device must not end the wait for the one that was being typed on.
        if draft.words == self.words:
            table.play(handed_in)
