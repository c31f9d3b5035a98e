"""The wait for the judge. It is a phase with a deadline, so no judge can hold up a match."""

from collections.abc import Mapping
from dataclasses import replace

from game.rules import timing
from game.rules.claim import Claim, Ruling
from game.rules.match import Phase
from game.rules.refusal import Reason, require
from game.rules.room import Room
from game.rules.sheet import Answer
from game.rules.world import World


def begin(room: Room, world: World) -> Room:
    return room.entering(Phase.JUDGING, world.now, world.now + timing.JUDGE)


def disputes(room: Room) -> dict[int, Claim]:
    return {number: claim for number, claim in enumerate(room.round.claims) if claim.is_disputed}


def is_sitting(room: Room) -> bool:
    return room.phase is Phase.JUDGING and not room.is_paused


def is_over(room: Room, world: World) -> bool:
    return room.round.is_judged or not disputes(room)


def deliver(room: Room, world: World, rulings: Mapping[int, Ruling]) -> Room:
    """Take a ruling on every dispute. Anything less is a failure, and none of it counts."""
    is_in_time = room.phase is Phase.JUDGING and world.now < room.current.deadline
    require(is_in_time and not room.round.is_judged, Reason.OUT_OF_PHASE)
    if rulings.keys() != disputes(room).keys():
        rulings = {}
    claims = tuple(replace(c, ruling=rulings.get(n)) for n, c in enumerate(room.round.claims))
    round = replace(room.round, claims=claims, is_judged=True)
    sheets = {
        seat: tuple(_as_ruled(answer, round.claim_for(seat, n)) for n, answer in enumerate(sheet))
        for seat, sheet in round.sheets.items()
    }
    return room.with_round(replace(round, sheets=sheets))


def _as_ruled(answer: Answer, claim: Claim | None) -> Answer:
    if answer.meant or not (claim and claim.ruling):
        return answer
    return replace(answer, meant=claim.ruling.meant, meant_key=claim.ruling.meant_key)
