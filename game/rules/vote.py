"""Review by vote: the table decides on the answers that the list does not know."""

from collections.abc import Iterator
from dataclasses import replace

from game.rules import bots, crowd, timing
from game.rules.ballot import Ballot
from game.rules.match import Phase
from game.rules.options import Review
from game.rules.refusal import Reason, require
from game.rules.room import Room
from game.rules.round import Round
from game.rules.seat import PlayerId, SeatId
from game.rules.sheet import Entry
from game.rules.world import World


def begin(room: Room, world: World) -> Room:
    ballots = tuple(ballot_on(room, e) for e in room.round.entries() if not e.answer.listed)
    room = room.with_round(replace(room.round, ballots=ballots))
    room = crowd.deal_hands(room, world, timing.BALLOTS_IN_VOTE)
    stretch = 1 if room.is_crowd else room.options.stretch(len(ballots), timing.BALLOTS_IN_VOTE)
    return room.entering(Phase.REVIEW, world.now, world.after(timing.VOTE * stretch))


def cast(room: Room, player: PlayerId, number: int, up: bool) -> Room:
    seat, round = room.require_reviewer(player).id, room.round
    require(0 <= number < len(round.ballots) and not room.reveal, Reason.NOT_UNDER_REVIEW)
    ballot = round.ballots[number]
    require(seat not in ballot.authors, Reason.OWN_ANSWER)
    require(round.is_asked(seat, number), Reason.NOT_UNDER_REVIEW)
    return with_ballot(room, number, replace(ballot, votes={**ballot.votes, seat: up}))


def has_voted(round: Round, seat: SeatId) -> bool:
    asked = round.hands.get(seat, ()) if round.hands else range(len(round.ballots))
    return not any(round.ballots[number].awaits(seat) for number in asked)


def with_ballot(room: Room, number: int, ballot: Ballot) -> Room:
    ballots = room.round.ballots
    changed = (*ballots[:number], ballot, *ballots[number + 1 :])
    return room.with_round(replace(room.round, ballots=changed))


def accepted_by_people(room: Room) -> Iterator[Ballot]:
    """The ballots that passed, and that people alone voted for. Bots pass anything plausible."""
    people = {seat.id for seat in room.contestants if not seat.bot}
    for ballot in room.round.ballots:
        theirs = replace(ballot, votes={s: up for s, up in ballot.votes.items() if s in people})
        if ballot.authors and ballot.passes and theirs.ups and theirs.passes:
            yield ballot


def ballot_on(room: Room, entry: Entry) -> Ballot:
    # The reveal sets the real number of objections when the ballot's category opens.
    needed = int(room.options.review is Review.REVEAL)
    ballot = Ballot(entry.column, entry.answer, entry.authors, objections_needed=needed)
    return with_bots_votes(room, ballot, objects=bots.objects_to(entry.answer, room.options))


def with_bots_votes(room: Room, ballot: Ballot, *, objects: bool) -> Ballot:
    """In the reveal the bots have one voice between them, since only people set its threshold."""
    voters = room.bots_other_than(ballot.authors)
    votes = {seat: up for seat, up in ballot.votes.items() if seat not in voters}
    if ballot.objections_needed:
        voters = voters[:1] if objects else ()
    is_up = ballot.answer.plausible and not objects
    return replace(ballot, votes=votes | dict.fromkeys(voters, is_up))
