"""What a command does first: reach its services and prepare the database."""

import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import psycopg
import redis
from django.conf import settings
from django.contrib.auth.models import Permission
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from accounts import shared_redis
from config import data_folder, logs
from config.services import pool
from wordlists.lists import loading

# Any number does, if every release uses the same one.
PREPARATION_LOCK = int.from_bytes(b"pensdown")
# PostgreSQL's own workers, such as autovacuum, have no user.
OTHER_CLIENTS = """
    SELECT pid FROM pg_stat_activity
    WHERE datname = current_database() AND usesysid IS NOT NULL AND pid <> pg_backend_pid()
"""


def prepare(say: Callable[[str], object], *, lists_can_wait: bool = False) -> None:
    if settings.FULL_STACK:
        require_redis()
    with explaining_database_errors(), _one_process_at_a_time():
        bring_up_to_date(say, lists_can_wait=lists_can_wait)
    pool.keep_checking()
    connection.close()


def bring_up_to_date(say: Callable[[str], object], *, lists_can_wait: bool = False) -> None:
    migrations = MigrationExecutor(connection)
    is_behind = migrations.migration_plan(migrations.loader.graph.leaf_nodes())
    # Permissions are made after the last migration, which an interrupted command may not reach.
    if is_behind or not Permission.objects.exists():
        say(f"Setting up {the_database()}")
        call_command("migrate", verbosity=0, skip_checks=True)
    if lists_can_wait:
        loading.await_shipped_lists()
    else:
        loading.load_shipped_lists()


@contextmanager
def sole_use() -> Iterator[None]:
    """Refuse a database that is in use, and keep out any process that starts meanwhile."""
    if not settings.FULL_STACK:
        with data_folder.claimed(settings.DATA_DIR), _one_process_at_a_time():
            yield
        return
    with _holding_the_lock() as holder:
        # Our own pool is not open yet, and that of a running server or worker is never empty.
        if holder.execute(OTHER_CLIENTS).fetchall():
            raise ImproperlyConfigured(
                "The database of DATABASE_URL is in use. "
                "Stop every Pens Down process, and close any other connection to it."
            )
        yield


def shorten_pauses() -> None:
    """Tune garbage collection and thread switches, which stall every room. Call after imports."""
    gc.freeze()  # Django's own objects never die, so need not be walked.
    # Only a full collection frees a closed socket's cycles. Run them often, so that each is short.
    gc.set_threshold(2000, 10, 1)
    # After sending a frame, the event loop waits this long for the GIL. The default is 5 ms.
    sys.setswitchinterval(0.0005)


def require_redis() -> None:
    """A Redis that refuses us is a wrong setting. One that is only down must not stop a start."""
    try:
        shared_redis.client().ping()
    except Exception as error:
        is_down = isinstance(error, redis.ConnectionError | redis.TimeoutError)
        if not is_down or isinstance(error, redis.AuthenticationError):
            raise _failure("Cannot use the Redis of REDIS_URL", error) from None
    shared_redis.start_watching()


@contextmanager
def _one_process_at_a_time() -> Iterator[None]:
    with (
        _holding_the_lock()
        if settings.FULL_STACK
        else data_folder.being_prepared(settings.DATA_DIR)
    ):
        yield


@contextmanager
def _holding_the_lock() -> Iterator[psycopg.Connection]:
    # Not from the pool: closing this connection is what releases the lock, after a kill too.
    with psycopg.connect(**connection.get_connection_params(), autocommit=True) as holder:
        holder.execute("SELECT pg_advisory_lock(%s)", [PREPARATION_LOCK])
        yield holder


@contextmanager
def explaining_database_errors() -> Iterator[None]:
    try:
        yield
    except (DatabaseError, psycopg.Error) as error:
        raise _failure(f"Cannot use {the_database()}", error) from None


def the_database() -> str:
    return "the database " + (
        "of DATABASE_URL" if settings.FULL_STACK else f"in {settings.DATA_DIR}"
    )


def _failure(what: str, error: Exception) -> ImproperlyConfigured:
    cause = logs.redact(" ".join(str(error).split()), settings.DEPLOYMENT.secrets)
    return ImproperlyConfigured(f"{what} ({cause}).")
