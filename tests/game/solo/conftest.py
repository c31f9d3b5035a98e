import pytest

from tests.support import solo
from tests.support.lists import ship


@pytest.fixture(autouse=True)
def _plenty_of_words(db, tmp_path):
    ship(tmp_path, solo.lists())


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    return solo.Clock(monkeypatch)
