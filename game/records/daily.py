"""A daily or practice sheet once it is scored: each word beside what else was written."""

from bisect import bisect_right
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from django.db.models import Q, Sum
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from game.models import Day, PlayedAnswer, SoloSheet
from game.rules.sheet import Verdict
from game.screens.boxes import WHY
from wordlists.answers.offence import is_offensive
from wordlists.categories.names import Title
from wordlists.judges.wording import reason
from wordlists.languages.alphabets import ALPHABETS
from wordlists.lists import stock

# Fewer sheets than this say nothing of a word, or of a place.
ENOUGH = 10
SHOWN = 2
# Read beyond those shown, since some are unlisted, rude or the player's own.
READ = 8


class Tier(NamedTuple):
    least_points: int
    square: str
    name: StrOrPromise


TIERS = (
    Tier(0, "⬜", ""),
    Tier(1, "🟨", pgettext_lazy("an answer", "obvious")),
    Tier(30, "🟩", pgettext_lazy("an answer", "common")),
    Tier(60, "🟦", pgettext_lazy("an answer", "uncommon")),
    Tier(90, "🟪", pgettext_lazy("an answer", "rare")),
)


class Word(NamedTuple):
    text: str
    percent: int | None
    """Of the day's voices, if there are enough."""


class Place(NamedTuple):
    place: int
    players: int


@dataclass(frozen=True, slots=True)
class Row:
    box: PlayedAnswer
    percent: int | None
    commonest: list[Word]
    rare: list[Word]
    is_suggested: bool

    @property
    def category(self) -> Title:
        return Title(self.box.category)

    @property
    def tier(self) -> Tier:
        return TIERS[bisect_right(TIERS, self.box.points, key=lambda tier: tier.least_points) - 1]

    @property
    def is_refused_by_judge(self) -> bool:
        return self.box.verdict == Verdict.JUDGED_INVALID

    @property
    def why_refused(self) -> StrOrPromise:
        if self.is_refused_by_judge:
            return reason(self.box.ground, self.box.detail)
        return "" if self.box.points else WHY.get(Verdict(self.box.verdict), "")


def rows(sheet: SoloSheet, language: str) -> list[Row]:
    """Empty if it was never scored."""
    played = PlayedAnswer.objects.filter(round__match=sheet.match_id).select_related("round")
    if not (boxes := list(played.order_by("column"))):
        return []
    everyday = stock.everyday_by_key(language, [b.category for b in boxes], boxes[0].round.letter)
    day = sheet.day if sheet.day and sheet.day.voices >= ENOUGH else None
    return [
        _row(box, language, everyday[box.category], day, box.column in sheet.suggested)
        for box in boxes
    ]


def place(sheet: SoloSheet) -> Place | None:
    if not (sheet.is_on_the_day and sheet.day and sheet.score is not None):
        return None
    ahead = Sum("times", filter=Q(score__gt=sheet.score), default=0)
    sums = sheet.day.scores.aggregate(ahead=ahead, players=Sum("times", default=0))
    return Place(1 + sums["ahead"], sums["players"]) if sums["players"] >= ENOUGH else None


def _row(
    box: PlayedAnswer, language: str, everyday: dict[str, str], day: Day | None, is_suggested: bool
) -> Row:
    """Other words are always written as a list has them, and never as a stranger typed them."""
    own = box.counts_as or box.key
    times = _times(day, box.column, own) if day else {}
    texts = everyday | stock.listed_texts(language, box.category, times.keys() - everyday.keys())
    by_times = sorted(times, key=lambda key: -times[key])

    def percent(key: str) -> int | None:
        return round(100 * times.get(key, 0) / day.voices) if day else None

    def first_of(keys: list[str]) -> list[str]:
        fit = (
            k for k in dict.fromkeys(keys) if k in texts and not is_offensive(texts[k], language)
        )
        return list(islice(fit, SHOWN))

    commonest = first_of(by_times or list(everyday))
    seldom = [key for key in reversed(by_times) if times[key] * ENOUGH <= day.voices] if day else []
    unwritten = [key for key in reversed(everyday) if key not in times]
    rare = first_of([key for key in seldom + unwritten if key not in (own, *commonest)])
    capitalised = ALPHABETS[language].capitalised
    return Row(
        box,
        percent(own) if box.points else None,
        [Word(capitalised(texts[key]), percent(key) if times else None) for key in commonest],
        [Word(capitalised(texts[key]), None) for key in rare],
        is_suggested,
    )


def _times(day: Day, column: int, own: str) -> dict[str, int]:
    """Of the commonest words, the rarest, and the player's own."""
    words = day.words.filter(column=column).values_list("key", "times")
    ends = [*words.order_by("-times")[:READ], *words.order_by("times")[:READ]]
    return dict(ends if own in dict(ends) else [*ends, *words.filter(key=own)])
