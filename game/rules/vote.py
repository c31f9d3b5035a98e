"""Review by vote: the table decides on the answers that the list does not know."""

from collections.abc import Iterator
from dataclasses import replace

from game.rules import bots, timing
from game.rules.ballot import Ballot
from game.rules.match import Phase
from game.rules.refusal import Reason, require
from game.rules.room import Room
from game.rules.seat import PlayerId
from game.rules.sheet import Entry
from game.rules.world import World


def begin(room: Room, world: World) -> Room:
    ballots = tuple(ballot_on(room, e) for e in room.round.entries() if not e.answer.listed)
    room = room.with_round(replace(room.round, ballots=ballots))
    seconds = timing.VOTE * room.options.stretch(len(ballots), timing.BALLOTS_IN_VOTE)
    return room.entering(Phase.REVIEW, world.now, world.after(seconds))


def cast(room: Room, player: PlayerId, number: int, up: bool) -> Room:
    seat = room.require_reviewer(player)
    ballots = list(room.round.ballots)
    require(0 <= number < len(ballots), Reason.NOT_UNDER_REVIEW)
    ballot = ballots[number]
    require(seat.id not in ballot.authors, Reason.OWN_ANSWER)
    ballots[number] = replace(ballot, votes={**ballot.votes, seat.id: up})
    return room.with_round(replace(room.round, ballots=tuple(ballots)))


def everyone_voted(room: Room, world: World) -> bool:
    voters = room.awaited(world.now)
    return not any(ballot.awaits(seat.id) for ballot in room.round.ballots for seat in voters)


def accepted_by_people(room: Room) -> Iterator[Ballot]:
    """The ballots that passed, and that people alone voted for. Bots pass anything plausible."""
    people = {seat.id for seat in room.contestants if not seat.bot}
    for ballot in room.round.ballots:
        theirs = replace(ballot, votes={s: up for s, up in ballot.votes.items() if s in people})
        if ballot.authors and ballot.passes and theirs.ups and theirs.passes:
            yield ballot


def ballot_on(room: Room, entry: Entry) -> Ballot:
    is_up = entry.answer.plausible and not bots.objects_to(entry.answer, room.options)
    votes = dict.fromkeys(room.bots_other_than(entry.authors), is_up)
    return Ballot(entry.column, entry.answer, entry.authors, votes)
