"""The score table, with why each box got its points."""

from dataclasses import dataclass, replace
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from game.rules.ballot import Ballot
from game.rules.options import Options
from game.rules.scoring import TARIFFS
from game.rules.seat import Seat
from game.rules.sheet import Answer, Mark, Verdict
from game.screens import wording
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
}
JUDGED = (Verdict.JUDGED_VALID, Verdict.JUDGED_INVALID, Verdict.JUDGED_UNSURE)


@dataclass(frozen=True, slots=True)
class Box:
    seat: Seat
    slug: str
    answer: Answer
    mark: Mark
    is_shared: bool
    why: str
    """Empty for an answer that nobody questioned."""
    judge: str = ""
    reason: str = ""
    """The judge's."""

    @property
    def counts_as(self) -> str:
        """The word that it misspells, unless the judge's reason has named it."""
        meant = self.answer.meant
        return (
            meant if self.answer.meant_key and self.mark.points and meant not in self.reason else ""
        )


def score_table(options: Options, round: RoundView) -> dict[str, Any]:
    options = options.with_drawn(round.categories)
    names = wording.categories(options)
    return {
        "round": round,
        "options": options,
        "rows": [
            (names[column], [_box(options, round, sheet, column) for sheet in round.sheets])
            for column in range(len(names))
        ],
        "totals": [(sheet, _lost_challenges(round, sheet.seat)) for sheet in round.sheets],
    }


def _box(options: Options, round: RoundView, sheet: ScoredSheet, column: int) -> Box:
    seat, mark = sheet.seat, sheet.score.marks[column]
    why = str(WHY.get(mark.verdict, ""))
    if ballot := next((b for b in round.ballots if b.is_on(seat.id, column)), None):
        why = _tally(ballot)
    elif mark.verdict is Verdict.UNJUDGED and round.is_judged:
        why = _("judge failed")
    ruling = next((c.ruling for c in round.claims if c.is_on(seat.id, column)), None)
    is_shared = mark.points == TARIFFS[options.points].shared
    box = Box(seat, options.lists[column], sheet.answers[column], mark, is_shared, why)
    if not (ruling and ruling.ground and mark.verdict in JUDGED):
        return box
    return replace(box, judge=judge_of(ruling.ground), reason=reason(ruling.ground, ruling.detail))


def _tally(ballot: Ballot) -> str:
    if not ballot.votes:
        return "" if ballot.passes else _("too short")
    if ballot.passes:
        return _("voted in %(ups)d to %(downs)d") % {"ups": ballot.ups, "downs": ballot.downs}
    return _("voted out %(downs)d to %(ups)d") % {"ups": ballot.ups, "downs": ballot.downs}


def _lost_challenges(round: RoundView, seat: Seat) -> list[str]:
    return [c.answer.text for c in round.claims if c.is_upheld and seat.id in c.challengers]
