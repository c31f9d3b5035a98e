"""A long history, made up rather than played."""

from random import Random

from django.utils import timezone

from game.models import CategoryScore, Participant, PlayedMatch
from wordlists.categories.catalogue import CATEGORIES


def add_matches(player, count, seats=6, categories=12):
    rng, now = Random(count), timezone.now()
    finished = {"options": {}, "status": "finished", "started_at": now, "ended_at": now}
    matches = PlayedMatch.objects.bulk_create(
        PlayedMatch(number=n, against_bots=n % 4 == 0, **finished) for n in range(count)
    )
    counted = {"rounds": 5, "accepted": 40, "unique": 25}
    everyone = Participant.objects.bulk_create(
        Participant(
            match=match,
            seat=seat,
            player=None if seat else player,
            name=f"Seat {seat}",
            total=rng.randrange(500),
            result=rng.choice(["won", "lost"]),
            **counted,
        )
        for match in matches
        for seat in range(seats)
    )
    CategoryScore.objects.bulk_create(
        CategoryScore(
            participant=each,
            category=category,
            is_built_in=True,
            points=rng.randrange(50),
            rounds=5,
        )
        for each in everyone
        for category in rng.sample(sorted(CATEGORIES)[:16], categories)
    )
