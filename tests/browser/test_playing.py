"""What makes a match pleasant on a phone."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, listed

pytestmark = pytest.mark.long

# Notes what the page asks of the device.
SPY = """
  window.asked = [];
  navigator.vibrate = () => asked.push("buzz");
  navigator.share = async ({ url }) => asked.push(url);
  OscillatorNode.prototype.start = () => asked.push("tone");
  OscillatorNode.prototype.stop = () => {};
  WakeLock.prototype.request = async () =>
    (asked.push("awake"), { release: () => asked.push("sleep") });
"""
# iOS keeps the page's size under a keyboard, and pans a smaller view over it.
IOS_KEYBOARD = """() => {
  for (const [name, value] of [["height", 350], ["offsetTop", 200]]) {
    Object.defineProperty(visualViewport, name, { value });
  }
  visualViewport.dispatchEvent(new Event("resize"));
}"""
HIDE = """(value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
DELAYS = "marks => marks.map((mark) => parseFloat(getComputedStyle(mark).animationDelay))"
COUNT_SLIDES = "() => { window.slid = 0; Element.prototype.animate = () => slid++; }"
WEIGHT = """() => ["navigation", "resource"].flatMap((kind) => performance.getEntriesByType(kind))
  .map((each) => [each.name, each.encodedBodySize])"""


def spied_on(person):
    person.page.add_init_script(SPY)
    return person


def asked(person):
    return person.page.evaluate("asked.splice(0)")


def test_one_tap_starts_a_match_against_bots_and_the_screen_stays_awake(server, new_person):
    person = spied_on(new_person(PHONE))
    person.page.goto(server.url)
    person.press("Play against bots").reach("writing")
    expect(person.page.locator(".card")).to_have_count(4)
    assert "awake" in asked(person)
    person.open_menu("End the match early").press("End it now").reach("finished")
    assert "sleep" in asked(person)


def test_everyone_feels_a_stop_unless_they_have_muted_it(new_person, host):
    loud, quiet = (spied_on(new_person(PHONE)).join(host) for _ in range(2))
    quiet.press("Sound and vibration").page.reload()
    expect(quiet.button("Sound and vibration")).to_have_attribute("aria-pressed", "false")
    host.choose("90").press("Start").reach("writing")
    for person in (loud, quiet):
        person.reach("writing").box("Name").click()
    asked(loud)
    host.fill_sheet("Anything").press("STOP")
    for person in (loud, quiet):
        expect(person.page.locator("#stop-call b")).to_have_text("Host called STOP")
        expect(person.page.locator("#announcer")).to_contain_text("Host called STOP")
    assert {"buzz", "tone"} <= set(asked(loud))
    assert not {"buzz", "tone"} & set(asked(quiet))


def test_special_letters_are_typed_from_the_screen_and_saved(host, guest):
    host.choose("Türkçe").choose("90").press("Start")
    box = guest.reach("writing").box("City")
    box.tap()
    keys = guest.page.locator(".keys")
    for key in "ışİ":
        keys.get_by_text(key, exact=True).tap()
    expect(box).to_have_value("Işi")
    expect(box).to_be_focused()
    guest.wait_until_saved()


def test_the_letter_the_clock_and_stop_follow_a_view_that_ios_has_panned(guest, letter):
    guest.page.evaluate(IOS_KEYBOARD)
    for part in ("#letter", "#clock", "#stop"):
        box = guest.page.locator(part).bounding_box()
        assert 200 <= box["y"] <= 550 - box["height"], part


def test_the_host_skips_a_letter_holds_the_scores_and_the_table_reacts(host, guest):
    host.choose("90").press("Start")
    guest.page.evaluate(COUNT_SLIDES)
    skipped = guest.reach("writing").fill_sheet("Wasted").letter
    expect(guest.button("Another letter")).to_be_hidden()
    host.press("Another letter")
    letter = guest.reach("reel").reach("writing").letter
    expect(guest.page.locator("#box-0")).to_have_value("")
    expect(guest.page.locator("#banner")).to_contain_text("Round 1 of 5")
    assert letter != skipped
    host.reach("writing").fill_sheet("Ж").press("STOP")
    guest.fill_sheet(listed("name", letter)).press("STOP")
    host.reach("scores").press("Hold")
    expect(guest.page.locator("#banner")).to_contain_text("Held by the host")
    expect(guest.page.locator(".hints dt")).to_have_text(["City", "Animal", "Plant", "Object"])
    expect(guest.page.locator(".card").first).to_have_attribute("data-score", "10")
    delays = guest.page.locator(".scores .mark").evaluate_all(DELAYS)
    assert delays == sorted(set(delays))
    assert guest.page.evaluate("slid") == 2
    host.press("Applaud")
    expect(guest.page.locator("#floating")).to_have_text("👏Host")
    host.press("Go on").reach("reel")


def test_a_big_screen_takes_no_seat_and_shows_no_answer_early(server, new_person, host, guest):
    television = new_person()
    frames = []
    television.page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f))
    )
    television.page.goto(server.url)
    television.page.get_by_label("Room code").fill(host.page.locator("#code").inner_text())
    television.press("Only watch")
    expect(host.page.get_by_text("Watching:")).to_be_visible()
    # The host shares one on a call too, from the browser that holds their own sheet.
    shared = host.page.context.new_page()
    shared.goto(television.page.url)
    word = listed("name", host.choose("90").press("Start").reach("writing").letter)
    host.fill_sheet(word).wait_until_saved()
    shared.reload()
    for page in (television.page, shared):
        expect(page.locator(".dots .is-filled")).to_have_count(1)
        for part in ("#code", "#qr", "#letter", "#clock"):
            expect(page.locator(part)).to_be_in_viewport(ratio=1)
        assert word not in page.content()
    assert word not in "".join(frames)
    expect(host.page.locator("#box-0")).to_have_value(word)
    host.press("STOP")
    guest.fill_sheet("Ж").press("STOP")
    expect(television.page.locator(".scores")).to_contain_text(word)
    expect(television.page.locator(".card")).to_have_count(2)


def test_an_invitation_is_shared_and_previewed_and_its_page_is_light(server, new_person, host):
    person = spied_on(new_person(PHONE)).join(host)
    person.card.wait_for()
    assert host.page.url in asked(person.press("Share"))
    person.press("QR code").page.wait_for_function(
        "() => document.getElementById('qr').naturalWidth"
    )
    preview = {
        name: person.page.locator(f'[property="og:{name}"]').get_attribute("content")
        for name in ("title", "image")
    }
    assert host.page.url.split("/")[-2] in preview["title"]
    assert person.page.request.get(preview["image"]).headers["content-type"] == "image/png"
    loaded = person.page.evaluate(WEIGHT)
    assert all(url.startswith(server.url) for url, _ in loaded)
    assert len(loaded) < 15
    assert 30_000 < sum(size for url, size in loaded if not url.endswith(".woff2")) < 150_000


def test_bots_wait_for_a_lone_player_whose_page_is_hidden_but_running(server, host):
    def is_paused():
        code = host.room.get_attribute("data-code")
        since = "json_extract(state, '$.deserted_at')"
        return server.query(f"SELECT {since} FROM game_liveroom WHERE code = '{code}'") != [(None,)]

    def hide(is_hidden):
        host.page.evaluate(HIDE, is_hidden)

    host.press("Add bot").choose("90").press("Start").reach("writing").fill_sheet("Kept")
    hide(True)
    host.wait_until_offline()
    assert any(is_paused() or host.page.wait_for_timeout(200) for _ in range(100))
    hide(False)
    host.wait_until_offline(False)
    expect(host.page.locator("#box-0")).to_have_value("Kept")
    assert not is_paused()
