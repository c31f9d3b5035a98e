import html

import pytest
from django.template.loader import render_to_string
from django.test import Client

from accounts.models import Player, User
from game.models import LiveRoom
from wordlists.lists.credits import sources

pytestmark = pytest.mark.usefixtures("words")


def create_room(client):
    client.post("/", {"name": "Host", "action": "create"})
    return LiveRoom.objects.latest("pk")


def test_a_guest_opens_four_seats_and_a_user_six(client):
    assert create_room(client).read().capacity == 4
    client.force_login(User.objects.create_user("member"))
    assert create_room(client).read().capacity == 6


def test_the_home_page_offers_a_name_and_stores_nothing(client):
    assert client.get("/").context["form"]["name"].value()
    assert not Player.objects.exists()


def test_a_bare_get_takes_no_seat(client):
    row = create_room(client)
    assert Client().get(row.get_absolute_url()).status_code == 200
    row.refresh_from_db()
    assert (len(row.read().seats), row.read().watchers) == (1, ())


def test_enter_on_a_typed_code_joins_under_the_typed_name(client):
    row = create_room(client)
    response = Client().post("/", {"name": "Guest", "code": f" {row.code.lower()}"})
    assert response.url == row.get_absolute_url()
    assert Player.objects.latest("pk").name == "Guest"


@pytest.mark.parametrize("code", ["ZZZZZ", "", "a\x00b", "x" * 5000, "' OR 1=1 --"])
def test_a_wrong_code_says_so_and_opens_no_room(client, code):
    response = client.post("/", {"name": "Guest", "code": code, "action": "join"})
    assert response.context["form"].errors["code"]
    assert not LiveRoom.objects.exists()


@pytest.mark.parametrize("name", ["", "x" * 21, "a\x00"])
def test_a_bad_name_opens_no_room(client, name):
    assert client.post("/", {"name": name}).context["form"].errors["name"]
    assert not LiveRoom.objects.exists()


def test_a_link_to_no_room_says_so(client):
    response = client.get("/r/ZZZZZ/")
    assert (response.status_code, b"No room has that code" in response.content) == (404, True)


def test_a_link_in_lower_case_leads_to_the_room(client):
    row = create_room(client)
    assert client.get(f"/r/{row.code.lower()}/").url == row.get_absolute_url()


def test_leaving_takes_a_post_with_a_token(client):
    row = create_room(client)
    url = f"/r/{row.code}/leave/"
    forger = Client(enforce_csrf_checks=True)
    forger.cookies = client.cookies
    assert (client.get(url).status_code, forger.post(url).status_code) == (405, 403)
    client.post(url)
    row.refresh_from_db()
    assert row.read().seats == ()


def test_on_a_local_network_the_invitation_is_one_that_phones_can_open(client, settings):
    row = create_room(client)
    settings.PUBLIC_ORIGIN = "http://192.168.1.20:8000"
    page = client.get(row.get_absolute_url(), headers={"host": "localhost:8000"})
    assert page.context["invitation"] == f"http://192.168.1.20:8000/r/{row.code}/"


def test_pages_carry_a_strict_content_security_policy(client):
    policy = client.get("/").headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy


def test_error_pages_are_the_sites_own():
    visitor = Client(enforce_csrf_checks=True)
    for response in (visitor.get("/nowhere"), visitor.post("/")):
        assert b"Go to the home page" in response.content
    assert "Go to the home page" in render_to_string("500.html")


def test_the_credits_give_every_source_and_its_licence(client, db):
    page = html.unescape(client.get("/credits/").text)
    assert [s.name for s in sources().values() if s.name not in page or s.licence not in page] == []
    assert 'href="/credits/"' in client.get("/").text


def test_the_search_page_takes_no_seat_and_knows_only_the_word_languages(client, words):
    response = client.post("/", {"name": "Sam", "action": "random", "language": "tr"}, follow=True)
    assert response.redirect_chain == [("/random/tr/", 302)]
    assert not LiveRoom.objects.exists()
    assert client.get("/random/it/").status_code == 404
    assert client.post("/random/it/bots/").status_code == 404
    assert client.get("/random/en/bots/").status_code == 405
