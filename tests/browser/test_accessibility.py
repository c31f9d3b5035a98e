"""WCAG 2.2 AA on every page and in every phase, and a match by keyboard alone."""

import pytest
from django.contrib.auth.models import AnonymousUser
from django.template.loader import render_to_string
from playwright.sync_api import expect

from tests.support.accessibility import Inspector, Recording
from tests.support.browser import LAPTOP, listed, start
from tests.support.crowd import Crowd
from tests.support.endpoint import StandIn
from tests.support.npm import read_from_package
from tests.support.server import Server, wait_until

pytestmark = pytest.mark.long

# The worker would answer in place of a test's routes.
STILL = LAPTOP | {"reduced_motion": "reduce", "service_workers": "block"}
WIDE_NAME = "W" * 20
OPEN_EVERYTHING = "document.querySelectorAll('details').forEach((each) => (each.open = true))"
OPEN_PAGES = [
    *("/how-to-play/", "/categories/", "/paper/", "/paper/sheet/", "/credits/", "/offline/"),
    *("/accounts/login/", "/accounts/password/reset/", "/accounts/inactive/"),
]
MEMBERS_PAGES = [
    *("/profile/delete/", "/accounts/email/", "/accounts/password/change/"),
    *("/accounts/reauthenticate/", "/accounts/logout/"),
]
# Notes each sentence for screen readers, and where the focus is as each phase begins.
LISTEN = """() => {
  Object.assign(window, { said: [], landed: [] });
  const [announcer, room] = ["announcer", "room"].map((id) => document.getElementById(id));
  new MutationObserver((changes) => {
    for (const node of changes.flatMap((change) => [...change.addedNodes])) {
      said.push(node.textContent.trim());
    }
  }).observe(announcer, { childList: true, subtree: true });
  let phase = room.dataset.phase;
  new MutationObserver(() => {
    if (phase === room.dataset.phase) return;
    phase = room.dataset.phase;
    const { id, name, className } = document.activeElement;
    landed.push([phase, id || name || className]);
  }).observe(room, { attributeFilter: ["data-phase"] });
}"""


@pytest.fixture(scope="module")
def server(data_folder, post_office):
    """At full length, so that a slow machine has time to vote."""
    with (
        StandIn() as model,
        Server(
            data_folder,
            PENSDOWN_URL="http://games.test",
            PENSDOWN_SMTP_URL=f"smtp://127.0.0.1:{post_office.port}",
            PENSDOWN_MAIL_FROM="game@games.test",
            **model.env,
        ) as server,
    ):
        yield server
    assert "Traceback" not in server.output


@pytest.fixture(scope="module")
def axe():
    return read_from_package("axe-core", "axe.min.js")


@pytest.fixture
def inspector(axe, server):
    inspector = Inspector(axe, server.url)
    yield inspector
    assert not inspector.faults, "\n".join(inspector.faults)


@pytest.fixture
def check(inspector):
    return inspector.check


@pytest.fixture
def visitor(new_person, inspector):
    def visitor():
        person = new_person(STILL)
        inspector.watch(person.page.context)
        return person

    return visitor


def visit(check, person, server, *paths):
    for path in paths:
        person.page.goto(server.url + path)
        person.page.evaluate(OPEN_EVERYTHING)
        check(person.page, path)


def seat_guest(person, host):
    person.join(host).card.wait_for()
    return person


def play_one_long_round(host):
    """Only STOP ends it."""
    rounds = host.choose("Custom").page.locator("#rounds")
    rounds.wait_for()  # A key press, unlike a click, does not wait for its target to be shown.
    rounds.press("Home")
    expect(host.page.locator(".chosen")).to_contain_text("1 round")
    host.page.locator("#seconds").press("End")
    expect(host.page.locator(".chosen")).to_contain_text("180 seconds")


def test_the_inspector_finds_what_is_wrong(axe, server, new_person):
    page, inspector = new_person(STILL).page, Inspector(axe, server.url)
    page.goto(f"{server.url}/offline/")
    page.evaluate("""() => document.body.append(Object.assign(document.createElement("p"), {
      textContent: "Faint", style: "color: #777; width: 400px" }))""")
    inspector.check(page, "offline")
    for fault in ("dark: color-contrast", "light: color-contrast", "dark: html scrolls sideways"):
        assert fault in "".join(inspector.faults)


def test_the_pages_that_are_open_to_all(server, visitor, check):
    person = visitor()
    visit(check, person, server, *OPEN_PAGES)
    person.page.goto(f"{server.url}/answers/")
    person.page.locator(".shelves summary").first.click()
    check(person.page, "answers")
    person.page.goto(server.url)
    person.box("Room code").fill("?")
    person.press("Join").page.locator(".errorlist").wait_for()
    check(person.page, "home, with an error")
    check(person.press("Interface language").page, "languages")


def test_the_error_pages(server, visitor, check, rf):
    person, request = visitor(), rf.get("/")
    request.user = AnonymousUser()
    visit(check, person, server, "/nowhere/", "/r/BBBBB/")
    # The browser logs the status of the page itself.
    assert all("404" in error for error in person.errors)
    person.errors.clear()
    for name in ("403", "403_csrf", "429", "500", "account/no_mail"):
        html = render_to_string(f"{name}.html", request=request)
        person.page.route(
            f"**/{name}",
            lambda route, _, html=html: route.fulfill(body=html, content_type="text/html"),
        )
        visit(check, person, server, f"/{name}")


def test_the_pages_of_an_account(server, visitor, check, post_office):
    person, inbox = visitor(), post_office.handler
    person.page.goto(f"{server.url}/accounts/signup/")
    person.box("Email").fill("member@games.test")
    person.send_account_form(WIDE_NAME, "short").page.locator(".errorlist").wait_for()
    check(person.page, "sign-up, with an error")
    person.send_account_form(WIDE_NAME).press("Create room").card.wait_for()
    person.press("Saved set-ups")
    person.box("Save this room").fill("Friday")
    check(person.page, "saved set-ups")
    person.page.keyboard.press("Enter")
    expect(person.page.locator("#notice")).to_contain_text("Saved")
    visit(check, person, server, inbox.link())
    person.press("Confirm").page.wait_for_url(lambda url: "confirm" not in url)
    visit(check, person, server, "/profile/", *MEMBERS_PAGES)

    person.page.context.clear_cookies()
    person.page.goto(f"{server.url}/accounts/password/reset/")
    person.box("Email").fill("member@games.test")
    person.page.keyboard.press("Enter")
    person.page.wait_for_url("**/done/")
    check(person.page, "a reset was mailed")
    wait_until(lambda: "/reset/" in inbox.link())
    visit(check, person, server, inbox.link(), "/accounts/password/reset/key/done/")


def test_the_search_for_a_random_room(server, visitor, check):
    person = visitor()
    person.page.goto(server.url)
    person.press("Random room").card.wait_for()
    # Sooner than its timer would.
    person.page.evaluate("document.getElementById('offer').hidden = false")
    check(person.page, "search")


def test_the_lobby_its_dialogs_and_an_ending(server, visitor, check):
    host = visitor().create_room(server.url, WIDE_NAME)
    guest = seat_guest(visitor(), host)
    host.press("Add bot").press("QR code").button("Remove").wait_for()
    check(host.page, "Classic lobby")
    check(guest.page, "a guest's lobby")
    host.choose("Custom").button("Choose").wait_for()
    host.page.evaluate(OPEN_EVERYTHING)
    check(host.page, "Custom lobby")
    host.open_picker().page.locator("#picker summary").first.click()
    check(host.page, "the picker")
    host.search.fill("Fruts")
    host.page.locator("#picker .is-own").wait_for()
    check(host.page, "the picker's search")
    host.press("Done")
    check(host.press("Leave").page, "leaving")
    host.press("Stay").press("Sign up for six seats").box("Username").wait_for()
    check(host.page, "signing up at the table")
    host.press("Close").open_menu(guest.card.locator(".card-name").inner_text())
    check(host.page, "menu")
    host.press("Remove from the room")
    expect(guest.page.get_by_role("heading", name="Not this time")).to_be_focused()
    check(guest.page, "removed")


def test_a_latecomer_a_late_sheet_and_a_locked_door(server, visitor, check):
    host = visitor().create_room(server.url, WIDE_NAME)
    guest = seat_guest(visitor(), host)
    start(host, guest, letters="MP", rounds=2, stop_rule="instant")
    late = visitor().join(host)
    late.page.get_by_text("You are watching").wait_for()
    check(late.page, "watching")
    guest.page.evaluate("() => { socket.isDead = true; socket.send = () => {}; }")
    guest.page.context.set_offline(True)
    words = [listed(category, host.letter) for category in ("city", "country")]
    guest.fill_sheet(words[0])
    host.fill_sheet(*words).press("STOP").reach("scores").press("Hold")
    guest.fill_sheet(*words).page.context.set_offline(False)
    guest.page.locator("#too-late").wait_for()
    check(guest.page, "a late sheet")
    guest.page.locator(".brand").click()
    check(guest.page, "leaving a match")
    guest.page.goto(server.url)
    check(guest.page, "the way back")

    host.open_menu().press("Lock the room").page.get_by_text("The room is locked").wait_for()
    friend = visitor().join(host)
    friend.button("I am").wait_for()
    check(friend.page, "a locked door")
    friend.press("I am").page.get_by_text("Waiting for the host").wait_for()
    host.button("Give the seat back").wait_for()
    check(host.page, "a claim to a seat")
    friend.errors.clear()  # The door answers 403.


def test_a_match_with_a_vote_and_its_history(server, visitor, check):
    host = visitor().create_room(server.url, WIDE_NAME)
    guest = seat_guest(visitor(), host)
    play_one_long_round(host)
    mine, screen = (Recording(host, host.page.url + end) for end in ("", "screen/"))
    letter = host.press("Start").reach("writing").letter
    guest.reach("writing").fill_sheet(listed("name", letter), f"{letter}qq", f"{letter}{'w' * 30}")
    host.fill_sheet(listed("name", letter), "Жук", f"{letter}qqq").press("STOP")
    guest.press("STOP")
    host.reach("review").button("👍").first.press("Enter")
    host.button("👎").last.press("Enter")
    # The last vote ends the review, and a tally that was still being gathered would never show.
    guest.page.locator('span.thumb[data-up="false"]', has_text="1").wait_for()
    guest.button("👍").press("Enter")

    check(mine.wind_to("reel"), "reel")
    page = mine.wind_to("writing")
    page.locator("#box-0").fill("Жук")
    check(page, "writing")
    check(mine.wind_to("writing", ".alarm"), "STOP")
    check(mine.wind_to("review", '.thumb[aria-pressed="true"]'), "vote")
    check(mine.wind_to("scores"), "scores")
    page.locator("[data-report]").first.press("Enter")
    check(page, "reporting a word")
    for phase in ("lobby", "writing", "review", "scores", "finished"):
        check(screen.wind_to(phase), f"big screen, {phase}")
    check(host.reach("finished").page, "finished")
    match = host.page.locator(".match-link").get_attribute("href")
    visit(check, host, server, match, "/history/", "/profile/")


def test_a_crowded_match_with_a_challenge(server, visitor, check):
    host = visitor().create_room(server.url, WIDE_NAME)
    guest = seat_guest(visitor(), host)
    play_one_long_round(host)
    host.choose("Instant").choose("Challenge").press("Add bot").press("Add bot")
    expect(host.page.locator(".card")).to_have_count(4)
    mine = Recording(host, host.page.url)
    letter = host.press("Start").reach("writing").letter
    guest.reach("writing").fill_sheet(f"{letter}qq").wait_until_saved()
    # The judge hangs on this word, which keeps its phase up for as long as it can last.
    host.fill_sheet(f"{letter}x hang", *[f"{letter}x word"] * 4).press("STOP")
    guest.page.locator(".claim", has_text=f"{letter}x hang").get_by_role("button").press("Enter")
    host.page.locator("#mine-disputed").wait_for()
    for person in (host, guest):
        person.button("Done").press("Enter")

    check(mine.wind_to("review", '.is-mine[data-state="disputed"]'), "challenge")
    check(mine.wind_to("judging"), "judging")
    check(mine.wind_to("scores"), "crowded scores")


def test_a_party_in_a_big_room_with_teams_by_keyboard(server, visitor, check):
    host = visitor().sign_up(server.url, "partygoer")
    check(host.page, "a member's home page")
    host.press("Open a big room").box("Teams").select_option("6")
    guest = seat_guest(visitor(), host)
    with Crowd(server.url) as crowd:
        crowd.join(host, [WIDE_NAME, *"BCDE"])
        screen = Recording(host, f"{host.page.url}screen/")
        check(host.choose("Party").page, "a big room's lobby")
        check(guest.page, "a big room's lobby, for a guest")
        start(host, guest, rule_set="party", fresh="", letters="MP", rounds=2)
        letter, keys = host.letter, host.page.keyboard
        crowd.write([[f"{letter}{'w' * 39}"], [f"{letter}xqz"], [listed("city", letter)]])
        check(host.fill_sheet(f"{letter}y town").page, "a sheet with no STOP")
        crowd.send("ready")
        guest.press("Done")
        tab_to(host, host.button("Done")).press("Enter")
        tab_to(host, host.reach("review").button("Hold")).press("Enter")
        for name in ("Give a heart", "Object", "Same as another"):
            tab_to(host, host.button(name).first, "Shift+Tab").press("Enter")
        tab_to(host, host.button("Same as another").last).press("Enter")
        host.page.locator("#pairs .chip").wait_for()
        check(host.page, "an open category")
        tab_to(host, host.button("Next step")).press("Enter")
        expect(host.page.locator("#announcer")).to_contain_text("Your points for City: 10.")
        check(host.page, "a closed category")
        keys.press("Enter")
        tab_to(host, host.reach("scores").page.locator(".by-word summary").first).press("Enter")
        tab_to(host, host.page.locator(".amend").first).press("Enter")
        check(host.page, "the host's last word")
        tab_to(host, host.button("Reject it"), "Shift+Tab").press("Enter")
        expect(host.page.locator(".amend").first).to_be_focused()
        check(host.page, "a crowd's scores")
        host.press("Replace a category").box("Instead of").wait_for()
        check(host.page, "replacing a category")
        host.press("Close").open_menu().page.get_by_text("End the match early").click()
        check(host.press("End it now").reach("finished").page, "the teams' standings")
    for phase, showing in [("review", "#pairs .chip"), ("review", "[data-fate]"), ("scores", "")]:
        check(screen.wind_to(phase, showing), f"a big room's big screen, {phase}")
    visit(check, host, server, host.page.locator(".match-link").get_attribute("href"))


def tab_to(person, target, key="Tab"):
    for _ in range(100):
        if target.evaluate("(target) => target === document.activeElement"):
            return person.page.keyboard
        person.page.keyboard.press(key)
    pytest.fail(f"{key} never reaches {target}")


def test_a_match_by_keyboard_alone_says_each_moment_once(server, new_person):
    host = new_person(STILL)
    page, keys = host.page, host.page.keyboard
    page.goto(server.url)
    tab_to(host, host.box("Your name")).type("Ada")
    keys.press("Enter")
    guest = seat_guest(new_person(STILL), host.reach("lobby"))
    page.evaluate(LISTEN)
    tab_to(host, page.get_by_label("Classic", exact=True)).press("ArrowLeft")
    page.locator("#rounds").wait_for()
    tab_to(host, page.locator("#rounds")).press("Home")
    tab_to(host, page.locator("#seconds")).press("End")
    expect(page.locator(".chosen")).to_contain_text("180 seconds")
    tab_to(host, host.button("Start")).press("Enter")

    letter = host.reach("writing").letter
    guest.reach("writing").fill_sheet(f"{letter}qqq")
    for column, category in enumerate(("name", "city", "animal", "plant", "object")):
        expect(page.locator(f"#box-{column}")).to_be_focused()
        keys.type(listed(category, letter))
        keys.press("Enter")
    keys.press("Enter")
    host.wait_until_saved()
    expect(page.locator("#box-4")).to_be_focused()
    keys.press("Tab")
    expect(host.button("STOP")).to_be_focused()
    keys.press("Space")
    guest.page.locator("#banner .alarm").wait_for()
    guest.press("STOP")

    host.reach("review")
    keys.press("Tab")
    expect(host.button("👍")).to_be_focused()
    keys.press("Tab")
    keys.press("Enter")
    host.reach("finished")
    keys.press("Tab")
    expect(host.button("Play again")).to_be_focused()
    tab_to(host, host.button("Back to the lobby")).press("Enter")
    host.reach("lobby")

    assert page.evaluate("landed") == [
        ["reel", "centre"],
        ["writing", "box-0"],
        ["review", "centre"],
        ["scores", "centre"],
        ["finished", "centre"],
        ["lobby", "rule_set"],
    ]
    assert page.evaluate("said") == [
        "Round 1 of 1",
        f"The letter is {letter}. Write!",
        "Ada called STOP",
        "Do these count?",
        "Your points this round: 55. Your total: 55.",
        "The match is over. First place: Ada.",
    ]
    # A status is otherwise read whole, old sentences and all, whenever it changes.
    expect(page.locator("#announcer")).to_have_attribute("aria-atomic", "false")
