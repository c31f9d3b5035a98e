"""A player's finished matches, and what they add up to."""

from dataclasses import dataclass

from django.db.models import Count, Q, QuerySet, Sum

from game.models import CategoryScore, Participant
from game.rules.match import Result
from game.rules.seat import PlayerId
from wordlists.categories import CATEGORIES

# A category that was played once would be best or worst by luck.
ENOUGH_ROUNDS = 5
SUMMED = ("total", "rounds", "unique", "accepted", "perfect_rounds")


@dataclass(frozen=True, slots=True)
class CategoryForm:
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
    best: CategoryForm | None
    worst: CategoryForm | None


def seats_of(player: PlayerId) -> QuerySet[Participant]:
    """Rounds are counted at the finish, so this leaves out any match that has none."""
    return Participant.objects.filter(player=player, rounds__gt=0)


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
    forms = _category_forms(player)
    return {
        against_bots: Statistics(
            matches,
            wins,
            total / rounds,
            round(100 * unique / max(accepted, 1)),
            perfect,
            *_best_and_worst(forms[against_bots]),
        )
        for against_bots, matches, wins, total, rounds, unique, accepted, perfect in sums
    }


def _category_forms(player: PlayerId) -> dict[bool, list[tuple[int, CategoryForm]]]:
    scores = CategoryScore.objects.filter(participant__player=player, participant__rounds__gt=0)
    sums = scores.values_list("participant__match__against_bots", "category").annotate(
        Sum("points"), Sum("participant__rounds")
    )
    forms: dict[bool, list[tuple[int, CategoryForm]]] = {False: [], True: []}
    for against_bots, category, points, rounds in sums:
        name = str(CATEGORIES[category].name) if category in CATEGORIES else category
        forms[against_bots].append((rounds, CategoryForm(name, points / rounds)))
    return forms


def _best_and_worst(
    forms: list[tuple[int, CategoryForm]],
) -> tuple[CategoryForm | None, CategoryForm | None]:
    """Neither, if they are all level."""
    enough = min(ENOUGH_ROUNDS, max((rounds for rounds, _ in forms), default=0))
    ranked = sorted(
        (form for rounds, form in forms if rounds >= enough),
        key=lambda form: (-form.points_per_round, form.name),
    )
    if not ranked or ranked[0].points_per_round == ranked[-1].points_per_round:
        return None, None
    return ranked[0], ranked[-1]
