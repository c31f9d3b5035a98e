"""How a round begins and is scored, and how the last one ends the match."""

from collections import Counter
from dataclasses import replace

from game.rules import awards, fresh, hints, judging, scoring, seating, timing
from game.rules.letters import letters_in_play
from game.rules.match import Match, Phase, Result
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
    letter = world.rng.choice([letter for letter in room.letters if letter not in drawn])
    round = Round(
        number, letter, skipped=skipped, categories=fresh.categories_for(room, world, letter)
    )
    match = room.match or Match(Phase.REEL, 0, 0, round, drawn, last_starter=room.seats_dealt)
    room = replace(room, match=replace(match, round=round, drawn=(*drawn, letter)))
    return room.entering(Phase.REEL, world.now, world.after(timing.REEL))


def letters_to_spare(room: Room) -> int:
    """How many undrawn letters there are beyond those that the remaining rounds need."""
    undrawn = set(room.letters) - set(room.current.drawn)
    return len(undrawn) - (room.options.rounds - room.round.number)


def _with_current_letters(room: Room, world: World) -> Room:
    """Follow the curators' edits, unless that would leave the match short of letters."""
    if room.match is None:
        return room
    current = replace(room, letters=letters_in_play(room.options, world.referee))
    return current if letters_to_spare(current) >= 0 else room


def show_scores(room: Room, world: World) -> Room:
    room = _score(room)
    room = room.with_round(replace(room.round, hints=hints.for_round(room, world)))
    boxes = len(room.round.sheets) * room.in_play.boxes
    seconds = timing.SCORES * room.options.stretch(boxes, timing.BOXES_IN_SCORES)
    deadline = world.now + timing.HOLD if room.current.is_held else world.after(seconds)
    return room.entering(Phase.SCORES, world.now, deadline)


def cut_scores_short(room: Room, world: World, player: PlayerId) -> Room:
    seat = room.require_seat(player, Phase.SCORES)
    require(room.people == (seat,), Reason.NOT_ALONE)
    return room.with_deadline(world.now)


def move_on(room: Room, world: World) -> Room:
    if room.is_last_round or not seating.can_go_on(room):
        return finish(room, world)
    return spin_reel(_close_round(room), world)


def finish(room: Room, world: World) -> Room:
    if room.phase is Phase.JUDGING and room.round.scores:
        room = _score(room)  # A late sheet has changed the round since it was scored.
    match = _close_round(room).current
    standings = scoring.rank(room.seats, match.leavers, match.totals)
    winners = [each.seat.holder for each in standings if each.result is Result.WON]
    wins = {**room.wins, **{holder: room.wins.get(holder, 0) + 1 for holder in winners}}
    room = replace(room, match=replace(match, standings=standings), wins=wins)
    return room.entering(Phase.FINISHED, world.now, world.now)


def _score(room: Room) -> Room:
    """If the round was scored before, the new points replace the old in the totals."""
    match = judging.close(room).current
    scores = scoring.score_round(match.round, room.options.points)
    totals = Counter(match.totals)
    totals.subtract({seat: score.total for seat, score in match.round.scores.items()})
    totals.update({seat: score.total for seat, score in scores.items()})
    round = replace(match.round, scores=scores, times_scored=match.round.times_scored + 1)
    return replace(room, match=replace(match, round=round, totals=dict(totals)))


def _close_round(room: Room) -> Room:
    writers = (*room.current.writers, room.round.writers)
    match = replace(room.current, awards=awards.after_round(room), writers=writers, is_held=False)
    return replace(room, match=replace(match, asked=(*match.asked, *room.round.categories)))
