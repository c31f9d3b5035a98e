"""How a round begins and is scored, and how the last one ends the match."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from game.rules import awards, fresh, hints, judging, scoring, seating, teams, timing
from game.rules.letters import letters_in_play
from game.rules.match import Match, Phase, Result, Upcoming
from game.rules.options import Review
from game.rules.refusal import Reason, require
from game.rules.room import Room
from game.rules.round import Round
from game.rules.seat import PlayerId
from game.rules.world import World


def spin_reel(room: Room, world: World) -> Room:
    """Begin the next round, or the first if there is no match yet."""
    room = seating.seat_watchers(room)
    return draw(
        _with_current_letters(room, world), world, room.round.number + 1 if room.match else 1
    )


def draw(room: Room, world: World, number: int, skipped: str = "") -> Room:
    drawn = room.match.drawn if room.match else ()
    known = room.script.rounds[number - 1] if room.script else room.match and room.match.upcoming
    upcoming = known or _draw_upcoming(room, world)
    # A curator's edit may have taken the letter out of play since it was drawn.
    letter = upcoming.letter if upcoming.letter in room.letters else _draw_letter(room, world)
    round = Round(number, letter, skipped=skipped, categories=upcoming.categories)
    match = room.match or Match(Phase.REEL, 0, 0, round, drawn, last_starter=room.seats_dealt)
    room = replace(room, match=replace(match, round=round, drawn=(*drawn, letter), upcoming=None))
    return room.entering(Phase.REEL, world.now, world.after(timing.REEL))


def _draw_upcoming(room: Room, world: World) -> Upcoming:
    letter = _draw_letter(room, world)
    return Upcoming(letter, fresh.categories_for(room, world, letter))


def _draw_letter(room: Room, world: World) -> str:
    drawn = room.match.drawn if room.match else ()
    return world.rng.choice([letter for letter in room.letters if letter not in drawn])


def letters_to_spare(room: Room) -> int:
    """How many undrawn letters there are beyond those that the remaining rounds need."""
    undrawn = set(room.letters) - set(room.current.drawn)
    return len(undrawn) - (room.options.rounds - room.round.number)


def _with_current_letters(room: Room, world: World) -> Room:
    """Follow the curators' edits, unless that would leave the match short of letters."""
    if room.match is None or room.script:
        return room
    current = replace(room, letters=letters_in_play(room.options, world.referee))
    return current if letters_to_spare(current) >= 0 else room


def show_scores(room: Room, world: World) -> Room:
    room = room.with_round(replace(room.round, hints=hints.for_round(room, world)))
    may_be_replaced = room.options.fresh and room.options.host_has_last_word
    if may_be_replaced and not (room.is_last_round or room.current.upcoming):
        upcoming = _draw_upcoming(_close_round(room), world)
        room = replace(room, match=replace(room.current, upcoming=upcoming))
    return score(room, world)


def score(room: Room, world: World) -> Room:
    """Score the round, for the first time or again, and give the table its full time."""
    room = with_scores(room)
    deadline = world.now + timing.HOLD if room.current.is_held else world.after(_time_to_read(room))
    return room.entering(Phase.SCORES, world.now, deadline)


def _time_to_read(room: Room) -> float:
    if room.options.review is Review.REVEAL:
        return timing.SCORES_AFTER_REVEAL
    if room.is_crowd:
        return timing.CROWD_SCORES_A_CATEGORY * room.in_play.boxes
    boxes = len(room.round.sheets) * room.in_play.boxes
    return timing.SCORES * room.options.stretch(boxes, timing.BOXES_IN_SCORES)


def cut_scores_short(room: Room, world: World, player: PlayerId) -> Room:
    seat = room.require_seat(player, Phase.SCORES)
    require(all(each.bot or each == seat for each in room.seats), Reason.NOT_ALONE)
    return room.with_deadline(world.now)


def move_on(room: Room, world: World) -> Room:
    if room.is_last_round or not seating.can_go_on(room):
        return finish(room, world)
    return spin_reel(_close_round(room), world)


def finish(room: Room, world: World) -> Room:
    if room.phase is Phase.JUDGING and room.round.scores:
        room = with_scores(room)  # A late sheet has changed the round since it was scored.
    match = _close_round(room).current
    standings = scoring.rank(room.players, [s for s in match.leavers if s.plays], match.totals)
    if room.teams:
        standings = teams.with_results(standings, match.team_totals)
    winners = [each.seat.holder for each in standings if each.result is Result.WON]
    wins = {**room.wins, **{holder: room.wins.get(holder, 0) + 1 for holder in winners}}
    room = replace(room, match=replace(match, standings=standings), wins=wins)
    return room.entering(Phase.FINISHED, world.now, world.now)


def with_scores(room: Room) -> Room:
    """If the round was scored before, the new points replace the old in the totals."""
    match = judging.close(room).current
    old, scores = match.round, scoring.score_round(match.round, room.options)
    team_points = teams.points(room, scores)
    round = replace(old, scores=scores, team_points=team_points, times_scored=old.times_scored + 1)
    totals = _exchanged(match.totals, old.points, round.points)
    team_totals = _exchanged(match.team_totals, old.team_points, team_points)
    return replace(room, match=replace(match, round=round, totals=totals, team_totals=team_totals))


def _exchanged(
    totals: Mapping[int, int], old: Mapping[int, int], new: Mapping[int, int]
) -> dict[int, int]:
    counted = Counter(totals)
    counted.subtract(old)
    counted.update(new)
    return dict(counted)


def _close_round(room: Room) -> Room:
    writers = (*room.current.writers, room.round.writers)
    match = replace(room.current, awards=awards.after_round(room), writers=writers, is_held=False)
    return replace(room, match=replace(match, asked=(*match.asked, *room.round.categories)))
