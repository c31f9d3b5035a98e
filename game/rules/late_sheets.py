"""A sheet that arrives after the others were collected, from someone who had no connection."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from game.rules import challenge, crowd, guesses, judging, reveal, timing, vote, writing
from game.rules.claim import Claim
from game.rules.guesses import Reviewed
from game.rules.match import Phase
from game.rules.options import Review
from game.rules.refusal import Reason, require
from game.rules.room import Room
from game.rules.round import Round
from game.rules.seat import PlayerId, SeatId
from game.rules.sheet import Answer, Entry, Sheet, by_box
from game.rules.world import World

PHASES = (Phase.REVIEW, Phase.JUDGING, Phase.SCORES)


def hand_in(room: Room, world: World, player: PlayerId, words: Sequence[str]) -> Room:
    """The words are those that stood on the sheet when writing ended."""
    seat = room.require_seat(player, *PHASES).id
    require(seat in room.round.missing, Reason.SHEET_LOCKED)
    room = stop_waiting_for(room, seat)
    changed = _changed_boxes(room, world, seat, words)
    if not changed:
        return room
    round = room.round
    sheet = tuple(changed.get(column, held) for column, held in enumerate(round.sheets[seat]))
    room = room.with_round(
        replace(round, sheets={**round.sheets, seat: sheet}, late=(*round.late, seat))
    )
    for column, answer in changed.items():
        room = _enter(room, Entry(column, answer, (seat,)))
    if room.phase is not Phase.REVIEW:
        return judging.begin(room, world)
    added = range(len(round.under_review), len(room.round.under_review))
    return _reviewing_too(guesses.offer(room), world, added)


def _reviewing_too(room: Room, world: World, added: Sequence[int]) -> Room:
    """The others get time for the entries with these numbers, if those are on show now."""
    if room.reveal:
        room = reveal.with_points(room, room.reveal)
        added = [number for number in added if reveal.is_open(room, number)]
    if not added:
        return room
    room = crowd.deal_late(room.with_round(replace(room.round, done=())), added)
    return room.with_deadline(max(room.current.deadline, world.after(timing.LATE_REVIEW)))


def stop_waiting_for(room: Room, seat: SeatId) -> Room:
    """From now on the seat's sheet is final, and its player may see the others."""
    if room.match is None:
        return room
    missing = tuple(other for other in room.round.missing if other != seat)
    return room.with_round(replace(room.round, missing=missing))


def _changed_boxes(
    room: Room, world: World, seat: SeatId, words: Sequence[str]
) -> dict[int, Answer]:
    held = {each: [answer.written for answer in sheet] for each, sheet in room.round.sheets.items()}
    if held[seat] == list(words):
        return {}
    # Checked with the rivals' sheets, since a word may be a misspelling of one of theirs.
    checked = writing.check(room, world, {**held, seat: words})
    return {
        column: _keyed_like_rivals(room, checked, seat, column)
        for column, answer in enumerate(checked[seat])
        if answer.written != held[seat][column]
    }


def _keyed_like_rivals(
    room: Room, checked: Mapping[SeatId, Sheet], seat: SeatId, column: int
) -> Answer:
    """A rival's word keeps the key that it has, though the lists may have changed since."""
    answer, held = checked[seat][column], room.round.sheets
    keys = {its[column].key: held[s][column].key for s, its in checked.items() if s != seat}
    meant_key = answer.meant_key and keys.get(answer.meant_key, answer.meant_key)
    return replace(answer, key=keys.get(answer.key, answer.key), meant_key=meant_key)


def _enter(room: Room, entry: Entry) -> Room:
    """An answer that a rival also gave shares its fate. Any other is reviewed on its own."""
    ballots = tuple(_refiled(room.round, ballot, entry) for ballot in room.round.ballots)
    claims = tuple(_refiled(room.round, claim, entry) for claim in room.round.claims)
    round = replace(room.round, ballots=ballots, claims=claims)
    [seat], answer = entry.authors, entry.answer
    if (seat, entry.column) in by_box((*ballots, *claims)) or not answer.is_eligible:
        return room.with_round(round)
    has_closed = room.reveal and room.reveal.has_closed(entry.column)
    is_in_time = room.phase is Phase.REVIEW and not has_closed
    if is_in_time and room.options.review is Review.CHALLENGE:
        round = replace(round, claims=(*round.claims, challenge.claim_on(room, entry)))
    elif is_in_time and (room.reveal or not answer.listed):
        round = replace(round, ballots=(*round.ballots, vote.ballot_on(room, entry)))
    elif not answer.listed:
        referred = Claim(entry.column, answer, entry.authors, is_referred=True)
        round = replace(round, claims=(*round.claims, referred))
    return room.with_round(round)


def _refiled(round: Round, entry: Reviewed, late: Entry) -> Reviewed:
    """Move the late author from the entry for their draft's answer to that for their final one."""
    if entry.column != late.column:
        return entry
    authors = [author for author in entry.authors if author not in late.authors]
    # Joining an answer that was given up would revive its challenges, and their penalty.
    is_given_up = isinstance(entry, Claim) and authors and set(authors) <= set(entry.given_up_by)
    if late.answer.is_eligible and late.answer.key == entry.answer.key and not is_given_up:
        authors += late.authors
    spellings = {round.sheets[author][entry.column].spelling for author in authors}
    if authors and entry.answer.spelling not in spellings:
        entry = replace(entry, answer=round.plainest(authors, entry.column))
    return replace(entry, authors=tuple(authors))
