"""Party with nine people and a television, and a class of thirty in teams."""

import time

import pytest
from playwright.sync_api import expect

from tests.support.browser import SMALL_PHONE, TELEVISION, start
from tests.support.crowd import Crowd
from tests.support.server import Server

pytestmark = pytest.mark.long

NAMES = ["Sue", "Maximiliane Schmidt", "W" * 20, *(f"Pupil {n}" for n in range(4, 30))]
PARTY = {"rule_set": "party", "fresh": "", "categories": ["city", "animal"]}
# Text that is off the screen, cut off by its box, or broken in the middle of a word.
SPOILT = """() => {
  const walker = document.createTreeWalker(document.getElementById("room"), NodeFilter.SHOW_TEXT);
  const spoilt = [];
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const holder = node.parentElement.closest("li, td, th, dd, .paper, #room");
    if (!node.parentElement.checkVisibility({ visibilityProperty: true })) continue;
    for (const word of node.data.matchAll(/[\\p{L}\\d]+/gu)) {
      const range = new Range();
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      const [box, edge] = [range.getBoundingClientRect(), holder.getBoundingClientRect()];
      const isBroken = new Set([...range.getClientRects()].map((line) => line.top)).size > 1;
      const isOut = box.right > Math.min(edge.right + 1, innerWidth) || box.bottom > innerHeight;
      if (isBroken || isOut) spoilt.push(word[0]);
    }
  }
  return spoilt;
}"""


@pytest.fixture(scope="module")
def server(data_folder):
    """At twice the length, so that a slow machine has time to look at a vote and press Hold."""
    with Server(data_folder, time_scale=2) as server:
        yield server
    assert "Traceback" not in server.output


@pytest.fixture
def host(server, new_person, request):
    host = new_person(SMALL_PHONE).sign_up(server.url, request.node.name[5:20])
    host.press("Open a big room").card.wait_for()
    host.page.set_default_timeout(90_000)
    return host


@pytest.fixture
def crowd(server):
    with Crowd(server.url) as crowd:
        yield crowd


def television(new_person, host):
    screen = new_person(TELEVISION)
    screen.page.goto(f"{host.page.url}screen/")
    return screen


def assert_legible(screen, selector):
    screen.page.locator(selector).first.wait_for()
    deadline = time.monotonic() + 20
    while (spoilt := screen.page.evaluate(SPOILT)) and time.monotonic() < deadline:
        screen.page.wait_for_timeout(250)
    assert spoilt == []


def word(person, text):
    return person.page.locator(".word", has_text=text)


def step_on(host, showing):
    host.press("Next step").page.locator(showing).first.wait_for()


def test_party_from_the_reveal_to_the_award(host, guest, crowd, new_person):
    screen = television(new_person, host)
    crowd.join(host, NAMES[:7])
    start(host, guest, **PARTY, letters="MP", rounds=2)
    letter = host.letter
    joke, long, puppy, dog = (letter + text for text in ("ue's heart", "w" * 39, "uppy", "ogdog"))
    crowd.write([[joke], [long], [puppy], [dog], [f"{letter}xqzk", f"{letter}odd"]]).send("ready")
    expect(guest.button("STOP")).to_have_count(0)
    guest.fill_sheet(f"{letter}old town", f"{letter}old towns").wait_until_saved()
    expect(guest.page.locator("#wrong-1")).to_contain_text("used in an earlier box")
    for person in (guest, host):
        person.press("Done")

    host.reach("review").press("Hold").button("Go on").wait_for()
    assert_legible(screen, "#reveal[data-open]")
    expect(screen.page.locator("#reveal")).not_to_contain_text("Sue")
    expect(word(guest, "xqzk")).to_contain_text("The judge would not allow it")
    expect(word(guest, "old town").get_by_role("button", name="Give a heart")).to_be_hidden()
    word(guest, joke).get_by_role("button", name="Give a heart").click()
    word(guest, "xqzk").get_by_role("button", name="Object").click()
    for text in (puppy, dog):
        word(guest, text).get_by_role("button", name="Same as another").click()
    host.page.locator("#pairs .chip").click()
    numbers = [int(word(host, text).get_attribute("data-entry")) for text in ("xqzk", puppy, dog)]
    crowd.send("object", 2, ballot=numbers[0]).send("pair", 1, ballot=numbers[1], other=numbers[2])
    expect(word(screen, "xqzk")).to_contain_text("3/3")
    expect(screen.page.locator("#pairs")).to_contain_text("3/3")
    guest.page.reload()
    expect(guest.page.locator('#room [aria-pressed="true"]')).to_have_count(3)

    step_on(host, ".word[data-fate]")
    assert_legible(screen, ".word[data-fate]")
    expect(word(screen, joke)).to_contain_text("Sue")
    expect(word(screen, puppy)).to_have_attribute("data-fate", "shared")
    expect(word(screen, "xqzk")).to_contain_text("struck by the table")
    expect(guest.card).to_have_attribute("data-score", "10")
    host.press("Go back").page.locator("#reveal[data-open]").wait_for()
    expect(guest.card).to_have_attribute("data-score", "0")
    for showing in (".word[data-fate]", "#reveal[data-open]", ".word[data-fate]", ".by-word"):
        step_on(host, showing)

    host.page.locator(".by-word summary").first.click()
    word(host, "xqzk").get_by_role("button", name="Change how it counts").click()
    host.press("Accept it")
    expect(guest.page.locator(".changes")).to_contain_text(f"accepted {letter}xqzk")
    expect(word(host, "xqzk")).to_be_visible()
    host.press("Replace a category").page.locator("#replacement").fill("What Grandpa says")
    host.page.keyboard.press("Enter")
    assert_legible(screen, "#stage .aside")
    host.press("Go on")
    guest.reach("writing").box("What Grandpa says").wait_for()
    expect(guest.card).to_have_attribute("data-score", "10")
    host.open_menu().page.get_by_text("End the match early").click()
    host.press("End it now")
    expect(screen.page.locator('[data-feat="most_loved"]')).to_contain_text(joke)
    assert_legible(screen, ".podium")


def test_a_class_of_thirty_behind_one_address_plays_in_teams(host, guest, crowd, new_person):
    host.choose("Host without playing").box("Teams").select_option("3")
    screen = television(new_person, host)
    crowd.join(host, NAMES)
    expect(host.page.get_by_text("Seats taken: 30 of 30")).to_be_visible()
    assert_legible(screen, ".team")
    guest.page.locator('.team[data-team="2"]').get_by_role("button", name="Join").click()
    expect(guest.page.locator('.team[data-team="2"] .is-you')).to_be_visible()
    host.box("Team, Sue").select_option("1")
    expect(guest.page.locator('.team[data-team="1"]')).to_contain_text("Sue")
    host.press("Shuffle")
    expect(guest.page.locator(".team h2 .tag")).to_have_text(["10"] * 3)

    start(host, guest, stop_rule="instant")
    crowd.write([[f"My town {n}", "Mali" if n else ""] for n in range(29)])
    assert_legible(screen, ".dots .is-filled")
    guest.fill_sheet("Madrid", "Malta").press("STOP").reach("review")
    expect(guest.page.locator(".ballot")).to_have_count(10)
    assert_legible(screen, ".ballot")

    host.reach("scores").press("Hold")
    assert_legible(screen, ".by-word details[open]")
    expect(guest.page.locator("#own-sheet")).to_contain_text("Malta")
    expect(guest.page.locator(".card:visible")).to_have_count(6)
    expect(guest.card).to_be_visible()
    expect(guest.press("Everyone").page.locator(".card:visible")).to_have_count(30)
    host.press("Go on").reach("finished")
    assert_legible(screen, ".team-standings")
    with host.page.expect_download() as download:
        host.page.get_by_text("Download the results").click()
    assert download.value.suggested_filename.endswith(".xlsx")
    assert [refusal for person in crowd.people for refusal in person.refusals] == []


def test_the_reveal_outlasts_a_restart_and_a_heart_given_meanwhile_counts(server, host, guest):
    start(host, guest, **PARTY)
    host.fill_sheet("Madrid").press("Done")
    guest.fill_sheet("Milan").press("Done")
    host.reach("review").press("Hold")
    guest.page.get_by_text("Held by the host").wait_for()
    server.kill()
    guest.wait_until_offline()
    word(guest, "Madrid").get_by_role("button", name="Give a heart").click()
    server.start()
    expect(word(host, "Madrid").locator('[data-say="heart"] b')).to_have_text("1")


def test_a_long_word_or_name_fits_a_six_seat_rooms_television(server, new_person, crowd):
    host = new_person().sign_up(server.url, "six").press("Create room")
    host.card.wait_for()
    screen = television(new_person, host)
    crowd.join(host, NAMES[:5])
    categories = ["name", "city", "animal", "plant", "object", "food", "color", "sport"]
    start(host, categories=categories, review="challenge", stop_rule="instant")
    crowd.write([[f"M{'aeiou'[n] * (39 if n == 1 else 12)}"] * 8 for n in range(5)])
    host.fill_sheet(*["Mountaineering"] * 8).press("STOP")
    assert_legible(screen, ".claim")
    crowd.send("done")
    host.press("Done").reach("scores").press("Hold")
    assert_legible(screen, ".scores")
