from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("wordlists", "0004_library"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="spelling",
            name="one_word_a_spelling",
        ),
        migrations.AddConstraint(
            model_name="spelling",
            constraint=models.UniqueConstraint(
                fields=("language", "category", "plain", "key"),
                name="one_word_a_spelling",
                opclasses=[
                    "text_pattern_ops",
                    "text_pattern_ops",
                    "text_pattern_ops",
                    "text_pattern_ops",
                ],
            ),
        ),
    ]
