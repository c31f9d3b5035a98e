"""Passing on to the curators what a table, or the AI judge, thought of the lists."""

from game.models import PlayedAnswer
from game.rules import vote
from game.rules.refusal import Reason, Refusal
from game.rules.room import Room
from wordlists import feedback
from wordlists.judges.rulings import Ground


def suggest_accepted(room_id: int, room: Room) -> None:
    ballots = vote.accepted_by_people(room)
    words = [(each.column, each.answer.text) for each in ballots if not each.answer.unmasked]
    for claim in room.round.claims:
        if claim.is_upheld and claim.ruling and claim.ruling.ground == Ground.MODEL:
            words.append((claim.column, claim.ruling.meant or claim.answer.text))
    lists = room.options.lists
    if answers := [(lists[column], text) for column, text in words if lists[column]]:
        feedback.suggest(room.options.language, room_id, answers)


def report(room_id: int, category: str, text: str) -> None:
    scored = PlayedAnswer.objects.filter(
        round__match__room=room_id, category=category, text=text, listed=True, points__gt=0
    )
    # The room may have changed its language since.
    found = scored.values_list("round__match__options", "key").order_by("pk").last()
    if found is None:
        raise Refusal(Reason.NO_SUCH_WORD)
    options, key = found
    feedback.report(options["language"], room_id, category, key)
