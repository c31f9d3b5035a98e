import pytest

from tests.support.browser import PHONE


@pytest.fixture
def host(new_person, server):
    return new_person().create_room(server.url)


@pytest.fixture
def guest(host, new_person):
    guest = new_person(PHONE).join(host)
    guest.card.wait_for()
    return guest


@pytest.fixture
def letter(host, guest):
    """Both are writing."""
    host.choose("90").press("Start").reach("writing")
    return guest.reach("writing").letter
