"""Passing on to the curators what a table, or the AI judge, thought of the lists."""

from game.models import PlayedAnswer, PlayedMatch
from game.rules import vote
from game.rules.options import Options, OwnCategory
from game.rules.refusal import Reason, Refusal
from game.rules.room import Room
from game.rules.round import Round
from game.rules.sheet import ACCEPTED, Verdict
from wordlists.curating import feedback
from wordlists.judges.rulings import Ground


def suggest_accepted(room_id: int, room: Room) -> None:
    ballots = vote.accepted_by_people(room)
    words = [(each.column, each.answer.text) for each in ballots if not each.answer.unmasked]
    for claim in room.round.claims:
        if claim.is_upheld and claim.ruling and claim.ruling.ground == Ground.FITS:
            words.append((claim.column, claim.ruling.meant or claim.answer.text))
    words += _accepted_by_host(room.round)
    lists = room.in_play.lists
    answers = [(lists[column], text) for column, text in words if lists[column]]
    if answers and room.options.has_lists:
        feedback.suggest(room.options.language, room_id, answers)


def _accepted_by_host(round: Round) -> list[tuple[int, str]]:
    return [
        (entry.column, entry.answer.text)
        for entry in round.entries()
        if not (entry.answer.listed or entry.answer.unmasked)
        if round.scores[entry.authors[0]].marks[entry.column].verdict is Verdict.HOST_ACCEPTED
    ]


def count_typed(room_id: int, options: Options) -> None:
    """For when a match begins. A room counts once, however often it plays a category."""
    if options.has_lists and (names := _typed(options)):
        earlier = PlayedMatch.objects.filter(room=room_id).only("options")
        names -= {name for match in earlier for name in _typed(match.read_options())}
        feedback.count_typed(options.language, names)


def _typed(options: Options) -> set[str]:
    own = (category for category in options.categories if isinstance(category, OwnCategory))
    return {category.name for category in own if not (category.slug or options.fresh)}


def report(room_id: int, category: str, text: str) -> None:
    scored = PlayedAnswer.objects.filter(
        round__match__room=room_id, category=category, text=text, listed=True, verdict__in=ACCEPTED
    )
    # The room may have changed its language since.
    found = scored.values_list("round__match__options", "key").order_by("pk").last()
    if found is None:
        raise Refusal(Reason.NO_SUCH_WORD)
    options, key = found
    feedback.report(options["language"], room_id, category, key)
