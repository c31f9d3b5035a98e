"""A scored box, with why it got its points."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from game.rules.ballot import Ballot
from game.rules.claim import Claim
from game.rules.options import Options
from game.rules.scoring import TARIFFS
from game.rules.seat import Seat
from game.rules.sheet import Answer, Mark, Verdict, by_box
from game.screens.view import RoundView, ScoredSheet
from wordlists.judges.wording import judge_of, reason

WHY = {
    Verdict.WRONG_LETTER: gettext_lazy("wrong letter"),
    Verdict.GIVEN_UP: gettext_lazy("given up"),
    Verdict.STRUCK: gettext_lazy("struck by the table"),
    Verdict.JUDGED_VALID: gettext_lazy("judged valid"),
    Verdict.JUDGED_INVALID: gettext_lazy("judged invalid"),
    Verdict.JUDGED_UNSURE: gettext_lazy("judge unsure"),
    Verdict.UNJUDGED: gettext_lazy("judge timed out"),
    Verdict.REPEATED: gettext_lazy("used in an earlier box"),
    Verdict.MISSPELT: gettext_lazy("misspelt"),
    Verdict.FOREIGN: gettext_lazy("in another language"),
    Verdict.FILTERED: gettext_lazy("the filter hid it"),
    Verdict.HOST_ACCEPTED: gettext_lazy("accepted by the host"),
    Verdict.HOST_REJECTED: gettext_lazy("rejected by the host"),
}
JUDGED = (Verdict.JUDGED_VALID, Verdict.JUDGED_INVALID, Verdict.JUDGED_UNSURE)
VOTED = (Verdict.VOTED_IN, Verdict.VOTED_OUT)


@dataclass(frozen=True, slots=True)
class Box:
    seat: Seat
    answer: Answer
    mark: Mark
    is_shared: bool
    is_joined: bool
    """It counts as one with a word that is spelled differently."""
    why: str = ""
    """Empty for an answer that nobody questioned."""
    judge: str = ""
    reason: str = ""
    """The judge's."""

    @property
    def fate(self) -> str:
        if self.mark.verdict.is_accepted:
            return "shared" if self.is_shared else "unique"
        return "repeated" if self.mark.verdict is Verdict.REPEATED else "out"

    @property
    def has_notes(self) -> bool:
        return bool(self.why or self.mark.hearts or self.mark.bonus or self.counts_as)

    @property
    def counts_as(self) -> str:
        """The word that it misspells or was merged with, unless the judge's reason has named it."""
        meant, counts = self.answer.meant, self.answer.meant_key and self.mark.verdict.is_accepted
        return meant if counts and meant not in self.reason else ""

    @property
    def correction(self) -> str:
        return self.answer.meant if self.mark.verdict is Verdict.MISSPELT else ""


class Boxes:
    def __init__(self, options: Options, round: RoundView) -> None:
        self._round, self._tariff = round, TARIFFS[options.points]
        self._ballots, self._claims = by_box(round.ballots), by_box(round.claims)

    def in_column(self, column: int, sheets: Sequence[ScoredSheet]) -> list[Box]:
        spellings = defaultdict(set)
        for answer in (sheet.answers[column] for sheet in self._round.sheets):
            spellings[answer.text and answer.counts_as].add(answer.spelling)
        return [
            self._box(sheet, column, len(spellings[sheet.answers[column].counts_as]) > 1)
            for sheet in sheets
        ]

    def _box(self, sheet: ScoredSheet, column: int, is_joined: bool) -> Box:
        mark, place = sheet.score.marks[column], (sheet.seat.id, column)
        box = Box(sheet.seat, sheet.answers[column], mark, self._tariff.is_shared(mark), is_joined)
        if mark.verdict in VOTED:
            return replace(box, why=_tally(self._ballots[place]))
        if mark.verdict is Verdict.UNJUDGED:
            return replace(box, why=self._why_unjudged())
        return _explained(box, self._claims.get(place)) if mark.verdict in WHY else box

    def _why_unjudged(self) -> str:
        if self._round.reveal:
            return ""  # It is a late word, which the judge hears after the reveal.
        return _("judge failed") if self._round.is_judged else str(WHY[Verdict.UNJUDGED])


def _explained(box: Box, claim: Claim | None) -> Box:
    box, ruling = replace(box, why=str(WHY[box.mark.verdict])), claim and claim.ruling
    if not (ruling and ruling.ground and box.mark.verdict in JUDGED):
        return box
    return replace(box, judge=judge_of(ruling.ground), reason=reason(ruling.ground, ruling.detail))


def _tally(ballot: Ballot) -> str:
    if not ballot.votes:
        return "" if ballot.passes else _("too short")
    if ballot.passes:
        return _("voted in %(ups)d to %(downs)d") % {"ups": ballot.ups, "downs": ballot.downs}
    return _("voted out %(downs)d to %(ups)d") % {"ups": ballot.ups, "downs": ballot.downs}
