"""Passing on to the curators what a table thought of the lists."""

from game.models import PlayedAnswer
from game.rules import vote
from game.rules.refusal import Reason, Refusal
from game.rules.room import Room
from game.rules.sheet import Verdict
from wordlists import feedback


def suggest_accepted(room_id: int, room: Room) -> None:
    categories = room.options.categories
    answers = [(categories[b.column], b.answer.text) for b in vote.accepted_by_people(room)]
    if answers:
        feedback.suggest(room.options.language, room_id, answers)


def report(room_id: int, category: str, text: str) -> None:
    scored = PlayedAnswer.objects.filter(
        round__match__room=room_id, category=category, text=text, verdict=Verdict.LISTED
    )
    # The room may have changed its language since.
    found = scored.values_list("round__match__options", "key").order_by("pk").last()
    if found is None:
        raise Refusal(Reason.NO_SUCH_WORD)
    options, key = found
    feedback.report(options["language"], room_id, category, key)
