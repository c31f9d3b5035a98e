"""What the three kinds of review share: how one begins, and who is waited for."""

from game.rules import advice, challenge, crowd, guesses, judging, reveal, vote, writing
from game.rules.options import Review
from game.rules.room import Room
from game.rules.world import World

BEGINNINGS = {
    Review.VOTE: vote.begin,
    Review.CHALLENGE: challenge.begin,
    Review.REVEAL: reveal.begin,
}


def begin(room: Room, world: World) -> Room:
    room = BEGINNINGS[room.options.review](writing.collect(room, world), world)
    return advice.begin(guesses.offer(room), world)


def follow(room: Room, world: World) -> Room:
    """Apply what follows from the votes and challenges so far."""
    room = challenge.strike(reveal.with_thresholds(room, world), world)
    return crowd.hurry(room, world, _are_done(room, world))


def is_over(room: Room, world: World) -> bool:
    """Whether the review, or in the reveal this step of it, need not run its full time."""
    if advice.is_awaited(room, world):
        return False
    if room.reveal:
        return room.reveal.is_open and not room.current.is_held and all(_are_done(room, world))
    if room.round.ballots:
        return all(_are_done(room, world)) and not guesses.are_awaited(room, world)
    return challenge.has_nothing_to_dispute(room, world) or all(_are_done(room, world))


def end(room: Room, world: World) -> Room:
    return reveal.move_on(room, world) if room.reveal else judging.begin(room, world)


def _are_done(room: Room, world: World) -> list[bool]:
    """For each person who is waited for. A vote has no "Done" to press."""
    round, people = room.round, room.awaited(world.now)
    if round.ballots and not room.reveal:
        return [vote.has_voted(round, seat.id) for seat in people]
    return [seat.id in round.done for seat in people]
