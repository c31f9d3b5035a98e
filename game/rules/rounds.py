"""How a round begins and is scored, and how the last one ends the match."""

from dataclasses import replace

from game.rules import awards, hints, scoring, seating, timing
from game.rules.letters import letters_in_play
from game.rules.match import Match, Phase, Result
from game.rules.room import MIN_SEATS, Room
from game.rules.round import Round
from game.rules.world import World


def spin_reel(room: Room, world: World) -> Room:
    """Begin the next round, or the first if there is no match yet."""
    room = seating.seat_watchers(room)
    return draw(_with_fresh_letters(room, world), world, room.round.number + 1 if room.match else 1)


def draw(room: Room, world: World, number: int, skipped: str = "") -> Room:
    drawn = room.match.drawn if room.match else ()
    letter = world.rng.choice([letter for letter in room.letters if letter not in drawn])
    match = Match(
        phase=Phase.REEL,
        began_at=world.now,
        deadline=world.after(timing.REEL),
        round=Round(number, letter, skipped=skipped),
        drawn=(*drawn, letter),
        last_starter=room.match.last_starter if room.match else room.seats_dealt,
    )
    if room.match:
        last = room.match
        match = replace(
            match, totals=last.totals, leavers=last.leavers, idle=last.idle, awards=last.awards
        )
    return replace(room, match=match)


def letters_to_spare(room: Room) -> int:
    """Beyond those that the remaining rounds need."""
    undrawn = set(room.letters) - set(room.current.drawn)
    return len(undrawn) - (room.options.rounds - room.round.number)


def _with_fresh_letters(room: Room, world: World) -> Room:
    """Follow the curators' edits, unless that would leave the match short of letters."""
    if room.match is None:
        return room
    fresh = replace(room, letters=letters_in_play(room.options, world.referee))
    return fresh if letters_to_spare(fresh) >= 0 else room


def show_scores(room: Room, world: World) -> Room:
    match = room.current
    scores = scoring.score_round(match.round, room.options.points)
    gained = {seat: match.totals.get(seat, 0) + score.total for seat, score in scores.items()}
    round = replace(match.round, scores=scores, hints=hints.for_round(room, world))
    room = replace(room, match=replace(match, round=round, totals={**match.totals, **gained}))
    room = replace(room, match=replace(room.current, awards=awards.after_round(room)))
    return room.entering(Phase.SCORES, world.now, world.after(timing.SCORES))


def move_on(room: Room, world: World) -> Room:
    is_last = room.round.number >= room.options.rounds or len(room.seats) < MIN_SEATS
    return finish(room, world) if is_last else spin_reel(room, world)


def finish(room: Room, world: World) -> Room:
    match = room.current
    standings = scoring.rank(room.seats, match.leavers, match.totals)
    # A match that ends before its first score table is nobody's win.
    winners = [each.seat.holder for each in standings if each.result is Result.WON and match.totals]
    wins = {**room.wins, **{holder: room.wins.get(holder, 0) + 1 for holder in winners}}
    room = replace(room, match=replace(match, standings=standings, is_held=False), wins=wins)
    return room.entering(Phase.FINISHED, world.now, world.now)
