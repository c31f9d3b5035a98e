"""Using the database from an event loop, and telling its outages from mistakes in the code."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from functools import partial
from typing import Any, ParamSpec, TypeVar

import psycopg
from django import db
from django.conf import settings
from django.contrib.sessions.backends.base import UpdateError
from django.contrib.sessions.exceptions import SessionInterrupted
from django.db import InterfaceError, OperationalError, connection

logger = logging.getLogger(__name__)

P = ParamSpec("P")
R = TypeVar("R")

OUTAGES = (OperationalError, InterfaceError)
# The class of an error is not enough: to SQLite, a misspelt column is an OperationalError too.
SQLITE_CODES = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}
POSTGRESQL_STATES = (
    "08",  # The connection failed.
    "25006",  # The server is read-only.
    "25P03",  # It ended a stalled transaction.
    "53",  # It is out of disk, memory or connections.
    "55P03",  # A lock was not had in time.
    "57",  # It is stopping or starting, or it cancelled the statement.
    "58",  # It cannot read or write its files.
)
# These may be raised in place of the driver's first error. Sessions do so for any failed save.
WRAPPERS = (db.Error, sqlite3.Error, psycopg.Error, UpdateError, SessionInterrupted)
# After a failure, calls fail at once for this long. Otherwise each would wait out the pool.
FAIL_FAST = 0.5

# Threads of the game's own, which keep their connections. Channels' shared thread reconnects
# around every call. SQLite takes one writer, so more would only queue.
_executor = ThreadPoolExecutor(4 if settings.FULL_STACK else 1, thread_name_prefix="game")
_failed_at = float("-inf")
_outage_at = 0.0
_cause = ""


@contextmanager
def noting_outages() -> Iterator[None]:
    """Log an outage's cause, and raise it as one of `OUTAGES`, whatever class it came in."""
    global _outage_at, _cause
    try:
        yield
    except Exception as error:
        cause = outage_behind(error)
        if cause is None and not isinstance(error, OUTAGES):
            raise
        _outage_at, _cause = time.time(), str(cause or error)
        log_outage(cause or error)
        connection.close()
        raise OperationalError(_cause) from error


def last_outage() -> float:
    """When this process last found the database gone."""
    return _outage_at


async def in_database(work: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> R:
    loop = asyncio.get_running_loop()
    return await loop.run_in_executor(_executor, _run, partial(work, *args, **kwargs))


def _run(work: Callable[[], R]) -> R:
    global _failed_at
    if time.monotonic() < _failed_at + FAIL_FAST:
        raise OperationalError(_cause)
    if connection.connection is not None:
        # The kept connection may predate a restart of the server. If so, try a fresh one.
        with suppress(*OUTAGES), noting_outages():
            return work()
    try:
        with noting_outages():
            return work()
    except OUTAGES:
        _failed_at = time.monotonic()
        raise


def outage_behind(error: BaseException | None) -> BaseException | None:
    """The first error of the outage that led to this one, or None if no outage did."""
    if not isinstance(error, WRAPPERS):
        return None
    earlier = outage_behind(error.__cause__ or error.__context__)
    return earlier or (error if _is_outage(error) else None)


def log_outage(cause: BaseException) -> None:
    """`config.logs` leaves out the repeats."""
    logger.error("The database cannot be used: %s", " ".join(str(cause).split()))


def _is_outage(error: BaseException) -> bool:
    if isinstance(error, sqlite3.Error):
        # The low byte is the kind of error, and the rest is detail.
        return getattr(error, "sqlite_errorcode", 0) & 0xFF in SQLITE_CODES
    if isinstance(error, psycopg.Error) and error.sqlstate:
        return error.sqlstate.startswith(POSTGRESQL_STATES)
    return isinstance(error, psycopg.OperationalError)  # The server never answered.


def as_datetime(moment: float) -> datetime:
    """The rules count in Unix seconds, and columns hold datetimes."""
    return datetime.fromtimestamp(moment, UTC)


def as_column(moment: float) -> str | None:
    return connection.ops.adapt_datetimefield_value(as_datetime(moment))


def execute(sql: str, *parameters: Any) -> int:
    """Gives the number of rows that it changed."""
    with connection.cursor() as cursor:
        cursor.execute(sql, parameters)
        return int(cursor.rowcount)


def fetch(sql: str, *parameters: Any) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(sql, parameters)
        return list(cursor.fetchall())
