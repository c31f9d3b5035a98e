"""One line an event, on standard error, with secrets blanked out."""

import logging
from collections.abc import Sequence
from typing import Any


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


def configuration(level: str, secrets: Sequence[str]) -> dict[str, Any]:
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"plain": {"()": lambda: RedactingFormatter(secrets)}},
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
        "root": {"handlers": ["stderr"], "level": "WARNING"},
        "loggers": {
            "config": {"level": level},
            "game": {"level": level},
            # A mistyped room code is not news.
            "django.request": {"level": "ERROR"},
            "django": {"level": "WARNING", "handlers": []},
        },
    }
