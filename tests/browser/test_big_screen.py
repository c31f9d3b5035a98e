"""A big screen is nobody's, whichever browser opened it."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import Person, start

pytestmark = pytest.mark.long


def screen_beside(person):
    screen = Person(person.page.context)
    screen.page.goto(f"{person.page.url}screen/")
    expect(person.page.locator(".watchers")).to_contain_text("Big screen")
    return screen


def test_it_stays_on_when_the_player_who_opened_it_leaves(host, guest):
    screen = screen_beside(host)
    host.press("Leave").press("Leave for good").button("Create room").wait_for()
    guest.press("Add bot").press("Start")
    expect(screen.reach("writing").page.locator(".card")).to_have_count(2)
    assert screen.errors == []


def test_it_outlasts_a_log_out_and_a_reload_in_a_locked_room(server, new_person):
    host = new_person().sign_up(server.url, "telly").press("Create room")
    host.card.wait_for()
    guest = new_person().join(host)
    guest.card.wait_for()
    host.open_menu().press("Lock the room").page.get_by_text("The room is locked").wait_for()
    screen = Person(host.page.context)
    screen.page.goto(f"{host.page.url}screen/")
    host.page.goto(f"{server.url}/profile/")
    host.press("Log out").button("Create room").wait_for()
    screen.page.reload()
    guest.box("Your name").fill("Gwen")
    guest.press("Save")
    expect(screen.page.locator(".card-name").last).to_have_text("Gwen")


def test_it_keeps_nobody_present_or_host(server, host, guest):
    screen = screen_beside(host)
    start(host, guest, stop_rule="instant")
    host.fill_sheet("Madrid", "Mali").press("STOP").reach("finished")
    gone = host.player
    host.page.close()
    # Repeated, since a heartbeat under way may stamp the host once more.
    guest.wait_until(lambda: server.backdate(gone, 71) or guest.button("Play again").count())
    expect(screen.page.locator(".card.is-away")).to_have_count(1)
