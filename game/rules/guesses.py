"""When an answer looks like a misspelling of a rival's, its author may say that it is not."""

from dataclasses import replace
from typing import TypeVar

from game.rules import bots, challenge, reveal, timing, vote
from game.rules.ballot import Ballot
from game.rules.claim import Claim
from game.rules.refusal import Reason, require
from game.rules.room import Room
from game.rules.round import Round
from game.rules.seat import PlayerId
from game.rules.sheet import Entry, Guess
from game.rules.world import World

Reviewed = TypeVar("Reviewed", Ballot, Claim)


def offer(room: Room) -> Room:
    """Ask the author about each supposed misspelling that would make them share points."""
    round = room.round
    ballots = tuple(_offered(round, ballot) for ballot in round.ballots)
    claims = tuple(_offered(round, claim) for claim in round.claims)
    return room.with_round(replace(round, ballots=ballots, claims=claims))


def are_awaited(room: Room, world: World) -> bool:
    """A vote has no "Done", so it waits for the authors' replies instead."""
    people = {seat.id for seat in room.awaited(world.now)}
    open_ballots = (ballot for ballot in room.round.ballots if ballot.guess is Guess.OPEN)
    return any(not people.isdisjoint(ballot.authors) for ballot in open_ballots)


def reply(room: Room, world: World, player: PlayerId, number: int, is_same: bool) -> Room:
    seat = room.require_reviewer(player)
    entries = room.round.under_review
    require(0 <= number < len(entries), Reason.NOT_UNDER_REVIEW)
    entry = entries[number]
    require(seat.id in entry.authors, Reason.NOT_AUTHOR)
    require(not room.reveal or reveal.is_open(room, number), Reason.STALE)
    require(entry.guess is Guess.OPEN, Reason.SETTLED)
    if is_same:
        return with_entry(room, number, replace(entry, guess=Guess.CONFIRMED))
    room = with_entry(_unmerged(room, entry), number, _standing_alone(room, entry))
    # The others took it for a misspelling, and need time to review it as a word of its own.
    room = room.with_round(replace(room.round, done=()))
    return room.with_deadline(max(room.current.deadline, world.after(timing.LATE_REVIEW)))


def _offered(round: Round, entry: Reviewed) -> Reviewed:
    meant = entry.answer.meant and entry.answer.meant_key  # A mask hides the word meant too.
    rivals = (sheet[entry.column] for s, sheet in round.sheets.items() if s not in entry.authors)
    merges = meant and any(rival.is_eligible and rival.counts_as == meant for rival in rivals)
    return replace(entry, guess=Guess.OPEN) if merges and not entry.guess else entry


def _unmerged(room: Room, entry: Entry) -> Room:
    sheets = {
        seat: tuple(
            replace(answer, meant_key="") if entry.is_on(seat, column) else answer
            for column, answer in enumerate(sheet)
        )
        for seat, sheet in room.round.sheets.items()
    }
    return room.with_round(replace(room.round, sheets=sheets))


def _standing_alone(room: Room, entry: Ballot | Claim) -> Ballot | Claim:
    """Review it as a word of its own. It is unknown, so strict bots object if there is a list."""
    has_list = bool(room.in_play.lists[entry.column])
    answer = replace(entry.answer, meant_key="", doubted=has_list)
    if isinstance(entry, Ballot):
        # Objections in the reveal stand, or an author could wipe them out at the last moment.
        votes = entry.votes if room.reveal else {}
        ballot = replace(entry, answer=answer, votes=votes, guess=Guess.DECLINED)
        return vote.with_bots_votes(room, ballot, objects=bots.objects_to(answer, room.options))
    objectors = challenge.claim_on(room, replace(entry, answer=answer)).challengers
    challengers = tuple(sorted({*entry.challengers, *objectors}))
    return replace(entry, answer=answer, challengers=challengers, guess=Guess.DECLINED)


def with_entry(room: Room, number: int, entry: Ballot | Claim) -> Room:
    if isinstance(entry, Ballot):
        return vote.with_ballot(room, number, entry)
    return challenge.with_claim(room, number, entry)
