"""The library's categories are named in the package, and a curator's names take their place."""

from typing import Any

import django.db.models.deletion
from django.db import migrations, models

FIRST_CATEGORIES = """name city animal plant object country food color produce profession sport body-part
    clothing vehicle instrument surname"""


def forget_built_in_names(apps: Any, schema_editor: Any) -> None:
    rows = apps.get_model("wordlists", "Category").objects.using(schema_editor.connection.alias)
    rows.filter(slug__in=FIRST_CATEGORIES.split()).update(name="", definition="")


class Migration(migrations.Migration):
    dependencies = [
        ("wordlists", "0003_distinct_category_names"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="category",
            options={
                "ordering": ["slug"],
                "verbose_name": "category",
                "verbose_name_plural": "categories",
            },
        ),
        migrations.AlterField(
            model_name="category",
            name="name",
            field=models.CharField(max_length=60, verbose_name="name"),
        ),
        migrations.AlterField(
            model_name="category",
            name="slug",
            field=models.SlugField(
                help_text="Its name in files and commands, such as local-bird.",
                primary_key=True,
                serialize=False,
                verbose_name="slug",
            ),
        ),
        migrations.CreateModel(
            name="TypedCategory",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("language", models.CharField(max_length=8, verbose_name="language")),
                ("name", models.CharField(max_length=60, verbose_name="name")),
                ("key", models.CharField(max_length=120)),
                ("rooms", models.PositiveIntegerField(default=0, verbose_name="rooms")),
            ],
            options={
                "verbose_name": "typed category",
                "verbose_name_plural": "typed categories",
                "constraints": [
                    models.UniqueConstraint(fields=("language", "key"), name="one_typed_a_name")
                ],
            },
        ),
        migrations.CreateModel(
            name="CategoryName",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("language", models.CharField(max_length=8, verbose_name="language")),
                ("name", models.CharField(max_length=60, verbose_name="name")),
                ("definition", models.CharField(max_length=80, verbose_name="definition")),
                (
                    "also",
                    models.TextField(
                        blank=True,
                        help_text="What else hosts may type for it, one to a line.",
                        max_length=1000,
                        verbose_name="other names",
                    ),
                ),
                (
                    "category",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="names",
                        to="wordlists.category",
                    ),
                ),
            ],
            options={
                "verbose_name": "name in a language",
                "verbose_name_plural": "names in each language",
                "constraints": [
                    models.UniqueConstraint(
                        fields=("category", "language"), name="one_name_a_language"
                    )
                ],
            },
        ),
        migrations.RunPython(forget_built_in_names, migrations.RunPython.noop),
    ]
