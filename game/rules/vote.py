"""Review by vote: the table decides on the answers that the list does not know."""

from collections.abc import Iterator
from dataclasses import replace

from game.rules import timing
from game.rules.ballot import Ballot
from game.rules.match import Phase
from game.rules.refusal import Reason, require
from game.rules.room import Room
from game.rules.seat import PlayerId, SeatId
from game.rules.world import World


def begin(room: Room, world: World) -> Room:
    columns = range(len(room.options.categories))
    ballots = tuple(ballot for column in columns for ballot in _ballots(room, column))
    room = room.with_round(replace(room.round, ballots=ballots))
    return room.entering(Phase.REVIEW, world.now, world.after(timing.VOTE))


def cast(room: Room, player: PlayerId, number: int, up: bool) -> Room:
    seat = room.require_seat(player, Phase.REVIEW)
    ballots = list(room.round.ballots)
    require(0 <= number < len(ballots), Reason.NO_SUCH_BALLOT)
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
        if ballot.passes and theirs.ups and theirs.passes:
            yield ballot


def _ballots(room: Room, column: int) -> Iterator[Ballot]:
    sheets = room.round.sheets
    authors: dict[str, list[SeatId]] = {}
    for seat, sheet in sheets.items():
        if sheet[column].starts and not sheet[column].listed:
            authors.setdefault(sheet[column].key, []).append(seat)
    for seats in authors.values():
        answer = sheets[seats[0]][column]
        bot_votes = {s.id: answer.plausible for s in room.seats if s.bot and s.id not in seats}
        yield Ballot(column, answer, tuple(seats), bot_votes)
