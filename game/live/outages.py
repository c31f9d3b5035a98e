"""Telling a database that cannot be used from a mistake in the code, and logging why it cannot."""

import logging
import sqlite3

import psycopg
from django import db
from django.contrib.sessions.backends.base import UpdateError
from django.contrib.sessions.exceptions import SessionInterrupted

logger = logging.getLogger(__name__)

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


def cause_of(error: BaseException | None) -> BaseException | None:
    """The first error of the outage that led to this one, or None if no outage did."""
    if not isinstance(error, WRAPPERS):
        return None
    earlier = cause_of(error.__cause__ or error.__context__)
    return earlier or (error if _is_outage(error) else None)


def log(cause: BaseException) -> None:
    """`config.logs` leaves out the repeats."""
    logger.error("The database cannot be used: %s", " ".join(str(cause).split()))


def _is_outage(error: BaseException) -> bool:
    if isinstance(error, sqlite3.Error):
        # The low byte is the kind of error, and the rest is detail.
        return getattr(error, "sqlite_errorcode", 0) & 0xFF in SQLITE_CODES
    if isinstance(error, psycopg.Error) and error.sqlstate:
        return error.sqlstate.startswith(POSTGRESQL_STATES)
    return isinstance(error, psycopg.OperationalError)  # The server never answered.
