"""One line an event, on standard error, with secrets blanked out."""

import logging
from collections.abc import Sequence
from typing import Any

# In an outage these say the same thing for every request or every try.
REPETITIVE = (
    "celery.beat",
    "celery.worker.consumer",
    "config.web.health",
    "game.live.publisher",
    "game.live.database",
    "game.live.drafts",
    "psycopg.pool",
    "wordlists.judges.ai",
)
REPEAT_AFTER = 30


def redact(text: str, secrets: Sequence[str]) -> str:
    """We log no secret ourselves, but a library's error may quote a URL."""
    for secret in sorted(secrets, key=len, reverse=True):
        text = text.replace(secret, "***")
    return text


class RedactingFormatter(logging.Formatter):
    def __init__(self, secrets: Sequence[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = secrets

    def format(self, record: logging.LogRecord) -> str:
        return redact(super().format(record), self._secrets)


class WithoutRepeats(logging.Filter):
    def __init__(self) -> None:
        super().__init__()
        self._said_at: dict[str, float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        if not record.name.startswith(REPETITIVE):
            return True
        lately = record.created - REPEAT_AFTER
        said_at = {line: at for line, at in self._said_at.items() if at > lately}
        line = record.getMessage().partition("\n")[0]  # Celery's second line has a retry count.
        if line in said_at:
            return False
        self._said_at = said_at | {line: record.created}
        return True


def configuration(level: str, secrets: Sequence[str]) -> dict[str, Any]:
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"plain": {"()": lambda: RedactingFormatter(secrets)}},
        "filters": {"once": {"()": WithoutRepeats}},
        "handlers": {
            "stderr": {"class": "logging.StreamHandler", "formatter": "plain", "filters": ["once"]}
        },
        "root": {"handlers": ["stderr"], "level": "WARNING"},
        "loggers": {
            "config": {"level": level},
            "game": {"level": level},
            # It logs only a lost Redis, with tracebacks. `accounts.shared_redis` says it in a line.
            "channels_redis.pubsub": {"level": "CRITICAL"},
            # A mistyped room code is not news.
            "django.request": {"level": "ERROR"},
            # It advises editing ALLOWED_HOSTS. `config.web.error_pages` names the right setting.
            "django.security.DisallowedHost": {"level": "CRITICAL"},
            "django": {"level": "WARNING", "handlers": []},
        },
    }
