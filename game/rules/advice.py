"""The AI judge's opinion during a review, which strict bots follow and players may be shown."""

from collections.abc import Hashable, Mapping
from dataclasses import replace

from game.rules import guesses, judging, timing, vote, writing
from game.rules.ballot import Ballot
from game.rules.claim import Claim, Finding
from game.rules.match import Phase
from game.rules.options import Review
from game.rules.refusal import Reason, require
from game.rules.room import Room
from game.rules.world import World


def is_wanted(room: Room) -> bool:
    return _guides_bots(room) or is_shown(room)


def is_shown(room: Room) -> bool:
    review = room.options.review
    is_chosen = review is Review.REVEAL or (review is Review.VOTE and room.options.judge_hints)
    return room.has_ai and is_chosen


def is_asked_early(room: Room) -> bool:
    has_a_say = room.options.review is Review.CHALLENGE or is_wanted(room)
    return room.has_ai and room.phase is Phase.REVIEW and has_a_say


def has_news_for_the_judge(before: Room, room: Room) -> bool:
    has_new_disputes = bool(judging.awaiting(room) - judging.awaiting(before))
    return has_new_disputes or _work_for_the_model(room) != _work_for_the_model(before)


def open_entries(room: Room) -> dict[int, Ballot | Claim]:
    """The entries that the judge may still rule on. A masked word needs no judge."""
    return {
        number: entry
        for number, entry in enumerate(room.round.under_review)
        if entry.authors
        and not (entry.answer.listed or entry.answer.unmasked)
        and not (isinstance(entry, Claim) and entry.is_settled)
        and not (room.reveal and room.reveal.has_closed(entry.column))
    }


def begin(room: Room, world: World) -> Room:
    """Hold the review open for the judge's advice. Against bots alone it would end at once."""
    if not (_guides_bots(room) and open_entries(room)):
        return room
    return room.with_round(replace(room.round, advice_due_by=world.now + timing.JUDGE))


def is_awaited(room: Room, world: World) -> bool:
    return world.now < room.round.advice_due_by


def deliver(room: Room, findings: Mapping[int, Finding], *, is_final: bool) -> Room:
    require(room.phase is Phase.REVIEW, Reason.OUT_OF_PHASE)
    entries = open_entries(room)
    sure = {n: f for n, f in findings.items() if n in entries and f is not Finding.UNSURE}
    for number, finding in sure.items() if room.options.strict_bots else ():
        room = guesses.with_entry(room, number, _followed(room, entries[number], finding))
    kept = {n: finding for n, finding in room.round.advice.items() if n not in findings}
    due_by = 0.0 if is_final else room.round.advice_due_by
    return room.with_round(replace(room.round, advice=kept | sure, advice_due_by=due_by))


def _work_for_the_model(room: Room) -> Hashable:
    """A value that changes whenever the model should start or stop working on something."""
    if room.is_paused or room.closed:
        return None
    if writing.wanting_proposals(room):
        return room.turn
    if not is_asked_early(room):
        return None
    entries, disputes = open_entries(room), judging.disputes(room)
    return frozenset((n, entry.guess, n in disputes) for n, entry in entries.items()) or None


def _guides_bots(room: Room) -> bool:
    return room.has_ai and room.options.strict_bots and room.has_bots


def _followed(room: Room, entry: Ballot | Claim, finding: Finding) -> Ballot | Claim:
    bots, is_valid = room.bots_other_than(entry.authors), finding is Finding.VALID
    if isinstance(entry, Ballot):
        return vote.with_bots_votes(room, entry, objects=not is_valid)
    challengers = set(entry.challengers) - set(bots) if is_valid else {*entry.challengers, *bots}
    return replace(entry, challengers=tuple(sorted(challengers)))
