"""A category may be played in some rounds only, and a typed name may be spelled like a slug."""

from typing import Any

from django.db import migrations, models
from django.db.models import OuterRef, Subquery

FIRST_CATEGORIES = """name city animal plant object country food color produce profession sport body-part
    clothing vehicle instrument surname"""


def describe_earlier_scores(apps: Any, schema_editor: Any) -> None:
    scores = apps.get_model("game", "CategoryScore").objects
    its_player = apps.get_model("game", "Participant").objects.filter(pk=OuterRef("participant"))
    scores.update(rounds=Subquery(its_player.values("rounds")))
    scores.filter(category__in=FIRST_CATEGORIES.split()).update(is_built_in=True)


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0008_names_of_claimed_seats"),
    ]

    operations = [
        migrations.AddField(
            model_name="categoryscore",
            name="is_built_in",
            field=models.BooleanField(
                default=False, help_text="A name may be spelled like a slug."
            ),
        ),
        migrations.AddField(
            model_name="categoryscore",
            name="rounds",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.RunPython(describe_earlier_scores, migrations.RunPython.noop),
    ]
