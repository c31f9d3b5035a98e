"""A daily or practice sheet once it is scored: each word beside what else was written."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from math import log
from typing import NamedTuple, cast

from django.core.cache import cache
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
SELDOM = 0.1
# So a curator's edit can take this many seconds to show.
KEPT_FOR = 60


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


class Others(NamedTuple):
    """What else could have gone in a box. It is the same for everyone who played that sheet."""

    commonest: list[Word]
    rare: dict[str, str]
    """By key."""
    percents: dict[str, int]


class Place(NamedTuple):
    place: int
    players: int


@dataclass(frozen=True, slots=True)
class Row:
    box: PlayedAnswer
    percent: int | None
    commonest: list[Word]
    rare: list[str]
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
    day = sheet.day if sheet.day and sheet.day.voices >= ENOUGH else None
    others = _others(day, language, boxes[0].round.letter, [box.category for box in boxes])
    return [_row(box, others[box.column], box.column in sheet.suggested) for box in boxes]


def place(sheet: SoloSheet) -> Place | None:
    if not (sheet.is_on_the_day and sheet.day and sheet.score is not None):
        return None
    ahead = Sum("times", filter=Q(score__gt=sheet.score), default=0)
    sums = sheet.day.scores.aggregate(ahead=ahead, players=Sum("times", default=0))
    return Place(1 + sums["ahead"], sums["players"]) if sums["players"] >= ENOUGH else None


def _row(box: PlayedAnswer, others: Others, is_suggested: bool) -> Row:
    own = box.counts_as or box.key
    percent = others.percents.get(own, 0) if others.percents and box.points else None
    rare = [text for key, text in others.rare.items() if key != own][:SHOWN]
    return Row(box, percent, others.commonest, rare, is_suggested)


def _others(day: Day | None, language: str, letter: str, slugs: list[str]) -> list[Others]:
    """They are kept until the day has 2% more voices, since a busy day's hardly change."""

    def read() -> list[Others]:
        everyday = stock.everyday_by_key(language, slugs, letter)
        return [
            _of_a_box(language, slug, everyday[slug], _shares(day, column) if day else {})
            for column, slug in enumerate(slugs)
        ]

    if day is None:
        return read()
    key = f"others:{day.pk}:{int(log(day.voices, 1.02))}"
    return cast(list[Others], cache.get_or_set(key, read, KEPT_FOR))


def _shares(day: Day, column: int) -> dict[str, float]:
    """Of the words whose percentage is not 0, and of a few of the rarest. The commonest first."""
    words = day.words.filter(column=column).values_list("key", "times")
    usual = words.filter(times__gte=day.voices // 200).order_by("-times")
    return {key: times / day.voices for key, times in (*usual, *words.order_by("times")[:READ])}


def _of_a_box(
    language: str, slug: str, everyday: dict[str, str], shares: dict[str, float]
) -> Others:
    """Words are always written as a list has them, and never as a stranger typed them."""
    top = list(shares or everyday)[:READ]
    seldom = [key for key in reversed(shares) if shares[key] <= SELDOM][:READ]
    texts = everyday | stock.listed_texts(language, slug, {*top, *seldom} - everyday.keys())

    def first_of(keys: Iterable[str], count: int) -> dict[str, str]:
        fit = (key for key in keys if key in texts and not is_offensive(texts[key], language))
        return {key: ALPHABETS[language].capitalised(texts[key]) for key in islice(fit, count)}

    percents = {key: round(100 * share) for key, share in shares.items()}
    commonest = first_of(top, SHOWN)
    rarer = (*seldom, *(key for key in reversed(everyday) if key not in shares))
    # One to spare, since it may be the player's own.
    rare = first_of((key for key in rarer if key not in commonest), SHOWN + 1)
    return Others([Word(text, percents.get(k)) for k, text in commonest.items()], rare, percents)
