"""Bans, removals and reports stay with whoever earned them, and with their browser."""

import time
from datetime import timedelta

import pytest
from django.db.models import F
from django.test import Client

from accounts.models import Player, Sighting, User
from game.live import rooms
from game.models import PlayerReport
from tests.support.client import PASSWORD
from tests.support.live import LiveGame, browser_of, give_account, staff, visitor

REPORTS, PLAYERS = "/admin/game/playerreport/", "/admin/accounts/player/"


@pytest.fixture
def game(words):
    game = LiveGame(now=time.time())
    Player.objects.filter(pk=game.guest.pk).update(name="Rude Ron")
    return game.send(game.guest, "rename", name="Rude Ron")


@pytest.fixture
def ron(game):
    browser = browser_of(game.guest)
    browser.get(game.row.get_absolute_url())
    return browser


@pytest.fixture
def alice(db):
    return give_account(Player.objects.create(name="Alice"), "alice")


@pytest.fixture
def moderator(db):
    return staff(Client(), "Moderators")


def report(game):
    game.send(game.host, "report_player", player=game.guest.pk, offence="name", note="Ron swears")


def act(moderator, page, action, row, **form):
    return moderator.post(page, {"action": action, "_selected_action": [row.pk], **form})


def ban(moderator):
    """Gives the page that asked first."""
    asking = act(moderator, REPORTS, "ban", PlayerReport.objects.get())
    assert not Player.objects.exclude(banned_at=None)
    act(moderator, REPORTS, "ban", PlayerReport.objects.get(), confirmed="")
    assert "Banned: " in moderator.get(REPORTS).text
    return asking.text


def may_play(browser):
    return {302: True, 403: False}[browser.post("/", {"name": "Someone"}).status_code]


def log_in(browser, login):
    assert browser.post("/accounts/login/", {"login": login, "password": PASSWORD}).url == "/"
    return browser


def sign_up(browser, name):
    form = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
    assert browser.post("/accounts/signup/", form).url == "/"


def delete_data(browser):
    assert browser.post("/profile/delete/").url == "/"


def log_out(browser):
    sign_up(browser, "ron")
    browser.post("/accounts/logout/")


def delete_account(browser):
    sign_up(browser, "ron")
    browser.post("/accounts/reauthenticate/", {"password": PASSWORD})
    delete_data(browser)


ESCAPES = pytest.mark.parametrize("escape", [delete_data, log_out, delete_account])


@ESCAPES
def test_a_ban_stays_with_the_browser_until_it_is_lifted(game, ron, moderator, escape):
    report(game)
    ban(moderator)
    escape(ron)
    pages = [ron.get(f"/r/{game.row.code}/{page}") for page in ("screen/", "")]
    assert [page.status_code for page in pages] == [403, 403]
    delete_data(ron)
    sign_up(ron, "reborn")
    assert (may_play(ron), may_play(Client())) == (False, True)
    act(moderator, PLAYERS, "lift_ban", PlayerReport.objects.get().accused)
    assert may_play(ron)
    ron.post("/accounts/logout/")
    assert may_play(ron)


@ESCAPES
def test_a_ban_catches_up_with_someone_who_left_first(game, ron, moderator, escape):
    report(game)
    escape(ron)
    ron.post("/", {"name": "Nice Nick"})
    assert "Nice Nick" in ban(moderator)
    assert not may_play(ron)


def test_a_ban_from_before_browsers_were_known_stays_too(game):
    Player.objects.filter(pk=game.guest.pk).update(banned_at=F("created_at"))
    browser = browser_of(game.guest)
    delete_data(browser)
    assert not may_play(browser)


@ESCAPES
def test_a_removal_stays_with_the_browser(game, ron, escape):
    game.send(game.host, "remove", player=game.guest.pk)
    escape(ron)
    for page in ("", "screen/"):
        assert "has removed you" in ron.get(f"/r/{game.row.code}/{page}").text
    assert ron.get(LiveGame(now=game.now).row.get_absolute_url()).status_code == 200
    assert Client().get(game.row.get_absolute_url()).status_code == 200


def test_logging_in_where_a_guest_was_removed_costs_nobody_their_own_seat(game, ron, alice):
    rooms.arrive(game.id, visitor(alice), game.now)
    game.send(game.host, "remove", player=game.guest.pk)
    assert log_in(ron, "alice").get(game.row.get_absolute_url()).status_code == 200
    assert game.room.seat_of(alice.pk)
    ron.post("/accounts/logout/")
    assert ron.get(game.row.get_absolute_url()).status_code == 403


@pytest.mark.parametrize("escape", [delete_data, delete_account])
def test_moderators_keep_a_record_that_holds_no_name(game, ron, moderator, escape):
    report(game)
    ban(moderator)
    escape(ron)
    kept = PlayerReport.objects.get()
    assert (kept.offence, bool(kept.accused.banned_at)) == ("name", True)
    for path in ("/admin/", f"{REPORTS}?settled=yes", f"{REPORTS}{kept.pk}/change/", PLAYERS):
        text = moderator.get(path).text
        assert ("Ron" in text, path == "/admin/" or "Deleted player" in text) == (False, True)


@pytest.mark.parametrize("is_banned_first", [False, True])
def test_an_older_account_is_never_caught(game, ron, alice, moderator, is_banned_first):
    report(game)
    if not is_banned_first:
        log_in(ron, "alice")
    asking = ban(moderator)
    assert ("Rude Ron" in asking, "lice" in asking) == (True, False)
    if is_banned_first:
        log_in(ron, "alice")
    assert (may_play(ron), may_play(log_in(Client(), "alice"))) == (True, True)
    assert ron.get("/profile/download/").json()["reports_received"] == []
    ron.post("/accounts/logout/")
    assert not may_play(ron)


def test_a_banned_account_does_not_ban_a_friends_browser(game, ron, moderator):
    sign_up(ron, "ron")
    report(game)
    ban(moderator)
    friend = Client()
    assert may_play(friend)
    assert not may_play(log_in(friend, "ron"))
    friend.post("/accounts/logout/")
    assert may_play(friend)


def test_a_removal_does_not_follow_an_older_account_to_its_own_browser(game, ron, alice):
    game.send(game.host, "remove", player=game.guest.pk)
    browsers = [log_in(ron, "alice"), log_in(Client(), "alice")]
    assert [each.get(game.row.get_absolute_url()).status_code for each in browsers] == [403, 200]


def test_an_account_does_not_sit_under_a_reported_guests_name(game, ron, alice):
    report(game)
    log_in(ron, "alice")
    assert game.room.seat_of(alice.pk).name == "Alice"


@pytest.mark.parametrize("is_banned", [False, True])
def test_deleting_an_account_erases_the_name_that_was_reported_before_its_log_in(
    game, ron, alice, moderator, is_banned
):
    report(game)
    if is_banned:
        ban(moderator)
    log_in(ron, "alice")
    alice.user.delete()
    kept = PlayerReport.objects.get()
    assert (kept.name, kept.note, kept.accused.name) == ("", "", "")
    assert may_play(ron) != is_banned


def test_a_computer_that_the_player_used_long_ago_is_not_banned(game, ron, moderator):
    sign_up(ron, "ron")
    library = log_in(Client(), "ron")
    library.post("/accounts/logout/")
    Sighting.objects.update(seen_at=F("seen_at") - timedelta(days=7))
    assert may_play(library)
    ron.get(game.row.get_absolute_url())
    report(game)
    assert "the account <bdi>ron" in ban(moderator)
    delete_data(library)
    assert (may_play(ron), may_play(library)) == (False, True)


def test_a_player_in_no_trouble_leaves_nothing_behind(game, ron):
    delete_account(ron)
    assert (Player.objects.get(), Sighting.objects.count(), User.objects.count()) == (
        game.host,
        0,
        0,
    )


def test_a_reports_page_can_settle_it_and_it_leaves_the_list(game, moderator):
    report(game)
    open_report = PlayerReport.objects.get()
    page = moderator.get(f"{REPORTS}{open_report.pk}/change/")
    assert [action for action, label in page.context["buttons"]] == ["ban", "settle"]
    assert "Rude Ron" in moderator.get(REPORTS).text
    act(moderator, REPORTS, "settle", open_report)
    assert "Rude Ron" not in moderator.get(REPORTS).text
    assert "Rude Ron" in moderator.get(REPORTS, {"settled": "yes"}).text
