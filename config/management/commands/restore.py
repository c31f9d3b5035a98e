from argparse import ArgumentParser
from collections.abc import Collection, Mapping
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Q

from config import startup
from config.backups import archive, sessions, tables
from config.management.words import WordsCommand
from wordlists.categories.kinds import CATEGORY_KINDS

# A database counts as empty if it holds only what a first start and a page view leave in it. For
# each table that they fill, this finds the rows that a person made. Elsewhere, any row counts.
NONE = Q(pk__in=[])
MADE_BY_PEOPLE = {
    "auth_group": NONE,
    "auth_group_permissions": NONE,
    "auth_permission": NONE,
    "django_content_type": NONE,
    "django_session": NONE,
    "wordlists_category": ~Q(slug__in=list(CATEGORY_KINDS)) & ~Q(name=""),
    "wordlists_loadedlist": NONE,
    "wordlists_spelling": NONE,
    "wordlists_word": Q(curated=True),
}


class Command(WordsCommand):
    help = "Fill an empty database, which nothing is using, from a file of `pensdown backup`."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="the backup, or - for standard input")

    def handle(self, *args: Any, file: str, **chosen: Any) -> None:
        with archive.reading(file) as backup, startup.explaining_database_errors():
            manifest = backup.manifest
            models = _models_of(manifest)
            with startup.sole_use():
                _require_empty()
                self.say(f"Restoring the backup of {manifest.taken_at:%Y-%m-%d %H:%M} UTC")
                # Stopped at any step, this leaves a database that a server can start on.
                _drop_tables()
                _migrate_to(manifest.migrations)
                _load(backup, models)
                startup.bring_up_to_date(self.say)
        self.say(f"Restored to {startup.the_database()}: {manifest.summary}.")


def _models_of(manifest: archive.Manifest) -> dict[str, tables.Model]:
    if unknown := tables.first_unknown(manifest.migrations):
        raise archive.from_a_later_release(manifest.release, unknown)
    models = tables.after(manifest.migrations)
    expected = {name: set(tables.columns_of(model)) for name, model in models.items()}
    if expected != {name: set(table.columns) for name, table in manifest.tables.items()}:
        raise CommandError("The backup's tables are not those that its migrations make.")
    return models


def _require_empty() -> None:
    migrations = tables.applied_migrations()
    if found := tables.first_unknown(migrations) or _first_with_data(tables.after(migrations)):
        new = "Create a new database" if settings.FULL_STACK else "Choose a new --data-dir"
        raise CommandError(
            f"Nothing was restored, since {startup.the_database()} is not empty: it has {found}. "
            f"{new}, and restore into that."
        )


def _first_with_data(models: Mapping[str, tables.Model]) -> str | None:
    for name in sorted(set(connection.introspection.table_names()) - {"django_migrations"}):
        if name not in models:
            return f"the table {name}"
        if models[name]._base_manager.filter(MADE_BY_PEOPLE.get(name, Q())).exists():
            return f"rows in {name}"
    return None


def _drop_tables() -> None:
    """The empty tables may have the schema of a later release than the backup's."""
    with connection.schema_editor() as editor:
        for name in connection.introspection.table_names():
            editor.execute(editor.sql_delete_table % {"table": editor.quote_name(name)})


def _migrate_to(migrations: Collection[archive.Migration]) -> None:
    executor = MigrationExecutor(connection)
    everything = executor.migration_plan(executor.loader.graph.leaf_nodes())
    plan = [step for step in everything if (step[0].app_label, step[0].name) in migrations]
    executor.migrate(None, plan)


@transaction.atomic
def _load(backup: archive.Reader, models: Mapping[str, tables.Model]) -> None:
    """References are checked at the commit, so only sessions need an order: after their users."""
    for name in sorted(models, key=lambda name: name == sessions.TABLE):
        table, batches = backup.manifest.tables[name], backup.batches(name)
        if name == sessions.TABLE:
            batches = sessions.Signer(models, table.columns).sign(batches)
        tables.fill(models[name], table.columns, batches)
        if table.last_id:
            tables.count_on_from(models[name], table.last_id)
