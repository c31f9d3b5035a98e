"""The awards shown beside the podium. Bots get none, and in a tie the earlier feat wins."""

from collections.abc import Collection, Iterator

from game.rules import scoring
from game.rules.match import Award, Feat
from game.rules.room import Room
from game.rules.seat import SeatId
from game.rules.sheet import Answer

# Above any rank. The lists do not rank their other words, so among those the longest wins.
BEYOND_EVERYDAY = 1_000_000


def after_round(room: Room) -> tuple[Award, ...]:
    if room.script:
        return ()  # The one person there would win them all.
    people = [seat.id for seat in room.contestants if not seat.bot and seat.id in room.round.scores]
    feats = [*room.current.awards, *(feat for seat in people for feat in _feats(room, seat))]
    feats += _loved(room, people)
    by_kind = ([each for each in feats if each.feat is kind] for kind in Feat)
    return tuple(max(rivals, key=_merit) for rivals in by_kind if rivals)


def _merit(award: Award) -> float:
    return -award.measure if award.feat is Feat.FASTEST_STOP else award.measure


def _feats(room: Room, seat: SeatId) -> Iterator[Award]:
    round, score = room.round, room.round.scores[seat]
    unique = scoring.TARIFFS[room.options.points].unique
    for answer, mark in zip(round.sheets[seat], score.marks, strict=True):
        # An unlisted word may be rare, but is as often made up.
        if answer.listed and mark.base >= unique:
            yield Award(Feat.RAREST_WORD, seat, _rarity(answer), answer.text)
    if seat == round.first_stop and scoring.is_fair_stop(score.marks):
        yield Award(Feat.FASTEST_STOP, seat, round.stopped_after)
    if score.total > 0:
        yield Award(Feat.BEST_ROUND, seat, score.total)


def _loved(room: Room, people: Collection[SeatId]) -> Iterator[Award]:
    """A word that was struck can win too, since the best joke seldom counts."""
    for ballot in room.round.ballots:
        if ballot.hearts and (authors := tuple(seat for seat in ballot.authors if seat in people)):
            about = ballot.answer.text, room.in_play.categories[ballot.column]
            yield Award(Feat.MOST_LOVED, authors[0], len(ballot.hearts), *about, authors[1:])


def _rarity(answer: Answer) -> int:
    return BEYOND_EVERYDAY + len(answer.key) if answer.rank is None else answer.rank
