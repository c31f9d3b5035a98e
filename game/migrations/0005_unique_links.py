from django.db import migrations, models

import game.models.history


class Migration(migrations.Migration):
    dependencies = [("game", "0004_count_earlier_matches")]
    operations = [
        migrations.AlterField(
            model_name="playedmatch",
            name="token",
            field=models.CharField(
                default=game.models.history.new_token,
                help_text="Its link.",
                max_length=22,
                unique=True,
            ),
        ),
    ]
