"""Review by challenge: every answer stands, unless somebody disputes it."""

from dataclasses import replace

from game.rules import bots, timing
from game.rules.claim import Claim
from game.rules.match import Phase
from game.rules.refusal import Reason, require
from game.rules.room import Room
from game.rules.seat import PlayerId, SeatId
from game.rules.sheet import Entry
from game.rules.world import World

STRIKERS = 2
"""So that one person can never strike a word alone."""


def begin(room: Room, world: World) -> Room:
    claims = tuple(claim_on(room, entry) for entry in room.round.entries())
    seconds = timing.CHALLENGE + max(0, len(claims) - timing.ANSWERS_IN_CHALLENGE)
    room = room.with_round(replace(room.round, claims=claims))
    return room.entering(Phase.REVIEW, world.now, world.after(seconds))


def challenge(room: Room, player: PlayerId, number: int, on: bool) -> Room:
    """Challenge an answer, or withdraw the challenge."""
    seat, claim = _require_open_claim(room, player, number)
    require(seat not in claim.authors, Reason.OWN_ANSWER)
    return with_claim(room, number, replace(claim, challengers=_set(claim.challengers, seat, on)))


def give_up(room: Room, player: PlayerId, number: int) -> Room:
    seat, claim = _require_open_claim(room, player, number)
    require(seat in claim.authors, Reason.NOT_AUTHOR)
    require(claim.is_disputed, Reason.NOT_DISPUTED)
    given_up = replace(claim, given_up_by=_set(claim.given_up_by, seat, True))
    return with_claim(room, number, given_up)


def say_done(room: Room, player: PlayerId, on: bool) -> Room:
    seat = room.require_reviewer(player)
    require(room.round.claims, Reason.OUT_OF_PHASE)
    return room.with_round(replace(room.round, done=_set(room.round.done, seat.id, on)))


def strike(room: Room, world: World) -> Room:
    """Strike answers that all rivals dispute. `advance` calls it, as a holdout may also leave."""
    for number, claim in enumerate(room.round.claims):
        if claim.is_disputed and _is_unanimous(room, world, claim):
            room = with_claim(room, number, replace(claim, is_struck=True))
    return room


def everyone_is_done(room: Room, world: World) -> bool:
    round, people = room.round, {seat.id for seat in room.awaited(world.now)}
    has_work = any(
        claim.challengers or not people.issubset(claim.authors) for claim in round.claims
    )
    return not has_work or people.issubset(round.done)


def claim_on(room: Room, entry: Entry) -> Claim:
    objects = bots.objects_to(entry.answer, room.options)
    challengers = room.bots_other_than(entry.authors) if objects else ()
    return Claim(entry.column, entry.answer, entry.authors, challengers)


def _is_unanimous(room: Room, world: World, claim: Claim) -> bool:
    needed = {seat.id for seat in room.awaited(world.now)} - set(claim.authors)
    present = needed & {seat.id for seat in room.present}
    return needed.issubset(claim.challengers) and len(present) >= STRIKERS


def _require_open_claim(room: Room, player: PlayerId, number: int) -> tuple[SeatId, Claim]:
    seat = room.require_reviewer(player)
    require(0 <= number < len(room.round.claims), Reason.NOT_UNDER_REVIEW)
    claim = room.round.claims[number]
    require(not claim.is_settled, Reason.SETTLED)
    return seat.id, claim


def with_claim(room: Room, number: int, claim: Claim) -> Room:
    claims = list(room.round.claims)
    claims[number] = claim
    return room.with_round(replace(room.round, claims=tuple(claims)))


def _set(seats: tuple[SeatId, ...], seat: SeatId, on: bool) -> tuple[SeatId, ...]:
    return tuple(sorted({*seats, seat} if on else set(seats) - {seat}))
