"""Gives each match a link, and each finished one its share of the statistics."""

import secrets
from typing import Any

from django.db import migrations
from django.db.models import Min, Sum

UNIQUE = 10
COLORS = 6


def count_matches(apps: Any, schema_editor: Any) -> None:
    for match in apps.get_model("game", "PlayedMatch").objects.all():
        participants = list(match.participants.order_by("seat"))
        match.token = secrets.token_urlsafe(16)
        match.against_bots = sum(not each.bot for each in participants) == 1
        match.save()
        for place, participant in enumerate(participants):
            participant.color = place % COLORS
            if match.status == "finished" and not participant.bot:
                _count(apps, participant, match.options["categories"])
            participant.save()


def _count(apps: Any, person: Any, categories: list[Any]) -> None:
    boxes = apps.get_model("game", "PlayedAnswer").objects.filter(participant=person)
    worst = [row["worst"] for row in boxes.values("round").annotate(worst=Min("points"))]
    person.rounds, person.perfect_rounds = len(worst), sum(points >= UNIQUE for points in worst)
    person.accepted = boxes.filter(points__gt=0).count()
    person.unique = boxes.filter(points__gte=UNIQUE).count()
    for column, points in boxes.values_list("column").annotate(Sum("points")):
        category = categories[column]
        name = category if isinstance(category, str) else category["name"]
        person.scores.create(category=name, points=points)


class Migration(migrations.Migration):
    dependencies = [("game", "0003_safety_and_statistics")]
    operations = [migrations.RunPython(count_matches, migrations.RunPython.noop)]
