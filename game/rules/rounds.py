"""How a round begins and is scored, and how the last one ends the match."""

from dataclasses import replace

from game.rules import scoring, seating, timing
from game.rules.letters import letters_in_play
from game.rules.match import Match, Phase
from game.rules.room import MIN_SEATS, Room
from game.rules.round import Round
from game.rules.world import World


def spin_reel(room: Room, world: World) -> Room:
    """Begin the next round, or the first if there is no match yet."""
    room = seating.seat_watchers(room)
    drawn = room.match.drawn if room.match else ()
    room = _with_fresh_letters(room, world, drawn)
    letter = world.rng.choice([letter for letter in room.letters if letter not in drawn])
    match = Match(
        phase=Phase.REEL,
        began_at=world.now,
        deadline=world.after(timing.REEL),
        round=Round(len(drawn) + 1, letter),
        drawn=(*drawn, letter),
        last_starter=room.match.last_starter if room.match else room.seats_dealt,
    )
    if room.match:
        last = room.match
        match = replace(match, totals=last.totals, leavers=last.leavers, idle=last.idle)
    return replace(room, match=match)


def _with_fresh_letters(room: Room, world: World, drawn: tuple[str, ...]) -> Room:
    """Follow the curators' edits, unless that would leave the match short of letters."""
    letters = letters_in_play(room.options, world.referee) if drawn else room.letters
    is_enough = len({*letters, *drawn}) >= room.options.rounds
    return replace(room, letters=letters) if is_enough else room


def show_scores(room: Room, world: World) -> Room:
    match = room.current
    scores = scoring.score_round(match.round, room.options.points)
    gained = {seat: match.totals.get(seat, 0) + score.total for seat, score in scores.items()}
    round = replace(match.round, scores=scores)
    room = replace(room, match=replace(match, round=round, totals={**match.totals, **gained}))
    return room.entering(Phase.SCORES, world.now, world.after(timing.SCORES))


def move_on(room: Room, world: World) -> Room:
    is_last = room.round.number >= room.options.rounds or len(room.seats) < MIN_SEATS
    return finish(room, world) if is_last else spin_reel(room, world)


def finish(room: Room, world: World) -> Room:
    match = room.current
    standings = scoring.rank(room.seats, match.leavers, match.totals)
    room = replace(room, match=replace(match, standings=standings))
    return room.entering(Phase.FINISHED, world.now, world.now)
