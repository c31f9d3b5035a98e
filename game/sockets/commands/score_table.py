"""What can be done about the words of a score table."""

from django.utils.translation import gettext_lazy as _

from game.live import categories
from game.live.refereeing import feedback
from game.live.store import Table
from game.rules import last_word
from game.rules.amendment import Action
from game.rules.match import Phase
from game.rules.seat import PlayerId
from game.sockets.commands.base import AnyTimeMove, Move
from game.text import clean_category, require_answers


class Amend(Move, tag="amend"):
    action: Action
    column: int
    seat: int
    other_seat: int | None = None
    """For a merge: an author of the word that it is to count as."""

    def play(self, table: Table, player: PlayerId) -> None:
        boxes = self.column, self.seat, self.other_seat
        table.play(last_word.amend(table.room, table.world, player, self.action, *boxes))


class ReplaceCategory(Move, tag="replace_category"):
    column: int
    name: str

    def play(self, table: Table, player: PlayerId) -> None:
        room = table.room
        last_word.require_last_word(room, player)
        held = last_word.next_categories(room)
        [category] = categories.called([clean_category(self.name)], room.options.language, held)
        table.play(last_word.replace_category(room, player, self.column, category))


class Report(AnyTimeMove, tag="report"):
    """A word of a score table is wrongly listed."""

    category: str
    text: str
    receipt = _("Thank you. A curator will look at it.")

    def play(self, table: Table, player: PlayerId) -> None:
        require_answers([self.category, self.text])
        table.room.require_seat(player, *Phase)
        feedback.report(table.id, self.category, self.text)
