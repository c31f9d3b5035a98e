"""A player's finished matches, and what they add up to."""

from dataclasses import dataclass

from django.db.models import Count, Q, QuerySet, Sum

from game.models import CategoryScore, Participant, PlayedMatch
from game.rules.match import Result
from game.rules.seat import PlayerId
from wordlists.categories.names import Title

# A category that was played once would be best or worst by luck.
ENOUGH_ROUNDS = 5
SUMMED = ("total", "rounds", "unique", "accepted", "perfect_rounds")


@dataclass(frozen=True, slots=True)
class CategoryAverage:
    name: str
    points_per_round: float


@dataclass(frozen=True, slots=True)
class Statistics:
    matches: int
    wins: int
    points_per_round: float
    unique_percent: int
    """Of the answers that scored."""
    perfect_rounds: int
    best: CategoryAverage | None
    worst: CategoryAverage | None


def seats_of(player: PlayerId) -> QuerySet[Participant]:
    """The player's seats in finished matches: `rounds` stays 0 until a match finishes."""
    return Participant.objects.filter(player=player, rounds__gt=0)


def played_or_hosted(player: PlayerId) -> QuerySet[Participant]:
    """With the matches that they only ran, which count in no statistic."""
    hosted = Q(plays=False, match__status=PlayedMatch.Status.FINISHED)
    return Participant.objects.filter(Q(rounds__gt=0) | hosted, player=player)


def of(player: PlayerId) -> dict[bool, Statistics]:
    """By whether the matches were against bots alone. A kind that was never played is left out."""
    sums = (
        seats_of(player)
        .values_list("match__against_bots")
        .annotate(
            matches=Count("pk"),
            wins=Count("pk", filter=Q(result=Result.WON)),
            **{f"all_{column}": Sum(column) for column in SUMMED},
        )
    )
    averages = _category_averages(player)
    return {
        against_bots: Statistics(
            matches,
            wins,
            total / rounds,
            round(100 * unique / max(accepted, 1)),
            perfect,
            *_best_and_worst(averages[against_bots]),
        )
        for against_bots, matches, wins, total, rounds, unique, accepted, perfect in sums
    }


def _category_averages(player: PlayerId) -> dict[bool, list[tuple[int, CategoryAverage]]]:
    scores = CategoryScore.objects.filter(participant__player=player, participant__rounds__gt=0)
    by_category = scores.values_list("participant__match__against_bots", "category", "is_built_in")
    sums = by_category.annotate(Sum("points"), Sum("rounds"))
    averages: dict[bool, list[tuple[int, CategoryAverage]]] = {False: [], True: []}
    for against_bots, category, is_built_in, points, rounds in sums:
        name = Title(category).name if is_built_in else category
        averages[against_bots].append((rounds, CategoryAverage(name, points / rounds)))
    return averages


def _best_and_worst(
    averages: list[tuple[int, CategoryAverage]],
) -> tuple[CategoryAverage | None, CategoryAverage | None]:
    """Neither, if they are all level."""
    enough = min(ENOUGH_ROUNDS, max((rounds for rounds, _ in averages), default=0))
    ranked = sorted(
        (average for rounds, average in averages if rounds >= enough),
        key=lambda average: (-average.points_per_round, average.name),
    )
    if not ranked or ranked[0].points_per_round == ranked[-1].points_per_round:
        return None, None
    return ranked[0], ranked[-1]
