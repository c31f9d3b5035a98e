"""How a review differs when there are more than six sheets."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import cycle, islice
from math import ceil

from game.rules import timing
from game.rules.room import Room
from game.rules.seat import SeatId
from game.rules.world import World

LEAST_STRIKERS = 3
STRIKING_SHARE = 1 / 3
MOST_ARE_DONE = 3 / 4
ASKED_ABOUT_A_LATE_WORD = 5


def strikers(asked: int, *, is_listed: bool) -> int:
    """How many of those who are asked about an answer it takes to strike it."""
    return max(LEAST_STRIKERS, asked // 2 + 1 if is_listed else ceil(asked * STRIKING_SHARE))


def deal_hands(room: Room, world: World, size: int) -> Room:
    """Share the ballots or claims out evenly, `size` to a person, the unlisted ones first."""
    if not room.is_crowd:
        return room
    entries = room.round.under_review
    hands: dict[SeatId, list[int]] = {seat: [] for seat in _present_first(room)}
    for is_listed in (False, True):
        pile = [n for n, entry in enumerate(entries) if entry.answer.listed is is_listed]
        world.rng.shuffle(pile)
        deck = cycle(pile)
        for seat, hand in hands.items():
            rivals = (n for n in islice(deck, len(pile)) if seat not in entries[n].authors)
            hand += islice(rivals, size - len(hand))
    dealt = {seat: tuple(sorted(hand)) for seat, hand in hands.items()}
    return room.with_round(replace(room.round, hands=dealt))


def deal_late(room: Room, numbers: Iterable[int]) -> Room:
    """Add each of these entries to the smallest hands."""
    hands, present = dict(room.round.hands), {seat.id for seat in room.present}
    for number in numbers:
        rivals = present.intersection(hands) - set(room.round.under_review[number].authors)
        least_busy = sorted(rivals, key=lambda seat: (len(hands[seat]), seat))
        hands |= {seat: (*hands[seat], number) for seat in least_busy[:ASKED_ABOUT_A_LATE_WORD]}
    return room.with_round(replace(room.round, hands=hands))


def hurry(room: Room, world: World, are_done: Sequence[bool]) -> Room:
    """Once most are done, the rest have a few seconds."""
    if not (room.is_crowd and are_done) or room.current.is_held:
        return room
    are_most_done = sum(are_done) >= MOST_ARE_DONE * len(are_done)
    deadline = world.after(timing.STRAGGLERS)
    return (
        room.with_deadline(deadline) if are_most_done and deadline < room.current.deadline else room
    )


def _present_first(room: Room) -> list[SeatId]:
    return [seat.id for seat in sorted(room.people, key=lambda seat: not seat.is_present)]
