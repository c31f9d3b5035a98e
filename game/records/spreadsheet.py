"""A finished match as a workbook."""

import io
from collections.abc import Iterator, Sequence

import openpyxl
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet

from game.records.replay import Replay
from game.rules.match import Result
from game.rules.options import Options
from game.rules.seat import Seat
from game.screens import podium, wording
from game.screens.boxes import Boxes
from wordlists.exchange.escaping import to_xml

Row = Sequence[str | int | None]


def of_match(options: Options, replay: Replay) -> bytes:
    tables = {_("Players"): _players(replay), _("Answers"): _answers(options, replay)}
    if replay.team_totals:
        tables[_("Teams")] = _teams(replay)
    book = openpyxl.Workbook()
    book.remove(book.worksheets[0])
    for title, rows in tables.items():
        _fill(book.create_sheet(title), list(rows))
    book.save(data := io.BytesIO())
    return data.getvalue()


def _fill(sheet: Worksheet, rows: Sequence[Row]) -> None:
    for row in rows:
        sheet.append([to_xml(value) or None if isinstance(value, str) else value for value in row])
    for number, cells in enumerate(sheet.iter_cols(), 1):
        for cell in (cell for cell in cells if isinstance(cell.value, str)):
            # openpyxl takes "=1+1" for a formula, and so would Excel once the cell was edited.
            cell.data_type, cell.quotePrefix = "s", True
        width = max(len(str(cell.value or "")) for cell in cells)
        sheet.column_dimensions[get_column_letter(number)].width = width + 2
    sheet.freeze_panes = "A2"


def _players(replay: Replay) -> Iterator[Row]:
    yield [_("Place in the standings"), *_who(replay), *_rounds(replay), _("Total")]
    points = [{s.seat.id: s.score.total for s in round.sheets} for round in replay.rounds]
    for place, each in podium.places(replay.standings):
        rounds = (its.get(each.seat.id) for its in points)
        has_left = each.result is Result.LEFT
        yield [None if has_left else place, *_name(each.seat), *rounds, each.total]


def _teams(replay: Replay) -> Iterator[Row]:
    yield [_("Team"), *_rounds(replay), _("Total")]
    for team, total in sorted(replay.team_totals.items(), key=lambda each: -each[1]):
        yield [str(wording.TEAMS[team]), *(r.team_points.get(team) for r in replay.rounds), total]


def _answers(options: Options, replay: Replay) -> Iterator[Row]:
    about = [_("Answer"), _("Points"), _("Note"), _("Hearts")]
    yield [_("Round"), _("Letter"), _("Category"), *_who(replay), *about]
    for round in replay.rounds:
        boxes, titles = (
            Boxes(options, round),
            wording.categories(options.with_drawn(round.categories)),
        )
        for column, title in enumerate(titles):
            for box in boxes.in_column(column, round.sheets):
                shared = pgettext("another player gave the same answer", "shared") * box.is_shared
                note = ", ".join(filter(None, [shared, box.why]))
                result: Row = [box.answer.text, box.mark.points, note, box.mark.hearts]
                yield [round.number, round.letter, title.name, *_name(box.seat), *result]


def _who(replay: Replay) -> list[str]:
    return [_("Player"), _("Team")] if replay.team_totals else [_("Player")]


def _name(seat: Seat) -> list[str]:
    name = seat.name or _("Deleted player")
    return [name, str(wording.TEAMS[seat.team])] if seat.team else [name]


def _rounds(replay: Replay) -> list[str]:
    word = _("Round")
    return [f"{word} {round.number} ({round.letter})" for round in replay.rounds]
