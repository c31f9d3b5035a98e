import pytest
from django.contrib.auth.models import Group

from accounts.models import User
from tests.support.lists import SMALL_LISTS, ship


@pytest.fixture
def lists(db, tmp_path):
    ship(tmp_path, SMALL_LISTS)
    return tmp_path


@pytest.fixture
def curator(client, lists):
    """A client that is in the Curators group, and no superuser."""
    user = User.objects.create_user("curator", is_staff=True)
    user.groups.add(Group.objects.get(name="Curators"))
    client.force_login(user)
    return client
