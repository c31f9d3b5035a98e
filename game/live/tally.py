"""What a finished match adds to each person's statistics, counted once so that those open fast."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable

from game.models import CategoryScore, Participant, PlayedAnswer
from game.rules.match import Result
from game.rules.options import Options
from game.rules.scoring import TARIFFS

Box = tuple[int, int, int]
"""Its round, its column and its points."""


def record(options: Options, people: Collection[Participant]) -> None:
    boxes: defaultdict[int, list[Box]] = defaultdict(list)
    answers = PlayedAnswer.objects.filter(participant__in=people)
    for person, round, column, points in answers.values_list(
        "participant", "round", "column", "points"
    ):
        boxes[person].append((round, column, points))
    for each in people:
        _count(each, boxes[each.pk], TARIFFS[options.points].unique)
    Participant.objects.bulk_update(people, ["rounds", "perfect_rounds", "accepted", "unique"])
    CategoryScore.objects.bulk_create(
        score for each in people for score in _category_scores(each, boxes[each.pk], options)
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


def _category_scores(
    person: Participant, boxes: list[Box], options: Options
) -> list[CategoryScore]:
    totals: Counter[str] = Counter()
    for _, column, points in boxes:
        category = options.categories[column]
        totals[category if isinstance(category, str) else category.name] += points
    return [CategoryScore(participant=person, category=c, points=p) for c, p in totals.items()]
