"""What a finished match adds to each person's statistics, counted once so that those open fast."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from game.models import CategoryScore, Participant, PlayedAnswer
from game.rules.match import Result
from game.rules.options import Category, Options
from game.rules.scoring import TARIFFS


class Box(NamedTuple):
    round: int
    category: Category
    points: int


def record(options: Options, people: Collection[Participant]) -> None:
    boxes: defaultdict[int, list[Box]] = defaultdict(list)
    answers = PlayedAnswer.objects.filter(participant__in=people)
    columns = ("participant", "round", "column", "category", "points")
    for person, round, column, slug, points in answers.values_list(*columns):
        boxes[person].append(
            Box(round, slug if options.fresh else options.categories[column], points)
        )
    for each in people:
        _count(each, boxes[each.pk], TARIFFS[options.points].unique)
    Participant.objects.bulk_update(people, ["rounds", "perfect_rounds", "accepted", "unique"])
    CategoryScore.objects.bulk_create(
        score for each in people for score in _category_scores(each, boxes[each.pk])
    )


def one_seat_each(participants: Iterable[Participant]) -> list[Participant]:
    """Logging in or claiming a seat can leave a person a second one, which they gave up."""
    kept_last = sorted(participants, key=lambda each: (each.result != Result.LEFT, -each.seat))
    return list({each.player_id or -each.seat: each for each in kept_last}.values())


def _count(person: Participant, boxes: list[Box], unique: int) -> None:
    rounds = {round for round, _, _ in boxes}
    flawed = {round for round, _, points in boxes if points < unique}
    person.rounds, person.perfect_rounds = len(rounds), len(rounds - flawed)
    person.accepted = sum(points > 0 for _, _, points in boxes)
    person.unique = sum(points >= unique for _, _, points in boxes)


def _category_scores(person: Participant, boxes: list[Box]) -> Iterator[CategoryScore]:
    points = defaultdict(list)
    for box in boxes:
        points[box.category].append(box.points)
    for category, its in points.items():
        yield CategoryScore(
            participant=person,
            category=category if isinstance(category, str) else category.name,
            is_built_in=isinstance(category, str),
            points=sum(its),
            rounds=len(its),
        )
