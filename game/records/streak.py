"""A player's daily sheets over time: the streak, the best score and the calendar."""

from calendar import Calendar
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from django.utils.formats import get_format

from game import dates
from game.models import SoloSheet
from game.rules.seat import PlayerId

A_DAY = timedelta(days=1)


class Try(NamedTuple):
    date: date
    language: str
    score: int | None
    is_on_the_day: bool


class Cell(NamedTuple):
    date: date
    is_open: bool
    played: Try | None


@dataclass(frozen=True, slots=True)
class Month:
    first: date
    weeks: list[list[Cell]]
    earlier: date | None
    later: date | None


@dataclass(frozen=True, slots=True)
class Record:
    tries: list[Try]
    """The latest last."""
    today: date

    @property
    def counted(self) -> list[Try]:
        return [each for each in self.tries if each.is_on_the_day and each.score is not None]

    @property
    def streak(self) -> int:
        """Days in a row, in any language. It stands until a whole day has been missed."""
        days = {each.date for each in self.counted}
        last = max(days, default=date.min)
        length = 0
        while last >= self.today - A_DAY and last - length * A_DAY in days:
            length += 1
        return length

    @property
    def best(self) -> int:
        return max((each.score or 0 for each in self.counted), default=0)

    def on(self, day: date, language: str) -> Try | None:
        return next((t for t in self.tries if (t.date, t.language) == (day, language)), None)

    def month(self, day: date, language: str) -> Month:
        first, oldest = day.replace(day=1), self.today - dates.PAST
        played = {each.date: each for each in self.tries if each.language == language}
        # Django counts from Sunday, and Python from Monday.
        calendar = Calendar((int(get_format("FIRST_DAY_OF_WEEK")) - 1) % 7)
        weeks = [
            [Cell(d, d in played or oldest <= d <= self.today, played.get(d)) for d in week]
            for week in calendar.monthdatescalendar(first.year, first.month)
        ]
        earlier, later = first - A_DAY, (first + 31 * A_DAY).replace(day=1)
        has_earlier = earlier >= min([oldest, *played])
        return Month(
            first, weeks, earlier if has_earlier else None, later if later <= self.today else None
        )


def of(player: PlayerId | None, today: date) -> Record:
    if player is None:
        return Record([], today)
    sheets = SoloSheet.objects.filter(player=player, day__isnull=False).order_by("pk")
    rows = sheets.values_list("day__date", "day__language", "score", "is_on_the_day")
    return Record([Try(*row) for row in rows], today)
