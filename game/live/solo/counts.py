"""Running totals of each day's words and scores, so that nothing has to read all its sheets."""

from collections.abc import Sequence
from dataclasses import replace

from django.db.models import F

from game.live.database import execute, fetch
from game.models import Day, PlayedMatch, SoloSheet
from game.rules.rarity import Usage
from game.rules.room import Room
from game.rules.sheet import Answer
from game.rules.solo import PLAYER

TIMES = """
    SELECT voices,
        (SELECT times FROM game_wordcount WHERE day_id = d.id AND "column" = %s AND "key" = %s),
        (SELECT max(times) FROM game_wordcount WHERE day_id = d.id AND "column" = %s)
    FROM game_day d WHERE id = %s
"""
COUNT_WORD = """
    INSERT INTO game_wordcount AS w (day_id, "column", "key", times) VALUES (%s, %s, %s, 1)
    ON CONFLICT (day_id, "column", "key") DO UPDATE SET times = w.times + 1
"""
COUNT_SCORE = """
    INSERT INTO game_scorecount AS s (day_id, score, times) VALUES (%s, %s, 1)
    ON CONFLICT (day_id, score) DO UPDATE SET times = s.times + 1
"""


def with_voices(day: int, sheet: Sequence[Answer], usages: Sequence[Usage]) -> list[Usage]:
    def counted(column: int) -> Usage:
        [(voices, times, most)] = fetch(TIMES, column, sheet[column].counts_as, column, day)
        return replace(usages[column], times=times or 0, most_times=most or 0, voices=voices)

    return [counted(column) for column in range(len(sheet))]


def record(played: PlayedMatch, room: Room) -> None:
    """For when a sheet's match ends. One that ended unscored has used its try, and no more."""
    sheet, score = SoloSheet.objects.get(match=played), room.round.scores.get(PLAYER)
    if score is None:
        return
    sheet.score = score.total
    sheet.save(update_fields=["score"])
    if sheet.is_on_the_day:
        execute(COUNT_SCORE, sheet.day_id, score.total)
    accepted = [column for column, mark in enumerate(score.marks) if mark.verdict.is_accepted]
    if sheet.day_id and sheet.has_voice and accepted:
        Day.objects.filter(pk=sheet.day_id).update(voices=F("voices") + 1)
        for column in accepted:
            execute(COUNT_WORD, sheet.day_id, column, room.round.sheets[PLAYER][column].counts_as)
