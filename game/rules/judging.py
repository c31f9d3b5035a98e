"""The wait for the judge. It is a phase with a deadline, so no judge can hold up a match."""

from collections.abc import Mapping
from dataclasses import replace

from game.rules import timing
from game.rules.claim import Claim, Finding, Ruling
from game.rules.match import Phase
from game.rules.refusal import Reason, require
from game.rules.room import Room
from game.rules.sheet import Answer, by_box
from game.rules.world import World

MASKED = Ruling(Finding.INVALID, "filtered")


def begin(room: Room, world: World) -> Room:
    """A word that the filter hid needs no judge, unless it is listed."""
    hidden = (n for n, c in disputes(room).items() if c.answer.unmasked and not c.answer.listed)
    room = with_rulings(room, dict.fromkeys(hidden, MASKED))
    return room.entering(Phase.JUDGING, world.now, world.now + timing.JUDGE)


def disputes(room: Room) -> dict[int, Claim]:
    """The disputed claims that the judge has yet to hear, by number."""
    return {n: c for n, c in enumerate(room.round.claims) if c.is_disputed and not c.is_heard}


def awaiting(room: Room) -> set[int]:
    """The disputes for which the room is waiting just now."""
    return set(disputes(room)) if room.phase is Phase.JUDGING and not room.is_paused else set()


def is_over(room: Room, world: World) -> bool:
    return not disputes(room)


def deliver(
    room: Room, world: World, rulings: Mapping[int, Ruling | None], *, is_final: bool = True
) -> Room:
    """Record the judge's rulings. Those that are not final stand if no more arrive in time.

    None is for a dispute on which the judge failed.
    """
    is_in_time = room.phase is Phase.JUDGING and world.now < room.current.deadline
    require(is_in_time, Reason.OUT_OF_PHASE)
    room = with_rulings(room, rulings, is_heard=is_final)
    return room.with_round(replace(room.round, is_judged=True)) if is_final else room


def close(room: Room) -> Room:
    """End judging. A dispute with no ruling stands, even if a late sheet reopens this phase."""
    round = with_rulings(room, dict.fromkeys(disputes(room))).round
    claims = by_box(round.claims)
    sheets = {
        seat: tuple(_as_ruled(answer, claims.get((seat, n))) for n, answer in enumerate(sheet))
        for seat, sheet in round.sheets.items()
    }
    return room.with_round(replace(round, sheets=sheets))


def with_rulings(
    room: Room, rulings: Mapping[int, Ruling | None], *, is_heard: bool = True
) -> Room:
    claims = list(room.round.claims)
    for number in disputes(room).keys() & rulings.keys():
        ruling = rulings[number] or claims[number].ruling
        claims[number] = replace(claims[number], ruling=ruling, is_heard=is_heard)
    return room.with_round(replace(room.round, claims=tuple(claims)))


def _as_ruled(answer: Answer, claim: Claim | None) -> Answer:
    if answer.meant or not (claim and claim.ruling):
        return answer
    return replace(answer, meant=claim.ruling.meant, meant_key=claim.ruling.meant_key)
