"""What the host may change at the score table, under Party and Custom rules."""

from dataclasses import replace

from game.rules import rounds
from game.rules.amendment import Action, Amendment
from game.rules.match import Phase
from game.rules.options import Category
from game.rules.refusal import Reason, Refusal, require
from game.rules.room import Room
from game.rules.seat import PlayerId, SeatId
from game.rules.sheet import Answer, Verdict
from game.rules.world import World

MOST_AMENDMENTS = 100
"""In a round. Each has the round scored, stored and sent again."""


def amend(
    room: Room,
    world: World,
    host: PlayerId,
    action: Action,
    column: int,
    author: SeatId,
    other_author: SeatId | None = None,
) -> Room:
    """Change how the word in an author's box counts, for everyone who spelled it that way."""
    by, round = require_last_word(room, host), room.round
    word = _answer(room, author, column)
    other = _answer(room, other_author, column) if action is Action.MERGE else word
    require(_would_change(room, action, column, author, other), Reason.NO_CHANGE)
    require(sum(bool(a.by) for a in round.amendments) < MOST_AMENDMENTS, Reason.TOO_MANY_CHANGES)
    merged_with = other.spelling if action is Action.MERGE else ""
    amendments = (*round.amendments, Amendment(action, column, word.spelling, merged_with, by))
    return rounds.score(room.with_round(replace(round, amendments=amendments)), world)


def next_categories(room: Room) -> tuple[Category, ...]:
    upcoming = room.current.upcoming
    return upcoming.categories if upcoming else room.options.categories


def replace_category(room: Room, host: PlayerId, column: int, category: Category) -> Room:
    """A fresh category is replaced for the next round, and a fixed one for good."""
    require_last_word(room, host)
    require(not room.is_last_round, Reason.OUT_OF_PHASE)
    old, match = next_categories(room), room.current
    require(0 <= column < len(old), Reason.NO_SUCH_OPTION)
    require(category not in old, Reason.CATEGORY_TWICE)
    new = (*old[:column], category, *old[column + 1 :])
    replacements = tuple(each for each in new if each in (*match.round.replacements, category))
    round = replace(match.round, categories=room.in_play.categories, replacements=replacements)
    if match.upcoming:
        upcoming = replace(match.upcoming, categories=new)
        return replace(room, match=replace(match, round=round, upcoming=upcoming))
    return replace(room.with_round(round), options=replace(room.options, categories=new))


def require_last_word(room: Room, host: PlayerId) -> SeatId:
    room.require_host(host, Phase.SCORES)
    require(room.options.host_has_last_word, Reason.NO_LAST_WORD)
    seat = room.require_seat(host, Phase.SCORES).id
    require(seat not in room.round.missing, Reason.OUT_OF_PHASE)
    return seat


def _answer(room: Room, author: SeatId | None, column: int) -> Answer:
    sheet = room.round.amended_sheets.get(author or 0, ())
    if not (0 <= column < len(sheet) and sheet[column].text):
        raise Refusal(Reason.NOT_UNDER_REVIEW)
    return sheet[column]


def _would_change(room: Room, action: Action, column: int, author: SeatId, other: Answer) -> bool:
    sheets, verdict = room.round.amended_sheets, room.round.scores[author].marks[column].verdict
    word = sheets[author][column]
    if action is Action.MERGE:
        return word.counts_as != other.counts_as
    if action is Action.SPLIT:
        rivals = (sheet[column] for sheet in sheets.values() if sheet[column].text)
        return any(r.counts_as == word.counts_as and r.spelling != word.spelling for r in rivals)
    return verdict is not Verdict.REPEATED and verdict.is_accepted == (action is Action.REJECT)
