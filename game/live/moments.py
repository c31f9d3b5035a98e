"""The rules count in Unix seconds; columns hold datetimes."""

from datetime import UTC, datetime


def as_datetime(moment: float) -> datetime:
    return datetime.fromtimestamp(moment, UTC)
