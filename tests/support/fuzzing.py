"""What the tests that feed the database with generated input share."""

import logging
import os
from contextlib import contextmanager

from django.db import transaction
from hypothesis import Phase, settings


def examples(count):
    """`FUZZ=20` runs twenty times as many. A failure is not shrunk, which would take minutes."""
    most = count * int(os.environ.get("FUZZ", "1"))
    return settings(max_examples=most, phases=[Phase.explicit, Phase.generate])


@contextmanager
def undone():
    """A fixture is set up once for all of a test's examples, so each must tidy up after itself."""
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def errors(caplog):
    """The sweep and the consumer log what they catch."""
    return [record.getMessage() for record in caplog.records if record.levelno >= logging.ERROR]
