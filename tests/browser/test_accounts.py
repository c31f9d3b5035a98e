"""Accounts and the host's tools, in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, listed
from tests.support.client import PASSWORD

pytestmark = pytest.mark.long


def name_of(person):
    return person.card.locator(".card-name").inner_text()


def test_signing_up_at_the_table_and_reopening_moves_everyone(host, guest):
    old = host.page.url
    host.choose("90").press("Sign up for six seats").send_account_form("reopener", "short")
    expect(host.page.locator("#menu .errorlist")).to_contain_text("too short")
    host.send_account_form("reopener").press("Reopen with six seats")
    for person in (host, guest):
        expect(person.page.locator(".free-seat")).to_have_count(4)
        expect(person.page.get_by_text("90 seconds")).to_be_visible()
    assert host.page.url == guest.page.url != old
    host.press("Saved set-ups").page.get_by_label("Save this room").fill("Friday")
    host.page.keyboard.press("Enter")
    expect(host.page.locator("#notice")).to_contain_text("Saved")
    host.choose("45").press("Saved set-ups").press("Friday")
    expect(host.page.get_by_label("90", exact=True)).to_be_checked()


def test_logging_in_in_mid_round_keeps_the_seat_and_the_sheet(server, new_person, host, guest):
    new_person().sign_up(server.url, "returner")
    host.choose("90").press("Start")
    word, name = listed("name", guest.reach("writing").letter), name_of(guest)
    guest.fill_sheet(word).wait_until_saved()
    guest.open_menu().press("Sign up").page.get_by_role("link", name="Log in").click()
    guest.page.get_by_role("heading", name="Log in").wait_for()
    guest.send_account_form("returner").page.locator("#room[data-member]").wait_for()
    expect(guest.page.locator("#box-0")).to_have_value(word)
    guest.press("STOP").reach("scores")
    host.open_menu("End the match early").press("End it now").reach("finished")
    with guest.page.context.expect_page() as opened:
        guest.page.get_by_role("link", name="See every round").click()
    expect(opened.value.get_by_role("heading", level=1)).to_have_text(f"{name} wins!")
    expect(opened.value.locator(".scores")).to_contain_text(word)
    opened.value.get_by_role("link", name="Your matches").click()
    expect(opened.value.locator(".matches a")).to_contain_text("winner")


def test_the_host_locks_passes_the_role_and_is_reported_and_removed(server, host, guest):
    host.open_menu().press("Lock the room")
    expect(guest.page.get_by_text("The room is locked")).to_be_visible()
    host.open_menu(name_of(guest)).press("Make host")
    guest.button("Start").wait_for()
    guest.open_menu("Host").page.get_by_label("A note").fill("Rude")
    guest.press("Report")
    expect(guest.page.locator("#notice")).to_contain_text("A moderator will look")
    assert server.query("SELECT name, note FROM game_playerreport") == [("Host", "Rude")]
    guest.open_menu("Host").press("Remove from the room")
    expect(host.page.get_by_text("The host has removed you")).to_be_visible()


def test_an_away_seat_is_claimed_from_another_browser(new_person, host, guest, letter):
    word, name = listed("name", letter), name_of(guest)
    guest.fill_sheet(word).wait_until_saved()
    guest.page.close()
    again = new_person(PHONE).join(host).press(f"I am {name}")
    expect(again.page.get_by_text("Waiting for the host")).to_be_visible()
    host.press("Give the seat back")
    expect(again.page.locator("#box-0")).to_have_value(word)
    assert name_of(again) == name


def test_logging_out_in_one_tab_ends_the_room_in_another(server, new_person):
    member = new_person().sign_up(server.url, "leaver").create_room(server.url)
    member.card.wait_for()
    tab = member.page.context.new_page()
    tab.goto(server.url)
    tab.get_by_role("button", name="Log out").click()
    expect(member.page.get_by_text("You have logged out")).to_be_visible()


def test_a_tab_from_before_a_sign_up_can_still_post(server, host):
    tab = host.page.context.new_page()
    tab.goto(server.url)
    host.press("Sign up for six seats")
    expect(host.page.get_by_label("Username")).to_be_focused()
    host.send_account_form("twotabs").button("Reopen with six seats").wait_for()
    tab.get_by_role("button", name="Create room").click()
    expect(tab.locator(".free-seat")).to_have_count(5)


def test_a_double_tap_sends_a_form_once(server, new_person):
    person = new_person(PHONE)
    posted = []
    person.page.on("request", lambda sent: sent.method == "POST" and posted.append(sent.url))

    def tap_twice(button):
        button.evaluate("button => { button.click(); setTimeout(() => button.click(), 5); }")

    person.page.goto(server.url)
    tap_twice(person.button("Create room"))
    person.reach("lobby").card.wait_for()  # Then its scripts have run.
    person.press("Sign up for six seats").page.get_by_label("Username").fill("hasty")
    for box in person.page.get_by_label("Password").all():
        box.fill(PASSWORD)
    tap_twice(person.page.locator(".fields button"))
    person.page.locator("#room[data-member]").wait_for()
    assert posted == [f"{server.url}/", f"{server.url}/accounts/signup/"]


def test_a_browser_that_was_logged_out_is_told_so_and_gets_its_seat_back(server, new_person):
    old, new = (
        new_person(PHONE).sign_up(server.url, "changer").create_room(server.url),
        new_person(),
    )
    new.page.goto(f"{server.url}/accounts/login/?next=/accounts/password/change/")
    new.send_account_form("changer").page.get_by_label("Current Password").fill(PASSWORD)
    for box in new.page.get_by_label("New Password").all():
        box.fill("another long one")
    new.press("Save")
    expect(old.page.get_by_text("You were logged out")).to_be_visible()
    old.page.locator("#ending").get_by_role("link", name="Log in").click()
    old.send_account_form("changer", "another long one").button("Start").wait_for()
    expect(old.page.locator(".card")).to_have_count(1)


def test_an_invitation_is_a_browsers_first_page(server, new_person, host):
    guest = new_person(PHONE).join(host)
    guest.card.wait_for()
    expect(guest.page.get_by_label("Your name")).to_have_value(name_of(guest))
    assert server.query("SELECT max(id) FROM accounts_player") == [(guest.player,)]
