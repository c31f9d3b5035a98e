"""The score table: by player for a table of six, and by word for a crowd."""

from collections.abc import Iterator, Sequence
from typing import Any

from game.rules.options import Options
from game.rules.scoring import upheld
from game.rules.seat import Seat
from game.screens import wording, words
from game.screens.boxes import Boxes
from game.screens.roster import Team
from game.screens.view import RoundView, ScoredSheet

HIGHLIGHTS = 3


def score_table(options: Options, round: RoundView) -> dict[str, Any]:
    options = options.with_drawn(round.categories)
    table = _by_word(options, round) if round.is_crowd else by_player(options, round, round.sheets)
    teams = [Team(number, points) for number, points in round.team_points.items()]
    return table | {
        "changes": list(_changes(options, round)),
        "team_points": sorted(teams, key=lambda team: (-team.total, team.number)),
    }


def by_player(options: Options, round: RoundView, sheets: Sequence[ScoredSheet]) -> dict[str, Any]:
    boxes, titles = Boxes(options, round), wording.categories(options)
    lost = upheld(round.claims, {sheet.seat.id: sheet.score.marks for sheet in round.sheets})
    return {
        "round": round,
        "options": options,
        "rows": [(title, boxes.in_column(n, sheets)) for n, title in enumerate(titles)],
        "totals": [
            (sheet, [claim.answer.text for claim in lost if sheet.seat.id in claim.challengers])
            for sheet in sheets
        ],
    }


def _by_word(options: Options, round: RoundView) -> dict[str, Any]:
    boxes, titles = Boxes(options, round), wording.categories(options)
    columns = [(t, words.by_word(boxes.in_column(n, round.sheets))) for n, t in enumerate(titles)]
    loved = [(title, word) for title, its in columns for word in its if word.box.mark.hearts]
    best = [sheet for sheet in round.sheets if sheet.score.total > 0]
    return {
        "round": round,
        "options": options,
        "columns": [(title, words.side_by_side(its, words.are_the_same)) for title, its in columns],
        "favourites": sorted(loved, key=lambda each: -each[1].box.mark.hearts)[:HIGHLIGHTS],
        "best": sorted(best, key=lambda sheet: -sheet.score.total)[:HIGHLIGHTS],
    }


def _changes(options: Options, round: RoundView) -> Iterator[dict[str, Any]]:
    """What the host changed. The table's merges were seen as they happened."""
    seats = {seat.id: seat for seat in (*round.contestants, *round.non_players)}
    for each in round.amendments:
        answers = (sheet.answers[each.column] for sheet in round.sheets)
        texts = {answer.spelling: answer.text for answer in answers} | {"": ""}
        if each.by and each.word in texts and each.other in texts:
            yield {
                "by": seats.get(each.by, Seat(each.by, "", 0)),
                "action": each.action,
                "category": wording.title(options.categories[each.column]),
                "word": texts[each.word],
                "other": texts[each.other],
            }
