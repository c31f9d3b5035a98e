"""The limit on wrong passwords."""

import pytest
from django.test import Client

from accounts.models import User
from config.limits import Rate
from tests.support.client import PASSWORD
from tests.support.live import staff

REFUSED = "Too many failed"


@pytest.fixture(autouse=True)
def owner(db):
    return User.objects.create_user("Ольга", password=PASSWORD)


def log_in(browser, password=PASSWORD, login="Ольга", **request):
    return browser.post("/accounts/login/", {"login": login, "password": password}, **request)


def lock_out():
    assert [REFUSED in log_in(Client(), "guess").text for _ in range(6)] == [False] * 5 + [True]


def test_no_header_address_or_spelling_gives_fresh_guesses():
    def guess(number):
        headers = {"host": f"localhost:{8000 + number}", "x-forwarded-for": f"10.1.0.{number}"}
        login = ["Ольга", "ОЛЬГА", " ольга "][number % 3]
        return log_in(Client(), "guess", login, headers=headers, REMOTE_ADDR=f"10.0.0.{number}")

    assert [REFUSED in guess(number).text for number in range(7)] == [False] * 5 + [True] * 2
    assert REFUSED in log_in(Client()).text


def test_a_right_password_is_not_counted():
    assert {log_in(Client()).status_code for _ in range(7)} == {302}


def test_strangers_cannot_shut_out_a_browser_that_has_logged_in(settings, client):
    """Not even from the owner's address, where they use up every count."""
    spent = dict.fromkeys(
        ["wrong_passwords_per_address", "account_forms_per_address"], Rate(7, 300)
    )
    settings.RATES = settings.RATES | spent
    log_in(client)
    client.post("/accounts/logout/")
    lock_out()
    assert log_in(Client(), "guess").status_code == 429
    assert ["not correct" in log_in(client, "slip").text for _ in range(6)] == [True] * 6
    assert log_in(client).status_code == 302


def test_a_browser_is_known_only_to_its_own_accounts(client):
    User.objects.create_user("other", password=PASSWORD)
    log_in(client, login="other")
    client.post("/accounts/logout/")
    lock_out()
    assert REFUSED in log_in(client).text


@pytest.mark.parametrize("page", ["reauthenticate/", "password/change/"])
def test_a_session_left_open_cannot_guess_without_end(settings, client, page):
    settings.RATES = settings.RATES | {"wrong_passwords_per_browser": Rate(2, 300)}
    log_in(client)
    pages = [
        client.post(f"/accounts/{page}", {"password": "guess", "oldpassword": "guess"})
        for _ in range(3)
    ]
    assert [REFUSED in page.text for page in pages] == [False, False, True]


def test_the_admin_has_no_password_form_of_its_own(client):
    page = staff(client, "Curators").post("/admin/password_change/", {"old_password": "guess"})
    assert page.url == "/accounts/password/change/"
