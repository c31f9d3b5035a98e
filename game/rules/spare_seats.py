"""A newcomer who was dealt a seat, and then turns out to be the owner of another."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

from game.rules import late_sheets, rounds, seating
from game.rules.ballot import Ballot
from game.rules.claim import Claim
from game.rules.match import Award, Phase
from game.rules.room import Room
from game.rules.round import Reveal, Round
from game.rules.seat import PlayerId, SeatId

Value = TypeVar("Value")


def give_up(room: Room, player: PlayerId, kept: SeatId) -> Room:
    """What they played meanwhile goes to the seat that is kept, and the spare leaves no trace.

    If both seats wrote in one round they were two players, so the spare is recorded as a leaver.
    """
    room = late_sheets.stop_waiting_for(room, kept)  # They may have seen the rivals' words.
    spare = room.seat_of(player)
    is_a_player = spare and spare.plays and any(seat.id == kept for seat in room.players)
    if not (spare and is_a_player and room.is_playing) or _wrote_side_by_side(room, spare.id, kept):
        return seating.leave(room, player)
    room = late_sheets.stop_waiting_for(room, spare.id)
    match, joining = room.current, _Joining(spare.id, kept)
    totals = dict(match.totals)
    if spare.id in totals:
        totals[kept] = totals.get(kept, 0) + totals.pop(spare.id)
    match = replace(
        match,
        round=joining.round(match.round),
        totals=totals,
        awards=tuple(map(joining.award, match.awards)),
        writers=tuple(map(joining.seats, match.writers)),
        joined_seats=(*match.joined_seats, (spare.id, kept)),
    )
    room = seating.free_seat(replace(room, match=match), spare.id)
    # The two seats may have been in different teams.
    return rounds.with_scores(room) if room.teams and room.phase is Phase.SCORES else room


def _wrote_side_by_side(room: Room, one: SeatId, other: SeatId) -> bool:
    rounds = (*room.current.writers, room.round.writers)
    return any(one in writers and other in writers for writers in rounds)


@dataclass(frozen=True, slots=True)
class _Joining:
    """Puts the kept seat wherever a round names the spare."""

    spare: SeatId
    kept: SeatId

    def seat(self, seat: SeatId) -> SeatId:
        return self.kept if seat == self.spare else seat

    def seats(self, seats: Iterable[SeatId]) -> tuple[SeatId, ...]:
        return tuple(dict.fromkeys(map(self.seat, seats)))

    def award(self, award: Award) -> Award:
        first, *others = self.seats((award.seat, *award.co_authors))
        return replace(award, seat=first, co_authors=tuple(others))

    def round(self, round: Round) -> Round:
        def by_seat(held: Mapping[SeatId, Value]) -> dict[SeatId, Value]:
            blank_first = sorted(held, key=lambda seat: seat in round.writers)
            return {self.seat(seat): held[seat] for seat in blank_first}

        def reveal(reveal: Reveal) -> Reveal:
            pairings = dict.fromkeys(replace(p, by=self.seat(p.by)) for p in reveal.pairings)
            return replace(reveal, pairings=tuple(pairings), scores=by_seat(reveal.scores))

        return replace(
            round,
            reveal=round.reveal and reveal(round.reveal),
            hands=by_seat(round.hands),
            absent=self.seats(round.absent),
            amendments=tuple(replace(a, by=a.by and self.seat(a.by)) for a in round.amendments),
            stops=self.seats(round.stops),
            handed_in=self.seats(round.handed_in),
            done=self.seats(round.done),
            late=self.seats(round.late),
            sheets=by_seat(round.sheets),
            scores=by_seat(round.scores),
            ballots=tuple(map(self._ballot, round.ballots)),
            claims=tuple(map(self._claim, round.claims)),
        )

    def _ballot(self, ballot: Ballot) -> Ballot:
        authors = self.seats(ballot.authors)
        votes = {self.seat(s): up for s, up in ballot.votes.items() if self.seat(s) not in authors}
        hearts = tuple(seat for seat in self.seats(ballot.hearts) if seat not in authors)
        return replace(ballot, authors=authors, votes=votes, hearts=hearts)

    def _claim(self, claim: Claim) -> Claim:
        authors, given_up_by = self.seats(claim.authors), self.seats(claim.given_up_by)
        challengers = tuple(s for s in self.seats(claim.challengers) if s not in authors)
        return replace(claim, authors=authors, challengers=challengers, given_up_by=given_up_by)
