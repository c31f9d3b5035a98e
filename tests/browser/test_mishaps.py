"""Mishaps that only a real page can show. docs/mishaps.md has the whole list."""

import asyncio
import re
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect
from websockets.sync.client import connect

from tests.support.browser import PHONE, Person, listed, start
from tests.support.disputes import clients
from wordlists.categories.kinds import BEST_KNOWN

pytestmark = pytest.mark.long

BONUS = 5
CODE_LIKE = "=1+1<b>x</b>{{ x }}"
# The server loses the socket, and the page is never told.
KILL_THE_SOCKET = """() => {
  socket.isDead = true;
  socket.close();
  socket.send = () => {};
  Object.defineProperty(socket, "readyState", { value: WebSocket.OPEN });
}"""
HEAR_THE_SERVER = """() => new Promise((heard) => {
  socket.addEventListener("message", () => heard(), { once: true });
  socket.send('{"type": "ping"}');
})"""
# Waits in the page for a phase, since the score table is brief, and measures its words.
MEASURE = """async ([phase, cells]) => {
  while (room.dataset.phase !== phase) await new Promise((go) => setTimeout(go, 20));
  const words = [...document.querySelectorAll(`${cells} .ink`)];
  const isReadable = (word) => {
    const own = word.getBoundingClientRect(), cell = word.closest(cells).getBoundingClientRect();
    const isWhole = word.scrollWidth <= word.clientWidth + 1 && own.right <= cell.right + 1;
    const isLarge = parseFloat(getComputedStyle(word).fontSize) >= 14 && cell.width >= 100;
    return word.checkVisibility() && isWhole && isLarge && cell.left >= 0 && cell.right <= 390;
  };
  const author = (cell) =>
    cell.querySelector(".authors")?.innerText ?? getComputedStyle(cell, "::before").content;
  return {
    words: words.length,
    unreadable: words.filter((word) => !isReadable(word)).map((word) => word.textContent),
    authors: new Set(words.map((word) => author(word.closest(cells)))).size,
    width: document.documentElement.scrollWidth,
  };
}"""


def stop_the_timers(person):
    """From now on the page's time passes only when the test says so."""
    person.page.clock.install()
    person.page.reload()
    person.page.wait_for_function("() => window.socket?.readyState === WebSocket.OPEN")
    person.page.clock.set_fixed_time(now := int(time.time()))
    person.page.clock.pause_at(now)


def wake(person):
    """Give the page two seconds of its own time, and none after that."""
    person.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    person.page.clock.run_for(2000)


def seconds_left(person):
    return int(person.page.locator("#clock").inner_text())


def compose(person, syllable):
    keyboard = person.page.context.new_cdp_session(person.page)
    keyboard.send(
        "Input.imeSetComposition", {"text": syllable, "selectionStart": 1, "selectionEnd": 1}
    )
    return keyboard


def test_stop_and_the_deadline_both_take_keystrokes_that_no_draft_has_sent(host, guest):
    start(host, guest, seconds=45, stop_rule="full_time")
    # With their timers still, the pages send no draft.
    for person in (host, guest):
        stop_the_timers(person)
    host.box("City").press_sequentially("Madrid")
    host.press("STOP")
    guest.box("Country").press_sequentially("Mali")
    for person in (host, guest):
        expect(person.card).to_have_attribute("data-score", "10", timeout=40_000)


def test_a_refresh_beside_the_old_socket_keeps_seat_sheet_and_clock(server, host, guest):
    start(host, guest)
    full_time = seconds_left(guest)
    guest.box("City").fill("Madrid")
    guest.wait_until_saved()
    cookies = "; ".join(f"{c['name']}={c['value']}" for c in guest.page.context.cookies())
    address = guest.page.evaluate("socket.url")
    with connect(address, origin=server.url, additional_headers={"Cookie": cookies}, proxy=None):
        guest.wait_until(lambda: seconds_left(guest) <= full_time - 3)
        guest.page.evaluate("localStorage.clear()")
        guest.page.reload()
        expect(guest.box("City")).to_have_value("Madrid")
        assert 0 < seconds_left(guest) < full_time
        guest.wait_until(lambda: abs(seconds_left(guest) - seconds_left(host)) <= 1)
    expect(guest.card).to_have_attribute("data-seat", "2")
    expect(host.page.locator(".card")).to_have_count(2)


def test_closing_one_of_two_tabs_leaves_the_player_present(server, host, guest):
    tab = Person(guest.page.context).join(guest)
    tab.card.wait_for()
    tab.page.close()
    later = f"""SELECT 1 FROM game_presence WHERE player_id = {guest.player}
                AND heard_at > datetime({time.time() + 1}, 'unixepoch')"""
    guest.wait_until(lambda: server.query(later))
    expect(host.page.locator(".card")).to_have_count(2)
    expect(host.page.locator(".is-away")).to_have_count(0)


def test_a_locked_phone_is_scored_and_catches_up_two_seconds_after_waking(server, host, guest):
    start(host, guest, stop_rule="full_time")
    guest.box("City").fill("Madrid")
    guest.wait_until_saved()
    stop_the_timers(guest)
    # The page's clock stands still, so this last message bears the same time as the waking.
    guest.page.evaluate(HEAR_THE_SERVER)
    guest.page.evaluate(KILL_THE_SOCKET)
    server.backdate(guest.player, 35)
    host.fill_sheet("Milan").press("STOP").reach("finished")
    expect(guest.room).to_have_attribute("data-phase", "writing")
    guest.page.clock.set_system_time(time.time() + 30)
    wake(guest)
    expect(guest.room).to_have_attribute("data-phase", "finished")
    expect(guest.card).to_have_attribute("data-score", "10")


def test_a_stop_pressed_offline_does_nothing_to_the_next_round(host, guest):
    start(host, guest, letters="MP", rounds=2, stop_rule="instant")
    sheet = [listed(category, host.letter) for category in ("city", "country")]
    stop_the_timers(guest)
    guest.page.evaluate(KILL_THE_SOCKET)
    guest.fill_sheet(*sheet).press("STOP")
    host.fill_sheet(*sheet).press("STOP")
    expect(host.room.get_by_text("Round 2 of 2")).to_be_visible()
    host.reach("writing")
    wake(guest)
    expect(guest.box("City")).to_have_value("")
    guest.page.clock.resume()
    guest.box("City").fill("new")
    guest.wait_until_saved()
    expect(host.page.locator('[data-seat="2"] .is-filled')).to_have_count(1)
    expect(host.page.get_by_role("heading")).to_have_text("Write!")


def test_a_match_against_a_bot_waits_for_a_phone_that_is_frozen(server, host):
    host.press("Add bot").button("Remove").wait_for()
    start(host)
    letter = host.fill_sheet("Mad").letter
    host.wait_until_saved()
    stop_the_timers(host)
    host.page.evaluate(KILL_THE_SOCKET)
    code = host.room.get_attribute("data-code")
    paused = f"""SELECT 1 FROM game_liveroom
                 WHERE code = '{code}' AND json_extract(state, '$.deserted_at') IS NOT NULL"""
    server.backdate(host.player, 11)
    host.wait_until(lambda: server.query(paused))
    wake(host)
    host.wait_until(lambda: not server.query(paused))
    host.page.clock.resume()
    host.box("City").press_sequentially("rid")
    host.wait_until_saved()
    expect(host.box("City")).to_have_value("Madrid")
    assert host.letter == letter


def test_whoever_inherits_a_closed_tabs_lobby_has_every_control(server, host, guest):
    def controls(person):
        found = person.page.locator(".options, .launch").locator("button, input, select")
        return found.evaluate_all("all => all.map((each) => each.id || each.textContent)")

    gone, all_controls = host.player, controls(host)
    host.page.close()
    # Repeated, since a heartbeat under way may stamp the host once more.
    guest.wait_until(lambda: server.backdate(gone, 71) or guest.button("Start").count())
    assert controls(guest) == all_controls != []
    guest.open_menu(at="Host").button("Remove from the room").wait_for()
    guest.press("Lock the room").page.get_by_text("The room is locked").wait_for()
    guest.page.keyboard.press("Escape")
    guest.press("Add bot").press("Remove Quill").press("Add bot").choose("8").press("Start")
    expect(guest.room.get_by_text("Round 1 of 8")).to_be_visible()


def test_coming_straight_back_by_a_sloppy_code_or_a_link_gives_one_card(host, guest):
    code = host.room.get_attribute("data-code")
    for typed in (" ".join(code.lower()), host.page.url):
        guest.press("Leave").press("Leave for good").box("Room code").fill(typed)
        guest.page.keyboard.press("Enter")
        guest.card.wait_for()
        for person in (guest, host):
            expect(person.page.locator(".card")).to_have_count(2)


@pytest.mark.parametrize(
    ("language", "letter", "hosts", "guests"),
    [
        ("es", "M", ["Madrid", "México"], ["", "Mexico"]),
        ("tr", "İ", ["istanbul", "italya"], ["", "İtalya"]),
    ],
    ids=["es", "tr"],
)
def test_accents_and_the_dotted_i_cost_nothing(host, guest, language, letter, hosts, guests):
    start(host, guest, letters=letter, language=language, stop_rule="instant")
    guest.fill_sheet(*guests).wait_until_saved()
    expect(host.fill_sheet(*hosts).box("City")).to_have_attribute("aria-invalid", "false")
    host.press("STOP")
    expect(host.card).to_have_attribute("data-score", str(10 + 5 + BONUS))
    expect(guest.card).to_have_attribute("data-score", "5")


def test_the_enter_that_ends_a_syllable_keeps_it_and_does_nothing_else(host, guest):
    start(host, guest, letters="ㄱ", language="ko")
    guest.box("City").focus()
    keyboard = compose(guest, "곰")
    # Chromium reports Enter while still composing; Safari afterwards, with the code 229.
    enter = {"type": "rawKeyDown", "key": "Enter", "code": "Enter"}
    keyboard.send("Input.dispatchKeyEvent", enter | {"windowsVirtualKeyCode": 13})
    keyboard.send("Input.insertText", {"text": "곰"})
    keyboard.send("Input.dispatchKeyEvent", enter | {"windowsVirtualKeyCode": 229})
    guest.wait_until_saved()
    expect(guest.box("City")).to_have_value("곰")
    expect(guest.box("City")).to_be_focused()
    expect(guest.box("Country")).to_be_empty()
    expect(guest.button("STOP")).to_be_enabled()


def test_a_rivals_dots_leave_a_syllable_in_the_middle_of_a_word_alone(host, guest):
    start(host, guest, letters="ㄱ", language="ko")
    guest.box("City").fill("가라")
    guest.page.keyboard.press("ArrowLeft")
    keyboard = compose(guest, "나")
    host.fill_sheet("x", "y")
    expect(guest.page.locator('[data-seat="1"] .is-filled')).to_have_count(2)
    guest.wait_until_saved()
    keyboard.send("Input.insertText", {"text": "난"})
    guest.page.keyboard.type("!")
    expect(guest.box("City")).to_have_value("가난!라")


def test_bare_letters_open_stop_neither_on_the_page_nor_on_the_server(host, guest):
    start(host, guest, stop_rule="instant")
    host.fill_sheet("M", "m").wait_until_saved()
    expect(host.button("STOP")).to_be_disabled()
    host.button("STOP").evaluate("stop => { stop.disabled = false; stop.click(); }")
    expect(host.page.locator("#notice")).to_contain_text("every box")
    expect(host.box("City")).to_be_editable()
    expect(guest.room).to_have_attribute("data-phase", "writing")


def test_challenging_all_of_ones_only_rival_is_judged_and_paid_for(host, guest):
    start(host, guest, stop_rule="instant", review="challenge")
    host.fill_sheet("Madrid", "Mali").press("STOP")
    guest.reach("review").button("Challenge").evaluate_all("all => all.forEach((b) => b.click())")
    expect(guest.card).to_have_attribute("data-score", "-10")
    expect(host.card).to_have_attribute("data-score", str(10 + 10 + BONUS))


def long_words(seat):
    return [f"M{'abcdef'[seat]}ountainous Wetlands{column}" for column in "abcdefghijkl"]


async def play_five_rivals(url, code):
    async with clients([url], 5) as rivals:
        for rival in rivals:
            await rival.join(code)
        for seat, rival in enumerate(rivals, 1):
            await rival.reach("writing", 60)
            await rival.save(long_words(seat))
        for rival in rivals:
            await rival.reach("review", 60)
            await rival.send("done")
        await rival.reach("scores", 60)


def test_the_largest_review_and_table_can_be_read_on_a_phone(server, new_person):
    host = new_person(PHONE).sign_up(server.url, "six").press("Create room")
    host.card.wait_for()
    readable = {"words": 72, "unreadable": [], "authors": 6, "width": 390}
    with ThreadPoolExecutor() as thread:
        code = host.room.get_attribute("data-code")
        rivals = thread.submit(asyncio.run, play_five_rivals(server.url, code))
        expect(host.page.locator(".card")).to_have_count(6)
        start(host, categories=BEST_KNOWN[:12], stop_rule="instant", review="challenge")
        host.fill_sheet(*long_words(0))
        expect(host.page.locator(".is-filled")).to_have_count(72)
        host.press("STOP").reach("review")
        assert host.page.evaluate(MEASURE, ["review", ".claim"]) == readable
        host.button("Done").press("Enter")
        assert host.page.evaluate(MEASURE, ["scores", "td"]) == readable
        rivals.result()


def test_markup_and_formulas_stay_text_from_the_lobby_to_the_download(server, guest, new_person):
    def shows(person, *places):
        for place in places:
            expect(person.page.locator(place).first).to_contain_text(CODE_LIKE)
        expect(person.page.locator("b", has_text=re.compile("^x$"))).to_have_count(0)

    host = new_person().create_room(server.url, CODE_LIKE)
    guest.join(host).card.wait_for()
    shows(guest, ".card-name")
    start(host, guest, categories=[CODE_LIKE, "city"], stop_rule="full_time", review="challenge")
    shows(guest, "#sheet label")
    guest.fill_sheet(f"M{CODE_LIKE}")
    host.fill_sheet(CODE_LIKE).press("STOP")
    shows(guest, ".headline")
    guest.press("STOP")
    host.reach("review").button("Challenge").press("Enter")
    shows(guest, ".claim-state", "#mine-disputed", ".entries-heading", ".claim .ink")
    table = [".scores .who", ".scores tbody th", ".scores .ink"]
    shows(guest.reach("scores"), *table)
    shows(guest.reach("finished"), ".standings")
    guest.page.goto(server.url + guest.page.locator(".match-link").get_attribute("href"))
    shows(guest, ".standings", ".legend", *table)
    guest.page.goto(f"{server.url}/history/")
    shows(guest, ".rivals")

    [match] = host.page.request.get(f"{server.url}/profile/download/").json()["matches"]
    category = match["options"]["categories"][0]
    assert {match["name"], category["name"], match["answers"][0]["text"]} == {CODE_LIKE}
