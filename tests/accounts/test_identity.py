"""Logging in with a seat, the profile, and a player's data."""

import time

import pytest
from django.test import Client

from accounts.models import Player, User
from game.live import drafts, rooms
from game.live.players import moderation
from game.models import Participant, PlayedMatch, PlayerReport
from game.records import statistics
from game.rules.match import Phase
from tests.support.client import PASSWORD
from tests.support.live import LiveGame, browser_of, give_account, visitor


@pytest.fixture
def game(words):
    """In its second round, at about the time that the views will find on their clock."""
    game = LiveGame(now=time.time() - 72, rounds=2)
    game.send(game.guest, "rename", name="Zebedee")
    return game.send(game.host, "start").play_round(["*nameb"], ["*namea"]).until(Phase.WRITING)


@pytest.fixture
def member(db):
    return give_account(Player.objects.create(name="Member"))


def log_in(browser):
    assert browser.post("/accounts/login/", {"login": "member", "password": PASSWORD}).url == "/"
    return browser


def test_a_guest_who_logs_in_keeps_the_seat_the_sheet_and_the_history(game, member):
    game.until(Phase.FINISHED).send(game.host, "start").until(Phase.WRITING)
    game.save(game.guest, 2, "*namea")
    game.send(game.guest, "report_player", player=game.host.pk, offence="name")
    log_in(browser_of(game.guest))
    assert game.room.seat_of(member.pk).name == "Zebedee"
    assert drafts.find(game.id, member.pk, game.room.turn).words == game.sheet("*namea")
    assert PlayerReport.objects.get().reporter == member
    assert not Player.objects.filter(pk=game.guest.pk).exists()
    game.until(Phase.FINISHED)
    assert statistics.of(member.pk)[False].matches == 2


def test_a_member_who_comes_back_as_a_guest_gets_the_old_seat_by_logging_in(game):
    member = give_account(game.guest)
    game.save(member, 2, "*namea")
    log_in(browser_of(game.drop(member).arrive()))
    assert (game.room.seat_of(member.pk).is_present, game.room.watchers) == (True, ())
    assert drafts.find(game.id, member.pk, game.room.turn).words == game.sheet("*namea")


def test_logging_in_gets_nobody_back_into_a_room(game, member):
    game.send(game.host, "remove", player=game.guest.pk)
    log_in(browser := browser_of(game.guest))
    assert "has removed you" in browser.get(game.row.get_absolute_url()).text


def test_whoever_sat_twice_in_a_finished_match_is_counted_in_the_older_seat(game):
    member = give_account(game.until(Phase.FINISHED).guest)
    log_in(browser_of(game.host))
    assert [seat.seat for seat in statistics.seats_of(member.pk)] == [1]


def test_a_banned_account_gets_no_seat_from_a_guest(game, member):
    moderation.ban(member.pk, game.now)
    log_in(browser_of(game.guest))
    assert not game.room.has(member.pk)


@pytest.mark.parametrize("page", ["login", "signup"])
def test_a_broken_next_address_is_ignored(db, client, page):
    assert client.get(f"/accounts/{page}/", {"next": "http://["}).status_code == 200


def test_signing_up_lifts_no_ban(game):
    browser = browser_of(game.guest)
    moderation.ban(game.guest.pk, game.now)
    form = {"username": "reborn", "password1": PASSWORD, "password2": PASSWORD}
    browser.post("/accounts/signup/", form)
    assert browser.post("/", {"name": "Reborn"}).status_code == 403


def test_the_profile_goes_with_the_account_to_the_table_and_to_other_devices(words, member):
    browser_of(member).post("/profile/", {"name": "Vixen", "avatar": "🦊", "language": "fr"})
    game = LiveGame()
    seat = rooms.arrive(game.id, visitor(member), game.now).view.card_of(member.pk).seat
    assert (seat.name, seat.avatar) == ("Vixen", "🦊")
    assert log_in(Client(headers={"accept-language": "ko"})).get("/")["Content-Language"] == "fr"


@pytest.mark.parametrize("bad", [{"name": " "}, {"avatar": "<b>"}, {"language": "it"}])
def test_a_bad_profile_is_explained_and_not_saved(member, bad):
    page = browser_of(member).post("/profile/", {"name": "New", "avatar": "🦊"} | bad)
    assert "errorlist" in page.text
    assert Player.objects.values_list("name", "avatar").get() == ("Member", "")


def test_the_download_holds_ones_own_data_and_nobody_elses(game):
    give_account(game.until(Phase.FINISHED).host)
    response = browser_of(game.host).get("/profile/download/")
    data = response.json()
    assert response["Content-Disposition"].startswith("attachment")
    assert data["account"]["username"] == "member"
    [match] = data["matches"]
    assert (match["total"], len(match["answers"]), match["answers"][0]["text"][1:]) == (
        10,
        10,
        "nameb",
    )
    assert not [word for word in ("Zebedee", "namea", "password") if word in response.text]


def test_deleting_an_account_needs_its_password(member):
    browser = browser_of(member)
    assert "/accounts/reauthenticate/" in browser.post("/profile/delete/").url
    assert User.objects.exists()
    back = {"password": PASSWORD, "next": "/profile/delete/"}
    assert "is deleted" in browser.post("/accounts/reauthenticate/", back, follow=True).text
    assert not User.objects.exists()


@pytest.mark.parametrize("is_member", [True, False])
def test_others_keep_their_matches_without_the_deleted_name(game, is_member):
    game.until(Phase.FINISHED).send(game.host, "start").play_round([], ["*namea"])
    browser = browser_of(game.guest)
    if is_member:
        give_account(game.guest)
        browser = log_in(Client())
        browser.post("/accounts/reauthenticate/", {"password": PASSWORD})
    assert browser.post("/profile/delete/").url == "/"
    assert (User.objects.count(), Player.objects.get()) == (0, game.host)
    assert "Zebedee" not in game.row.state
    game.until(Phase.FINISHED)
    assert set(Participant.objects.filter(seat=2).values_list("name", "player")) == {("", None)}
    for match in PlayedMatch.objects.all():
        page = browser_of(game.host).get(match.get_absolute_url()).text
        assert ("Deleted player" in page, "namea" in page, "Zebedee" in page) == (True, True, False)


@pytest.mark.parametrize(
    "path",
    ["/", "/language/", "/profile/", "/profile/delete/", "/accounts/logout/", "/r/BBBBB/leave/"],
)
def test_a_form_from_another_site_is_refused(member, path):
    browser = Client(enforce_csrf_checks=True)
    browser.force_login(member.user)
    assert browser.post(path, {"name": "X", "language": "ru"}).status_code == 403


ON_OWN_DATA = [("post", "/profile/"), ("get", "/profile/download/"), ("post", "/profile/delete/")]


@pytest.mark.parametrize(("method", "path"), ON_OWN_DATA)
@pytest.mark.parametrize("is_guest_since", [False, True])
def test_a_page_whose_session_has_ended_asks_for_a_log_in(
    words, member, method, path, is_guest_since
):
    browser = log_in(Client())
    whose = browser.get("/profile/").context["whose"]
    member.user.set_password("changed elsewhere")
    member.user.save()
    if is_guest_since:
        browser.post("/", {"name": "Guest"})
    before = list(Player.objects.values_list("pk", "name"))
    form = {"name": "New"} if method == "post" else None
    page = getattr(browser, method)(path + whose, form, follow=True)
    assert page.redirect_chain == [("/accounts/login/?next=/profile/", 302)]
    assert ("You were logged out" in page.text, "is deleted" in page.text) == (True, False)
    assert list(Player.objects.values_list("pk", "name")) == before


def test_a_visitor_becomes_a_guest_by_saving_a_profile(db, client):
    assert 'action="?new"' in client.get("/profile/").text
    client.post("/profile/?new", {"name": "Early", "avatar": "🦊"})
    assert client.get("/profile/download/").json()["player"]["name"] == "Early"
