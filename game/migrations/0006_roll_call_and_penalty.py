import datetime

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0005_unique_links"),
    ]

    operations = [
        migrations.AddField(
            model_name="liveroom",
            name="roll_called_to",
            field=models.DateTimeField(
                default=datetime.datetime(1970, 1, 1, 0, 0, tzinfo=datetime.UTC),
                help_text="Whoever was last heard before this has been marked away.",
            ),
        ),
        migrations.AddField(
            model_name="playedround",
            name="challenge_penalty",
            field=models.PositiveSmallIntegerField(default=5, help_text="For each one lost."),
        ),
    ]
