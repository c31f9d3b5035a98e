"""Review by reveal: one category at a time, first its answers, and then who wrote them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from game.rules import crowd, judging, scoring, timing, vote
from game.rules.amendment import Action, Amendment
from game.rules.ballot import Ballot
from game.rules.challenge import STRIKERS
from game.rules.match import Phase
from game.rules.refusal import Reason, Refusal, require
from game.rules.room import MEMBER_SEATS, Room
from game.rules.round import Pairing, Reveal
from game.rules.seat import PlayerId, SeatId, toggled
from game.rules.sheet import Score, by_box
from game.rules.world import World

PAIRINGS_EACH = 3
"""In one category. A further one takes the place of the player's oldest."""


def begin(room: Room, world: World) -> Room:
    # Sorted, since the order of the sheets would give the authors away.
    entries = sorted(room.round.entries(), key=lambda entry: (entry.column, entry.answer.key))
    ballots = tuple(vote.ballot_on(room, entry) for entry in entries)
    room = room.with_round(replace(room.round, ballots=ballots, reveal=Reveal()))
    return _step(room, world, Reveal())


def with_thresholds(room: Room, world: World) -> Room:
    """How many it takes to strike or merge the open category's words, as people come and go."""
    reveal, people = room.reveal, len(room.awaited(world.now))
    if not (reveal and reveal.is_open):
        return room
    for number, ballot in enumerate(room.round.ballots):
        if ballot.column == reveal.column:
            # The same whoever the authors are, or it would tell that one is a bot or away.
            needed = _share_of(people, len(ballot.authors), is_listed=ballot.answer.listed)
            if needed != ballot.objections_needed:
                room = vote.with_ballot(room, number, replace(ballot, objections_needed=needed))
    needed = max(min(STRIKERS, people), _share_of(people, 1, is_listed=False))
    if needed == reveal.pairings_needed:
        return room
    return room.with_round(replace(room.round, reveal=replace(reveal, pairings_needed=needed)))


def object_to(room: Room, player: PlayerId, number: int, on: bool) -> Room:
    seat, ballot = _require_rivals_ballot(room, player, number)
    others = {voter: up for voter, up in ballot.votes.items() if voter != seat}
    votes = others | {seat: False} if on else others
    return vote.with_ballot(room, number, replace(ballot, votes=votes))


def give_heart(room: Room, player: PlayerId, number: int, on: bool) -> Room:
    """A player has one heart in each category, so giving it takes it from any other answer."""
    seat, loved = _require_rivals_ballot(room, player, number)
    for other, ballot in enumerate(room.round.ballots):
        if other == number or (on and ballot.column == loved.column and seat in ballot.hearts):
            hearts = toggled(ballot.hearts, seat, on and other == number)
            room = vote.with_ballot(room, other, replace(ballot, hearts=hearts))
    return room


def pair(room: Room, player: PlayerId, number: int, other: int, on: bool) -> Room:
    """Say that two answers are the same, or take that back."""
    seat = room.require_reviewer(player).id
    require(number != other and is_open(room, number) and is_open(room, other), Reason.STALE)
    reveal, pairing = _going_on(room), Pairing(seat, (min(number, other), max(number, other)))
    own = [
        each
        for each in reveal.pairings_on_show(room.round.ballots)
        if each.by == seat and each != pairing
    ]
    dropped = {pairing, *(own[: 1 - PAIRINGS_EACH] if on else ())}
    kept = tuple(each for each in reveal.pairings if each not in dropped)
    reveal = replace(reveal, pairings=(*kept, pairing) if on else kept)
    return room.with_round(replace(room.round, reveal=reveal))


def say_done(room: Room, player: PlayerId, step: int, on: bool) -> Room:
    seat, reveal = room.require_reviewer(player), _going_on(room)
    require(reveal.is_open and step == reveal.step, Reason.STALE)
    return room.with_round(replace(room.round, done=toggled(room.round.done, seat.id, on)))


def go_on(room: Room, world: World, host: PlayerId, step: int) -> Room:
    """A hold stays on, so that a host can set the pace of the whole reveal."""
    return _step(room, world, _require_hosts_step(room, host, step))


def go_back(room: Room, world: World, host: PlayerId, step: int) -> Room:
    """Open again the latest category to have closed, with the votes that it had."""
    reveal = _require_hosts_step(room, host, step)
    column = last_closed(room.round.ballots, reveal)
    if column is None:
        raise Refusal(Reason.OUT_OF_PHASE)
    return _open(room, world, replace(reveal, column=column))


def move_on(room: Room, world: World) -> Room:
    """For when everyone is done, or the time is up, that of a hold included."""
    return _step(room.with_hold(False), world, _going_on(room))


def is_open(room: Room, number: int) -> bool:
    """Whether votes are being taken on this ballot."""
    reveal = room.reveal
    if not (reveal and reveal.is_open and 0 <= number < len(room.round.ballots)):
        return False
    ballot = room.round.ballots[number]
    return ballot.column == reveal.column and bool(ballot.authors)


def last_closed(ballots: Iterable[Ballot], reveal: Reveal) -> int | None:
    """The latest closed category that had answers to vote on."""
    return max(
        (b.column for b in ballots if b.authors and reveal.has_closed(b.column)), default=None
    )


def time_to_vote(room: Room, column: int) -> float:
    return timing.REVEAL_OPEN + timing.REVEAL_OPEN_AN_ANSWER * _answers_in(room, column)


def with_points(room: Room, reveal: Reveal) -> Room:
    """Score the categories that have closed."""
    closed = reveal.column + (not reveal.is_open)
    scores = scoring.score_round(room.round, room.options)
    so_far = {seat: Score(score.marks[:closed]) for seat, score in scores.items()}
    return room.with_round(replace(room.round, reveal=replace(reveal, scores=so_far)))


def _step(room: Room, world: World, reveal: Reveal) -> Room:
    """Close the open category, or else show the next one in which anybody wrote."""
    if reveal.is_open:
        return _close(room, world, reveal)
    for column in range(reveal.column + 1, room.in_play.boxes):
        if any(sheet[column].text for sheet in room.round.sheets.values()):
            show = _open if _answers_in(room, column) else _close
            return show(room, world, replace(reveal, column=column))
    return judging.begin(room.with_round(replace(room.round, reveal=None, done=())), world)


def _open(room: Room, world: World, reveal: Reveal) -> Room:
    earlier = tuple(each for each in room.round.amendments if each.column < reveal.column)
    room = _with_late_words(room.with_round(replace(room.round, amendments=earlier)), reveal.column)
    return _show(room, world, replace(reveal, is_open=True), time_to_vote(room, reveal.column))


def _with_late_words(room: Room, column: int) -> Room:
    """Words that came after their category closed go to the table if it opens again."""
    round = room.round
    on_ballots = by_box(round.ballots)
    late = (e for e in round.entries() if e.column == column)
    added = (vote.ballot_on(room, e) for e in late if (e.authors[0], column) not in on_ballots)
    claims = tuple(claim for claim in round.claims if claim.column != column)
    return room.with_round(replace(round, ballots=(*round.ballots, *added), claims=claims))


def _close(room: Room, world: World, reveal: Reveal) -> Room:
    round, column = room.round, reveal.column
    support = Counter(each.ballots for each in reveal.pairings_on_show(room.round.ballots))
    carried = (pair for pair in sorted(support) if support[pair] >= reveal.pairings_needed)
    spellings = ([round.ballots[number].answer.spelling for number in pair] for pair in carried)
    merges = (Amendment(Action.MERGE, column, second, first) for first, second in spellings)
    room = room.with_round(replace(round, amendments=(*round.amendments, *merges)))
    seconds = timing.REVEAL_CLOSED + timing.REVEAL_CLOSED_AN_ANSWER * _answers_in(room, column)
    return _show(room, world, replace(reveal, is_open=False), seconds)


def _show(room: Room, world: World, reveal: Reveal, seconds: float) -> Room:
    room = room.with_round(replace(room.round, done=()))
    room = with_points(room, replace(reveal, step=reveal.step + 1))
    deadline = world.now + timing.HOLD if room.current.is_held else world.after(seconds)
    return room.entering(Phase.REVIEW, world.now, deadline)


def _share_of(people: int, authors: int, *, is_listed: bool) -> int:
    """More than half of the others, or a share of a crowd. Nobody strikes a listed word alone."""
    others = max(0, people - authors)
    if people > MEMBER_SEATS:
        return crowd.strikers(others, is_listed=is_listed)
    return max(others // 2 + 1, STRIKERS if is_listed else 1)


def _answers_in(room: Room, column: int) -> int:
    return sum(ballot.column == column and bool(ballot.authors) for ballot in room.round.ballots)


def _going_on(room: Room) -> Reveal:
    if room.reveal is None:
        raise Refusal(Reason.OUT_OF_PHASE)
    return room.reveal


def _require_hosts_step(room: Room, host: PlayerId, step: int) -> Reveal:
    room.require_host(host, Phase.REVIEW)
    require(_going_on(room).step == step, Reason.STALE)
    return _going_on(room)


def _require_rivals_ballot(room: Room, player: PlayerId, number: int) -> tuple[SeatId, Ballot]:
    seat = room.require_reviewer(player).id
    require(is_open(room, number), Reason.STALE)
    require(seat not in room.round.ballots[number].authors, Reason.OWN_ANSWER)
    return seat, room.round.ballots[number]
