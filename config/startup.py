"""What a command does first: reach its services and prepare the database."""

import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import psycopg
import redis
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from accounts import shared_redis
from config import data_folder, logs, pool
from wordlists.loading import load_shipped_lists

# Any number does, if every release uses the same one.
PREPARATION_LOCK = int.from_bytes(b"pensdown")


def prepare(say: Callable[[str], object]) -> None:
    if settings.FULL_STACK:
        require_redis()
    with _explaining_database_errors(), _one_process_at_a_time():
        migrations = MigrationExecutor(connection)
        if migrations.migration_plan(migrations.loader.graph.leaf_nodes()):
            say(f"Setting up {_the_database()}")
            call_command("migrate", verbosity=0, skip_checks=True)
        load_shipped_lists()
    pool.keep_checking()
    connection.close()


def shorten_pauses() -> None:
    """For when everything is imported. Whatever holds up the interpreter holds up every room."""
    gc.freeze()  # Django's own objects never die, so need not be walked.
    # A closed socket is a cycle that only a full pass frees, and rare passes are long ones.
    gc.set_threshold(2000, 10, 1)
    # After each frame that it sends, the loop waits this long for a busy thread. Stock: 5 ms.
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
    if not settings.FULL_STACK:
        with data_folder.being_prepared(settings.DATA_DIR):
            yield
        return
    # Not from the pool: closing this connection is what releases the lock, after a kill too.
    with psycopg.connect(**connection.get_connection_params(), autocommit=True) as holder:
        holder.execute("SELECT pg_advisory_lock(%s)", [PREPARATION_LOCK])
        yield


@contextmanager
def _explaining_database_errors() -> Iterator[None]:
    try:
        yield
    except (DatabaseError, psycopg.Error) as error:
        raise _failure(f"Cannot use {_the_database()}", error) from None


def _the_database() -> str:
    return "the database " + (
        "of DATABASE_URL" if settings.FULL_STACK else f"in {settings.DATA_DIR}"
    )


def _failure(what: str, error: Exception) -> ImproperlyConfigured:
    cause = logs.redact(" ".join(str(error).split()), settings.DEPLOYMENT.secrets)
    return ImproperlyConfigured(f"{what} ({cause}).")
