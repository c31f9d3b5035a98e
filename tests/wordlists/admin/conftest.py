import pytest
from django.contrib.auth.models import Group

from accounts.models import User


@pytest.fixture
def curator(client, lists):
    """A client that is in the Curators group, and no superuser."""
    user = User.objects.create_user("curator", is_staff=True)
    user.groups.add(Group.objects.get(name="Curators"))
    client.force_login(user)
    return client
