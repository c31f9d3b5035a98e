import time
from contextlib import contextmanager

import pytest

from tests.support.endpoint import StandIn
from tests.support.stack import new_stack

_recoveries = []


@pytest.fixture(scope="package")
def model():
    with StandIn() as model:
        yield model


@pytest.fixture(scope="package")
def running_stack(model):
    """Two web processes, a worker and beat, all started at once on an empty database."""
    with new_stack(PENSDOWN_TIME_SCALE=0.25, **model.env) as stack:
        yield stack.start(webs=2)


@pytest.fixture
def stack(running_stack):
    """The shared stack, made whole again after the test."""
    usual = list(running_stack.processes)
    yield running_stack
    for name in list(running_stack.processes):
        if name not in usual:
            running_stack.processes.pop(name).stop()
        elif running_stack[name].child.poll() is not None:
            running_stack[name].start()
    running_stack.wait_until_healthy()
    assert not [
        secret for secret in running_stack.secrets.values() if secret in running_stack.output
    ]


@pytest.fixture
def stopwatch(request):
    """Notes how long a recovery took, for the summary. A busy machine must not fail a test."""

    @contextmanager
    def stopwatch():
        began = time.monotonic()
        yield
        _recoveries.append(f"{time.monotonic() - began:4.1f} s  {request.node.name}")

    return stopwatch


def pytest_terminal_summary(terminalreporter):
    if _recoveries:
        terminalreporter.section("from the restart to every screen")
        terminalreporter.line("\n".join(_recoveries))
