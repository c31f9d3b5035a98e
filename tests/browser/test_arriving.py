"""Arriving, choosing a name, leaving and coming back."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import SMALL_PHONE, start

pytestmark = pytest.mark.long

INSTANT = {"stop_rule": "instant"}


@pytest.fixture
def arrive(host, new_person):
    def arrive():
        person = new_person(SMALL_PHONE).join(host)
        person.page.locator("#status, .card.is-you").first.wait_for(state="attached")
        return person

    return arrive


def names(person):
    return person.page.locator(".card-name")


def win_the_round(person):
    letter = person.reach("writing").letter
    person.fill_sheet(*{"M": ["Madrid", "Mali"], "P": ["Paris", "Peru"]}[letter]).press("STOP")


def vanish(server, person, witness):
    """Their phone dies, and the room has noticed."""
    gone = person.player
    person.page.close()
    witness.wait_until(
        lambda: server.backdate(gone, 35) or witness.page.locator(".is-away").count()
    )


def test_a_visitor_is_seated_and_asked_for_a_name_which_counts_unsaved(host, arrive):
    visitor = arrive()
    expect(names(host)).to_have_count(2)
    expect(visitor.page.get_by_text("What should the others call you?")).to_be_in_viewport()
    expect(visitor.box("Your name")).to_be_in_viewport(ratio=1)
    visitor.box("Your name").tap()
    visitor.page.keyboard.type("Gwen")
    host.press("Start")
    expect(names(host)).to_have_text(["Host", "Gwen"])
    expect(visitor.reach("writing").page.locator("#box-0")).to_be_focused()


def test_a_name_can_be_changed_between_rounds_and_while_watching(server, host, guest, arrive):
    start(host, guest, letters="MP", rounds=2, **INSTANT)
    watcher = arrive()
    watcher.box("Your name").fill("Wanda")
    watcher.press("Save")
    expect(host.page.locator(".watchers")).to_contain_text("Wanda")
    win_the_round(host)
    host.reach("scores").press("Hold").open_menu().page.locator("#own-name").fill("Hilda")
    host.page.keyboard.press("Enter")
    guest.reach("scores").box("Your name").fill("Gwen")
    guest.press("Save")
    expect(names(watcher)).to_have_text(["Hilda", "Gwen"])
    host.press("Go on").reach("reel")
    win_the_round(host)
    host.reach("finished").page.locator(".match-link").wait_for()
    host.page.goto(server.url + host.page.locator(".match-link").get_attribute("href"))
    expect(host.page.locator(".standings li")).to_contain_text(["Hilda", "Gwen", "Wanda"])


def test_a_watcher_can_type_a_name_across_a_change_of_phase(host, guest, arrive):
    start(host, guest, letters="MP", rounds=2, **INSTANT)
    watcher = arrive()
    watcher.box("Your name").fill(" ")
    watcher.press("Save")
    expect(watcher.page.locator("#notice")).to_contain_text("A name needs")
    watcher.box("Your name").fill("Mar")
    win_the_round(host)
    watcher.reach("scores").page.keyboard.type("garet")
    expect(names(host)).to_contain_text(["Margaret"])


def test_a_visitor_to_a_full_room_is_told_so_first(host, arrive):
    for seats in (2, 3, 4):
        expect(names(host.press("Add bot"))).to_have_count(seats)
    visitor = arrive()
    news = visitor.page.get_by_text("This room is full")
    expect(news).to_be_in_viewport(ratio=1)
    assert news.bounding_box()["y"] < visitor.page.locator(".card").first.bounding_box()["y"]


def test_the_logo_asks_before_leaving_a_match_and_the_home_page_leads_back(host, guest):
    start(host, guest)
    guest.fill_sheet("Madrid").page.locator(".brand").click()
    guest.page.locator("#stepping-out").get_by_role("button", name="Stay").click()
    guest.page.locator(".brand").click()
    guest.page.get_by_role("link", name="Go to the home page").click()
    guest.page.get_by_role("link", name="Back to room").click()
    expect(guest.box("City")).to_have_value("Madrid")
    guest.press("Leave").press("Leave for good").button("Create room").wait_for()
    expect(guest.page.get_by_role("link", name="Back to room")).to_have_count(0)


def test_a_latecomer_takes_the_place_of_a_leaver_but_not_in_the_last_round(host, guest, arrive):
    start(host, guest, letters="MP", rounds=2, **INSTANT)
    late = arrive()
    expect(late.page.get_by_text("a seat from the next round")).to_be_visible()
    guest.press("Leave").press("Leave for good").button("Create room").wait_for()
    win_the_round(host)
    expect(late.page.locator("#box-0")).to_be_editable()
    later = arrive()
    expect(later.page.get_by_text("This is the last round")).to_be_visible()
    expect(later.page.get_by_text("next round")).to_have_count(0)


def test_a_match_that_ends_before_any_score_has_no_trophy(server, host, guest):
    start(host, guest)
    guest.press("Leave").press("Leave for good")
    expect(host.page.get_by_role("heading")).to_have_text("The match ended before any score")
    expect(host.page.locator(".trophy, .podium")).to_have_count(0)
    expect(host.page.get_by_text("winner")).to_have_count(0)


def test_the_tally_keeps_a_winner_who_has_gone(host, guest):
    guest.box("Your name").fill("Gwen")
    guest.press("Save")
    expect(names(host.press("Add bot"))).to_have_count(3)
    start(host, guest, categories=["Rivers", "Songs"], **INSTANT)
    guest.fill_sheet("Mekong", "Mandy").press("STOP").reach("finished")
    guest.press("Leave").press("Leave for good").button("Create room").wait_for()
    host.press("Play again").reach("writing").fill_sheet("Meuse", "Maria").press("STOP")
    expect(host.reach("finished").page.locator(".tally .who")).to_have_text(["Gwen", "Host"])


def test_a_friend_asks_for_their_seat_at_a_locked_door(server, new_person):
    host = new_person(SMALL_PHONE).create_room(server.url)
    guest = new_person().join(host)
    guest.card.wait_for()
    start(host, guest)
    guest.fill_sheet("Madrid").wait_until_saved()
    host.open_menu().press("Lock the room")
    vanish(server, guest, host)

    friend = new_person(SMALL_PHONE).join(host)
    expect(friend.page.locator("main").get_by_role("link", name="Log in")).to_be_visible()
    friend.press("I am").page.get_by_text("Waiting for the host").wait_for()
    host.button("Give the seat back").wait_for()
    host.fill_sheet("Milan").button("STOP").click(trial=True)
    prompt, stop = (host.page.locator(part).bounding_box() for part in (".request", "#stop"))
    assert prompt["y"] + prompt["height"] <= stop["y"] or stop["y"] + stop["height"] <= prompt["y"]
    host.press("Give the seat back")
    expect(friend.box("City")).to_have_value("Madrid")
    assert all("403" in error for error in friend.errors)
    friend.errors.clear()


def test_a_claim_allowed_in_the_next_round_leaves_no_phantom(server, host, guest, arrive):
    start(host, guest, letters="MP", rounds=2, **INSTANT)
    vanish(server, guest, host)
    friend = arrive().press("I am")
    win_the_round(host)
    friend.page.locator("#box-0").wait_for()
    expect(names(host)).to_have_count(3)
    host.press("Give the seat back")
    expect(names(host)).to_have_count(2)
    win_the_round(friend)
    expect(host.reach("finished").page.locator(".standings li")).to_have_count(2)
    host.page.goto(server.url + host.page.locator(".match-link").get_attribute("href"))
    expect(host.page.locator(".standings li")).to_have_count(2)
    expect(host.page.locator('[data-result="left"]')).to_have_count(0)


def test_a_made_up_name_that_arrives_while_its_box_has_the_focus_is_typed_over(host, new_person):
    guest, held = new_person(SMALL_PHONE | {"service_workers": "block"}), []

    def hold_back_who_we_are(route):
        is_asked = route.request.headers.get("accept") == "application/json"
        return held.append(route) if is_asked else route.continue_()

    guest.page.route("**/r/*/", hold_back_who_we_are)
    guest.join(host).box("Your name").focus()
    guest.wait_until(lambda: held)
    held[0].continue_()
    guest.card.wait_for()
    guest.page.keyboard.type("Gwen")
    expect(guest.box("Your name")).to_have_value("Gwen")
