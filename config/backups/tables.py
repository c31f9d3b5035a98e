"""Reading and filling any table, exactly, on SQLite and on PostgreSQL."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import Any

from django.db import connection, models, transaction
from django.db.migrations.loader import MigrationLoader
from django.db.models.functions import Cast

from config.backups.archive import Migration, Row

Model = type[models.Model]
Column = models.Field[Any, Any]

BATCH = 2000
# JSON holds these as the database takes them. A JSONField travels as its text.
PLAIN = (
    models.CharField,
    models.TextField,
    models.IntegerField,
    models.BooleanField,
    models.JSONField,
)


def after(migrations: Collection[Migration]) -> dict[str, Model]:
    """Each table's model as those migrations leave it, which may not be as the code has it now."""
    apps = MigrationLoader(None).project_state(list(migrations)).apps
    stored = (model for model in apps.get_models(include_auto_created=True) if _has_table(model))
    return {model._meta.db_table: model for model in stored}


def applied_migrations() -> list[Migration]:
    return sorted(MigrationLoader(connection).applied_migrations)


def first_unknown(migrations: Collection[Migration]) -> str | None:
    unknown = set(migrations) - set(MigrationLoader(None).disk_migrations)
    return f"the migration {'.'.join(min(unknown))}" if unknown else None


def columns_of(model: Model) -> dict[str, Column]:
    return {str(f.column): f for f in model._meta.local_concrete_fields if not f.generated}


@contextmanager
def snapshot() -> Iterator[None]:
    """Every query sees the same moment, and no writer waits."""
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            # Not `atomic`: with our settings, that would take SQLite's only write lock.
            cursor.execute("BEGIN DEFERRED")
            try:
                yield
            finally:
                connection.connection.rollback()
        else:
            with transaction.atomic():
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
                yield


def read(model: Model) -> Iterator[list[Row]]:
    """JSON is read as text, which keeps its null apart from SQL's."""
    columns = [
        Cast(f.attname, models.TextField()) if isinstance(f, models.JSONField) else f.attname
        for f in columns_of(model).values()
    ]
    rows = model._base_manager.order_by("pk").values_list(*columns).iterator(BATCH)
    while batch := list(islice(rows, BATCH)):
        yield batch


def fill(model: Model, columns: Sequence[str], batches: Iterable[list[list[Any]]]) -> None:
    table = connection.ops.quote_name(model._meta.db_table)
    with connection.cursor() as cursor:
        # A migration may have put rows there, which the backup has too.
        cursor.execute(f"DELETE FROM {table}")
        for batch in batches:
            _insert(model, columns, batch)
        if connection.vendor == "postgresql":
            # Until autovacuum came round, queries would be planned for an empty table.
            cursor.execute(f"ANALYZE {table}")


def last_id(model: Model) -> int | None:
    if not model._meta.auto_field:
        return None
    table = model._meta.db_table
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("SELECT max(seq) FROM sqlite_sequence WHERE name = %s", [table])
        else:
            sql = "SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, %s))"
            cursor.execute(sql, [table, model._meta.auto_field.column])
        counter = cursor.fetchone()[0]
    highest = model._base_manager.aggregate(highest=models.Max("pk"))["highest"]
    return max(counter or 0, highest or 0) or None


def count_on_from(model: Model, last: int) -> None:
    """An id must never be used again: a session may still name a player who was deleted."""
    assert model._meta.auto_field
    table = model._meta.db_table
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, last])
        else:
            sql = "SELECT setval(pg_get_serial_sequence(%s, %s), %s)"
            cursor.execute(sql, [table, model._meta.auto_field.column, last])


def _has_table(model: Model) -> bool:
    return model._meta.managed and not model._meta.proxy


def _insert(model: Model, names: Sequence[str], rows: list[list[Any]]) -> None:
    """Not through the ORM, which is far slower, and would set `auto_now` fields to now."""
    for place, name in enumerate(names):
        _convert(columns_of(model)[name], place, rows)
    quote = connection.ops.quote_name
    target = f"{quote(model._meta.db_table)} ({', '.join(map(quote, names))})"
    with connection.cursor() as cursor, connection.wrap_database_errors:
        if connection.vendor == "sqlite":
            places = ", ".join(["%s"] * len(names))
            cursor.executemany(f"INSERT INTO {target} VALUES ({places})", rows)
        else:
            with cursor.copy(f"COPY {target} FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)


def _convert(column: Column, place: int, rows: list[list[Any]]) -> None:
    """From what JSON made of a value, such as a time, to what the database takes."""
    while isinstance(column, models.ForeignKey):
        column = column.target_field
    if not isinstance(column, PLAIN):
        for row in rows:
            row[place] = column.get_db_prep_save(column.to_python(row[place]), connection)
