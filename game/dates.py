"""Which date it is for a player. The day turns at their own midnight."""

from datetime import UTC, date, datetime, timedelta

# The first and the last of the world's time zones, in minutes east of UTC.
OFFSETS = range(-12 * 60, 14 * 60 + 1)
# How far back a past day can be played.
PAST = timedelta(days=365)
# Calendars of the years far outside these would overflow.
YEARS = range(2000, 3000)


def today(now: float, offset: int) -> date:
    """An offset that no time zone has is taken for UTC."""
    minutes = offset if offset in OFFSETS else 0
    return (datetime.fromtimestamp(now, UTC) + timedelta(minutes=minutes)).date()


def earliest(now: float) -> date:
    """Any day before this one is over everywhere."""
    return today(now, OFFSETS[0])
