"""Number the curators' categories whose names lead a host to another list. Slugs and words stay."""

from itertools import count
from typing import Any

from django.db import migrations

from wordlists.categories.kinds import CATEGORY_KINDS
from wordlists.categories.names import library_names, name_key

NAME_LENGTH = 30


def rename_namesakes(apps: Any, schema_editor: Any) -> None:
    built_in = {key: slug for key, slug in library_names().items() if slug in CATEGORY_KINDS}
    rows = apps.get_model("wordlists", "Category").objects.using(schema_editor.connection.alias)
    curated = list(rows.exclude(slug__in=set(built_in.values())).order_by("slug"))
    # Of two namesakes, the one whose slug is also that name keeps it.
    curated.sort(key=lambda category: name_key(category.slug) != name_key(category.name))
    slugs = {name_key(category.slug) for category in curated}
    in_use = {*built_in, *slugs, *(name_key(category.name) for category in curated)}
    kept = set(built_in)
    for category in curated:
        key, own_slug = name_key(category.name), {name_key(category.slug)}
        if key in kept or key in slugs - own_slug:
            numbered = (_numbered(category.name, number) for number in count(2))
            free = (name for name in numbered if name_key(name) not in (in_use - own_slug) | kept)
            category.name = next(free)
            category.save(update_fields=["name"])
        kept.add(name_key(category.name))


def _numbered(name: str, number: int) -> str:
    ending = f" ({number})"
    return name[: NAME_LENGTH - len(ending)].rstrip() + ending


class Migration(migrations.Migration):
    dependencies = [("wordlists", "0002_import_batches")]

    operations = [migrations.RunPython(rename_namesakes, migrations.RunPython.noop)]
