import pytest

from tests.support.lists import SMALL_LISTS, ship


@pytest.fixture
def lists(db, tmp_path):
    ship(tmp_path, SMALL_LISTS)
    return tmp_path
