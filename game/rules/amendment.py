"""A change to how a word counts, by the host or by the table."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from game.rules.seat import SeatId
from game.rules.sheet import Answer, Sheet, Verdict


class Action(StrEnum):
    ACCEPT = auto()
    REJECT = auto()
    MERGE = auto()
    SPLIT = auto()


VERDICTS = {Action.ACCEPT: Verdict.HOST_ACCEPTED, Action.REJECT: Verdict.HOST_REJECTED}


@dataclass(frozen=True, slots=True)
class Amendment:
    """It names words by `Answer.spelling`, so it holds for all who wrote them, late or not."""

    action: Action
    column: int
    word: str
    other: str = ""
    """The word that it is merged with."""
    by: SeatId | None = None
    """The host's seat. None for a merge that the table voted for."""


def verdicts(amendments: Iterable[Amendment]) -> dict[tuple[int, str], Verdict]:
    """By column and spelling. The latest stands."""
    return {(a.column, a.word): VERDICTS[a.action] for a in amendments if a.action in VERDICTS}


def regrouped(
    sheets: Mapping[SeatId, Sheet], amendments: Iterable[Amendment]
) -> Mapping[SeatId, Sheet]:
    """The sheets with what each answer counts as, once words have been merged and split."""
    for each in (each for each in amendments if each.action not in VERDICTS):
        written = {sheet[each.column].spelling: sheet[each.column] for sheet in sheets.values()}
        word, other = written.get(each.word), written.get(each.other or each.word)
        if word and other:  # A late sheet may have replaced either.
            sheets = {seat: _regroup(sheet, each, word, other) for seat, sheet in sheets.items()}
    return sheets


def _regroup(sheet: Sheet, amendment: Amendment, word: Answer, other: Answer) -> Sheet:
    answer, at = sheet[amendment.column], amendment.column
    if not answer.text or answer.counts_as != word.counts_as:
        return sheet
    if amendment.action is Action.MERGE:
        answer = replace(answer, meant=other.text, meant_key=other.counts_as)
    elif answer.spelling == word.spelling:
        # No key has a space, so this one is shared only with words that are merged with it later.
        answer = replace(answer, meant="", meant_key=f"{word.counts_as} {word.spelling}")
    elif answer.meant.casefold() == word.spelling:
        answer = replace(answer, meant="")
    return (*sheet[:at], answer, *sheet[at + 1 :])
