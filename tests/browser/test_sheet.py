"""No answer is lost."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import Person, listed

pytestmark = pytest.mark.long

# The socket stays open, but nothing passes either way: a phone that was locked.
DEADEN = """() => {
  socket.send = socket.close = () => {};
  socket.isDead = true;
}"""


def deaden(person):
    person.box("Object").fill("Ж")
    person.wait_until_saved()
    person.page.evaluate(DEADEN)


def test_words_that_no_draft_has_saved_are_scored(host, guest, letter):
    guest.page.route_web_socket("**/ws/**", drop_drafts)
    guest.page.reload()
    guest.box("City").press_sequentially(listed("city", letter))
    host.box("Name").fill(listed("name", letter))
    host.press("STOP")
    expect(host.box("Name")).not_to_be_editable()
    expect(host.card).to_have_attribute("data-score", "10")
    expect(guest.card).to_have_attribute("data-score", "10")


def drop_drafts(page_side):
    server_side = page_side.connect_to_server()
    page_side.on_message(lambda frame: '"draft"' in frame or server_side.send(frame))


def test_a_refresh_keeps_unsaved_text_and_later_typing_is_saved(guest, letter):
    guest.box("Name").fill("saved")
    guest.wait_until_saved()
    guest.box("City").fill("unsaved")
    guest.page.reload()
    expect(guest.box("City")).to_have_value("unsaved")
    guest.box("Animal").fill("later")
    guest.wait_until_saved()
    guest.page.evaluate("localStorage.clear()")
    guest.page.reload()
    for category, word in [("Name", "saved"), ("City", "unsaved"), ("Animal", "later")]:
        expect(guest.box(category)).to_have_value(word)


def test_two_tabs_and_a_second_device_share_one_sheet(host, letter, new_person):
    tab = Person(host.page.context).join(host)
    device = new_person()
    device.page.context.add_cookies(host.page.context.cookies())
    device.join(host).card.wait_for()
    for word in ("on", "one"):
        host.box("Name").fill(word)
        host.wait_until_saved()
    expect(tab.box("Name")).to_have_value("one")
    tab.page.close()
    device.box("City").fill("two")
    device.wait_until_saved()
    expect(device.box("Name")).to_have_value("one")
    expect(device.page.locator(".card")).to_have_count(2)


def test_rivals_news_leaves_focus_and_composition_alone(host, guest, letter):
    guest.box("City").focus()
    keyboard = guest.page.context.new_cdp_session(guest.page)
    keyboard.send("Input.imeSetComposition", {"text": "고", "selectionStart": 1, "selectionEnd": 1})
    host.box("Name").fill("x")
    expect(guest.page.locator('[data-seat="1"] .is-filled')).to_have_count(1)
    guest.wait_until_saved()
    keyboard.send("Input.insertText", {"text": "곰"})
    expect(guest.box("City")).to_have_value("곰")
    guest.page.keyboard.press("Enter")
    expect(guest.box("Animal")).to_be_focused()


def test_a_socket_that_died_silently_is_replaced_on_waking(host, guest, letter):
    deaden(guest)
    guest.box("Name").fill("typed in the dark")
    guest.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(host.page.locator('[data-seat="2"] .is-filled')).to_have_count(2, timeout=5000)
    expect(guest.box("Name")).to_be_focused()


def test_typing_goes_on_through_a_restart(server, host, guest, letter):
    host.box("Name").fill(listed("name", letter))
    server.stop()
    host.wait_until_offline()
    host.box("City").fill(listed("city", letter))
    host.press("STOP")
    server.start()
    expect(guest.card).to_have_attribute("data-score", "0")
    expect(host.card).to_have_attribute("data-score", "20")


def test_a_wrong_device_clock_and_a_keyboard_leave_the_round_usable(guest, letter):
    guest.page.add_init_script("const now = Date.now; Date.now = () => now() + 90_000;")
    guest.page.reload()
    guest.page.set_viewport_size({"width": 390, "height": 350})
    guest.box("Object").fill("x")
    assert 10 < int(guest.page.locator("#clock").inner_text()) <= 32
    for part in ("#letter", "#clock", "#stop", "#box-4"):
        expect(guest.page.locator(part)).to_be_in_viewport(ratio=0.95)
