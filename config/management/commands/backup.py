from argparse import ArgumentParser
from collections.abc import Mapping
from importlib.metadata import version
from typing import Any

from django.core.management import CommandError
from django.utils import timezone

from config import startup
from config.backups import archive, sessions, tables
from config.management.words import WordsCommand


class Command(WordsCommand):
    help = "Save the whole site to one file, for `pensdown restore`. Matches can go on meanwhile."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="a new file, an earlier backup, or - for standard output")

    def handle(self, *args: Any, file: str, **chosen: Any) -> None:
        # The database is not prepared first: a backup before an upgrade must not migrate it.
        with startup.explaining_database_errors(), archive.writing(file) as writer:
            manifest = _save_site(writer)
        self.say(f"Saved {startup.the_database()} to {file}: {manifest.summary}.")


@tables.snapshot()
def _save_site(writer: archive.Writer) -> archive.Manifest:
    taken_at, migrations = timezone.now(), tables.applied_migrations()
    if not migrations:
        raise CommandError(
            f"There is no site in {startup.the_database()}. "
            "Give this command the same --data-dir or settings as the server."
        )
    if unknown := tables.first_unknown(migrations):
        raise CommandError(f"The database has {unknown}, of a later Pens Down. Back up with that.")
    models = tables.after(migrations)
    saved = {name: _save_table(writer, name, models) for name in models}
    manifest = archive.Manifest(archive.FORMAT, version("pensdown"), taken_at, migrations, saved)
    writer.add_manifest(manifest)
    return manifest


def _save_table(
    writer: archive.Writer, name: str, models: Mapping[str, tables.Model]
) -> archive.Table:
    columns, batches = list(tables.columns_of(models[name])), tables.read(models[name])
    if name == sessions.TABLE:
        batches = sessions.Signer(models, columns).unsign(batches)
    return archive.Table(columns, writer.add_table(name, batches), tables.last_id(models[name]))
