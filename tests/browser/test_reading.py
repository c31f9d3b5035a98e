"""A screen says what is so, and a tap does what was meant."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import SMALL_PHONE, start

pytestmark = pytest.mark.long

INSTANT = {"stop_rule": "instant"}
# A finger is on its way to STOP as a rival's ends the round.
NOTE_WHAT_A_LATE_TAP_HITS = """() => {
  const { x, y, width, height } = document.getElementById("stop").getBoundingClientRect();
  const tap = () => {
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    window.lateTap = hit.closest("a, button, summary, [role=button]")?.outerHTML ?? "nothing";
  };
  new MutationObserver(() => (window.tapping ??= setTimeout(tap, 350)))
    .observe(document.querySelector(".centre"), { childList: true });
}"""
TYPING_ROOM = """(box) => {
  const row = box.closest(".box"), edge = row.getBoundingClientRect().right;
  const saved = getComputedStyle(row, "::after");
  return edge - box.getBoundingClientRect().right - parseFloat(saved.width);
}"""
BACKGROUND = "word => getComputedStyle(word).backgroundColor"


@pytest.fixture
def guest(host, new_person):
    guest = new_person(SMALL_PHONE).join(host)
    guest.card.wait_for()
    return guest


def test_giving_a_word_up_says_what_it_costs(host, guest):
    start(host, guest, review="challenge", **INSTANT)
    guest.fill_sheet("Mordor", "Mali").press("STOP")
    host.page.locator(".claim", has_text="Mordor").get_by_role("button").click()
    expect(guest.page.locator(".giving-up:visible")).to_have_text("I accept it It will score 0")


@pytest.mark.parametrize("rivals_word", ["Madrid", "Mordor"], ids=["scores", "vote"])
def test_a_tap_meant_for_stop_hits_nothing_else(host, guest, rivals_word):
    start(host, guest, **INSTANT)
    guest.fill_sheet("Milan", "Malta").wait_until_saved()
    guest.page.evaluate(NOTE_WHAT_A_LATE_TAP_HITS)
    host.fill_sheet(rivals_word, "Mali").press("STOP")
    assert guest.page.wait_for_function("() => window.lateTap").json_value() == "nothing"


def test_a_double_tap_adds_one_bot_and_removes_one(host, guest):
    host.button("Add bot").dblclick(delay=60)
    guest.box("Your name").fill("Gwen")
    guest.press("Save")
    expect(host.page.locator(".card-name")).to_have_text(["Host", "Gwen", "Quill"])
    host.press("Add bot").button("Remove Blot").wait_for()
    host.button("Remove Quill").dblclick(delay=60)
    guest.box("Your name").fill("Gail")
    guest.press("Save")
    expect(host.page.locator(".card-name")).to_have_text(["Host", "Gail", "Blot"])


def test_unique_and_shared_answers_differ_at_a_glance(host, guest):
    start(host, guest, **INSTANT)
    guest.fill_sheet("Madrid").wait_until_saved()
    host.fill_sheet("Madrid", "Mali").press("STOP").reach("scores").press("Hold")
    boxes = guest.reach("scores").page.locator('[data-fate="unique"], [data-fate="shared"]')
    expect(boxes).to_have_text(["Madrid 5 shared", "Madrid 5 shared", "Mali 10"])
    shared, _, unique = (word.evaluate(BACKGROUND) for word in boxes.locator(".ink").all())
    assert shared != unique


def test_a_long_vote_gets_time_in_proportion(host, guest):
    categories = [f"Topic {letter}" for letter in "abcdefghij"]
    start(host, guest, categories=categories, **INSTANT)
    guest.fill_sheet(*["Mango"] * 10).wait_until_saved()
    host.fill_sheet(*["Melon"] * 10).press("STOP").reach("review")
    # Twenty ballots get 28 s, which this server runs at 0.35.
    assert 14 * 0.35 + 1 < int(host.page.locator("#clock").inner_text()) <= 10


def test_the_hosts_letters_survive_a_change_of_word_language(host):
    host.choose("Stop").page.locator(".options summary").click()
    host.press("None")
    expect(host.page.locator("#letter-count")).to_have_text("0")
    for letter in "MP":
        host.page.get_by_role("button", name=letter, exact=True).click()
    host.choose("Русский").page.get_by_role("button", name="Ж", exact=True).wait_for()
    host.choose("English")
    expect(host.page.locator('#letter-board [aria-pressed="true"]')).to_have_text(["M", "P"])


def test_saved_stands_beside_a_long_answer(host, guest):
    start(host, guest)
    guest.page.set_viewport_size({"width": 360, "height": 330})
    guest.fill_sheet("Mountainous wetlands of the far north").wait_until_saved()
    assert guest.box("City").evaluate(TYPING_ROOM) >= 0
