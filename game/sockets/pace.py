"""The limit on one socket's messages."""

from django.conf import settings

BETWEEN_REACTIONS = 0.5
# More than a person sends in one period of the limit.
BURST = 30


class Pace:
    def __init__(self) -> None:
        self._rate = settings.RATES["messages_per_socket"]
        self._since = 0.0
        self._count = 0
        self._reacted_at = 0.0

    def count(self, now: float) -> None:
        if now >= self._since + self._rate.seconds:
            self._since, self._count = now, 0
        self._count += 1

    def allows_reaction(self, now: float) -> bool:
        """Drumming on a button is no offence, so the extra ones are dropped without a word."""
        if now < self._reacted_at + BETWEEN_REACTIONS:
            return False
        self._reacted_at = now
        return True

    @property
    def is_burst(self) -> bool:
        return self._count > BURST

    @property
    def is_too_fast(self) -> bool:
        return self._count > self._rate.count

    @property
    def is_flood(self) -> bool:
        """It was told to slow down, and did not."""
        return self._count > 2 * self._rate.count
