"""Teams, a host who does not play, hearts, the host's changes, and each round's own categories."""

from typing import Any

from django.db import migrations, models


def copy_fresh_categories(apps: Any, schema_editor: Any) -> None:
    rounds = apps.get_model("game", "PlayedRound").objects
    fresh = rounds.filter(match__options__has_key="fresh").exclude(match__options__fresh="")
    for round in fresh.iterator():
        slugs = dict(round.answers.values_list("column", "category"))
        rounds.filter(pk=round.pk).update(categories=[slugs[column] for column in sorted(slugs)])


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0010_away_before"),
    ]

    operations = [
        migrations.AddField(
            model_name="participant",
            name="plays",
            field=models.BooleanField(
                default=True, help_text="False for a host who only ran the game."
            ),
        ),
        migrations.AddField(
            model_name="participant",
            name="team",
            field=models.PositiveSmallIntegerField(
                default=0, help_text="0 if there were no teams."
            ),
        ),
        migrations.AddField(
            model_name="playedanswer",
            name="bonus",
            field=models.PositiveSmallIntegerField(
                default=0, help_text="The points for further words."
            ),
        ),
        migrations.AddField(
            model_name="playedanswer",
            name="hearts",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="playedmatch",
            name="awards",
            field=models.JSONField(blank=True, default=list),
        ),
        migrations.AddField(
            model_name="playedround",
            name="amendments",
            field=models.JSONField(blank=True, default=list),
        ),
        migrations.AddField(
            model_name="playedround",
            name="categories",
            field=models.JSONField(
                blank=True,
                default=list,
                help_text="Empty if they are those of the match's options.",
            ),
        ),
        migrations.AddField(
            model_name="playedround",
            name="team_points",
            field=models.JSONField(blank=True, default=dict),
        ),
        migrations.AlterField(
            model_name="playedanswer",
            name="category",
            field=models.CharField(
                blank=True,
                help_text="Its list. A typed one is named in its round or its match's options.",
                max_length=50,
            ),
        ),
        migrations.AlterField(
            model_name="playedanswer",
            name="counts_as",
            field=models.TextField(
                blank=True, help_text="The key that it scores under, if not its own."
            ),
        ),
        migrations.AlterField(
            model_name="playedanswer",
            name="meant",
            field=models.TextField(
                blank=True, help_text="The word that it misspells, or was merged with."
            ),
        ),
        migrations.RunPython(copy_fresh_categories, migrations.RunPython.noop),
    ]
