"""Review by challenge: every answer stands, unless somebody disputes it."""

from dataclasses import replace

from game.rules import bots, crowd, timing
from game.rules.claim import Claim
from game.rules.match import Phase
from game.rules.refusal import Reason, require
from game.rules.room import Room
from game.rules.seat import PlayerId, SeatId, toggled
from game.rules.sheet import Entry
from game.rules.world import World

STRIKERS = 2
"""So that one person can never strike a word alone."""


def begin(room: Room, world: World) -> Room:
    claims = tuple(claim_on(room, entry) for entry in room.round.entries())
    room = room.with_round(replace(room.round, claims=claims))
    room = crowd.deal_hands(room, world, timing.ANSWERS_IN_CHALLENGE)
    extra = 0 if room.is_crowd else max(0, len(claims) - timing.ANSWERS_IN_CHALLENGE)
    return room.entering(Phase.REVIEW, world.now, world.after(timing.CHALLENGE + extra))


def challenge(room: Room, player: PlayerId, number: int, on: bool) -> Room:
    """Challenge an answer, or withdraw the challenge."""
    seat, claim = _require_open_claim(room, player, number)
    require(seat not in claim.authors, Reason.OWN_ANSWER)
    require(room.round.is_asked(seat, number), Reason.NOT_UNDER_REVIEW)
    return with_claim(
        room, number, replace(claim, challengers=toggled(claim.challengers, seat, on))
    )


def give_up(room: Room, player: PlayerId, number: int) -> Room:
    seat, claim = _require_open_claim(room, player, number)
    require(seat in claim.authors, Reason.NOT_AUTHOR)
    require(claim.is_disputed, Reason.NOT_DISPUTED)
    given_up = replace(claim, given_up_by=toggled(claim.given_up_by, seat, True))
    return with_claim(room, number, given_up)


def say_done(room: Room, player: PlayerId, on: bool) -> Room:
    seat = room.require_reviewer(player)
    require(room.round.claims and not room.reveal, Reason.OUT_OF_PHASE)
    return room.with_round(replace(room.round, done=toggled(room.round.done, seat.id, on)))


def strike(room: Room, world: World) -> Room:
    """Strike answers that enough rivals dispute. `advance` calls it, as a holdout may leave."""
    for number, claim in enumerate(room.round.claims):
        if claim.is_disputed and _has_enough_challengers(room, world, number):
            room = with_claim(room, number, replace(claim, is_struck=True))
    return room


def has_nothing_to_dispute(room: Room, world: World) -> bool:
    people = {seat.id for seat in room.awaited(world.now)}
    return all(people.issubset(c.authors) and not c.challengers for c in room.round.claims)


def claim_on(room: Room, entry: Entry) -> Claim:
    objects = bots.objects_to(entry.answer, room.options)
    challengers = room.bots_other_than(entry.authors) if objects else ()
    return Claim(entry.column, entry.answer, entry.authors, challengers)


def _has_enough_challengers(room: Room, world: World, number: int) -> bool:
    """It takes every rival at a table, and a share of a crowd."""
    claim = room.round.claims[number]
    needed = {seat.id for seat in room.awaited(world.now)} - set(claim.authors)
    if room.is_crowd:
        asked = {seat for seat in needed if room.round.is_asked(seat, number)}
        enough = crowd.strikers(len(asked), is_listed=claim.answer.listed)
        return len(asked.intersection(claim.challengers)) >= enough
    present = needed & {seat.id for seat in room.present}
    return needed.issubset(claim.challengers) and len(present) >= STRIKERS


def _require_open_claim(room: Room, player: PlayerId, number: int) -> tuple[SeatId, Claim]:
    seat = room.require_reviewer(player)
    require(0 <= number < len(room.round.claims) and not room.reveal, Reason.NOT_UNDER_REVIEW)
    claim = room.round.claims[number]
    require(not claim.is_settled, Reason.SETTLED)
    return seat.id, claim


def with_claim(room: Room, number: int, claim: Claim) -> Room:
    claims = list(room.round.claims)
    claims[number] = claim
    return room.with_round(replace(room.round, claims=tuple(claims)))
