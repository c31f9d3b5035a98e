import pytest
from django.test import Client

from accounts.models import Player, User
from tests.support.client import PASSWORD

pytestmark = pytest.mark.usefixtures("words")


def sign_up(client, username="member", password=PASSWORD):
    form = {"username": username, "password1": password, "password2": password}
    return client.post("/accounts/signup/", form)


def player_of(client, room_url):
    return client.get(room_url).context["player"].pk


def test_a_guest_who_signs_up_is_the_same_player_on_any_device(client, mailoutbox):
    room = client.post("/", {"name": "Guest"}).url
    guest = player_of(client, room)
    sign_up(client)
    phone = Client()
    phone.post("/accounts/login/", {"login": "member", "password": PASSWORD})
    assert player_of(client, room) == player_of(phone, room) == guest
    assert mailoutbox == []


@pytest.mark.parametrize(("name", "kept"), [("Hana", "Hana"), ("Bold Badger", "member")])
def test_signing_up_replaces_only_a_name_that_the_site_made_up(client, name, kept):
    client.post("/", {"name": name})
    sign_up(client)
    assert Player.objects.get().name == kept


def test_after_logging_out_the_browser_is_someone_else(client):
    sign_up(client)
    room = client.post("/", {"name": "Member"}).url
    member = player_of(client, room)
    client.post("/accounts/logout/")
    assert Player.objects.get(pk=player_of(client, room)).is_guest
    assert player_of(client, room) != member


def test_a_wrong_password_is_explained(client):
    sign_up(Client())
    response = client.post("/accounts/login/", {"login": "member", "password": "wrong"})
    assert b"not correct" in response.content


def test_a_taken_name_and_a_weak_password_are_refused(client):
    sign_up(Client())
    assert sign_up(client, "MEMBER").context["form"].errors["username"]
    assert sign_up(client, "other", "password").context["form"].errors["password1"]
    assert User.objects.count() == 1


def test_a_long_username_makes_a_name_that_fits(client):
    sign_up(client, "x" * 30)
    assert client.get("/").context["form"]["name"].value() == "x" * 20
