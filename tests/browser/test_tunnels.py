"""Words and votes from a player whose connection has stalled or gone."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, listed, start
from tests.support.server import Server
from tests.support.tunnel import Tunnel

pytestmark = pytest.mark.long

CLASSIC = ("name", "city", "animal", "plant", "object")
INSTANT = {"stop_rule": "instant"}
# The usual outcome of losing the network is an error, not silence.
NO_SIGNAL = "() => { socket.close(); }"


@pytest.fixture(scope="module")
def server(data_folder):
    with Server(data_folder) as server:
        yield server
    assert "Traceback" not in server.output


@pytest.fixture
def tunnel(server):
    with Tunnel(server) as tunnel:
        yield tunnel


@pytest.fixture
def guest(server, host, tunnel, new_person):
    guest = new_person(PHONE)
    guest.frames = []
    guest.page.on("websocket", lambda socket: note_frames(socket, guest.frames))
    guest.page.goto(host.page.url.replace(server.url, tunnel.url))
    guest.box("Your name").fill("Gwen")
    guest.press("Save")
    expect(host.page.locator(".card-name").last).to_have_text("Gwen")
    return guest


def note_frames(socket, frames):
    socket.on("framesent", lambda frame: frames.append(frame))
    socket.on("framereceived", lambda frame: frames.append(frame))


def expect_score(person, points):
    expect(person.card).to_have_attribute("data-score", str(points))


def hold_the_scores(host):
    host.reach("scores").press("Hold")
    expect(host.page.locator("#banner")).to_contain_text("Held by the host")


def test_words_typed_in_a_tunnel_count_and_the_round_is_scored_again(server, host, guest, tunnel):
    letter = host.choose("3").choose("Skip hard letters").press("Start").reach("writing").letter
    words = [listed(category, letter) for category in CLASSIC]
    guest.reach("writing").fill_sheet(words[0]).wait_until_saved()
    tunnel.go_in()
    guest.fill_sheet(*words)
    host.fill_sheet("1rival").press("STOP")
    hold_the_scores(host)
    expect(host.page.locator('.card[data-seat="2"]')).to_have_attribute("data-score", "10")
    expect(guest.page.get_by_text("Handed in.")).to_be_hidden()

    tunnel.come_out()
    expect_score(guest, 50)
    expect(guest.page.locator(".hints")).to_have_count(0)
    expect(guest.page.locator("#too-late")).to_be_hidden()
    for person in (host, guest):
        expect(person.page.locator(".late-sheets")).to_contain_text("Gwen’s sheet arrived late")
        expect(person.page.locator(".late-sheets")).to_contain_text("scored again")
    handed_in = next(n for n, frame in enumerate(guest.frames) if '"hand_in"' in frame)
    assert "1rival" not in "".join(guest.frames[:handed_in])
    assert "1rival" in "".join(guest.frames[handed_in:])

    host.open_menu("End the match early").press("End it now").reach("finished")
    host.page.goto(server.url + host.page.locator(".match-link").get_attribute("href"))
    expect(host.page.locator(".standings li").first).to_contain_text("50")
    for word in words:
        expect(host.page.locator(".scores")).to_contain_text(word)


@pytest.mark.parametrize("trick", ["", "Date.now = () => 0", "reload"])
def test_going_offline_buys_no_time(host, guest, tunnel, trick):
    start(host, guest, **INSTANT)
    tunnel.go_in()
    guest.fill_sheet("Madrid")
    host.fill_sheet("Milan", "Mali").press("STOP")
    hold_the_scores(host)
    guest.page.evaluate(f"() => {{ {trick if trick != 'reload' else ''} }}")
    guest.fill_sheet("Moscow", "Mexico")
    if trick == "reload":
        guest.page.evaluate("() => { socket.isDead = true; socket.send = () => {}; }")
    tunnel.come_out()
    if trick == "reload":
        guest.page.reload()
    expect(guest.page.locator("#too-late .ink")).to_have_text("Moscow, Mexico")
    expect_score(guest, 10)
    expect(host.page.locator(".scores")).to_contain_text("Madrid")


def test_words_that_come_after_the_next_reel_are_named_and_change_nothing(host, guest, tunnel):
    start(host, guest, letters="MP", rounds=2, **INSTANT)
    city, country = words = [listed(category, host.letter) for category in ("city", "country")]
    guest.fill_sheet(city).wait_until_saved()
    tunnel.go_in()
    guest.fill_sheet(*words)
    host.fill_sheet(*words).press("STOP").reach("scores").reach("writing")
    tunnel.come_out()
    expect(guest.page.locator("#too-late .ink")).to_have_text(country)
    expect(guest.box("Country")).to_have_value("")
    expect_score(guest, 5)


def test_a_late_unlisted_word_joins_the_open_vote(host, guest, tunnel):
    start(host, guest, **INSTANT)
    tunnel.go_in()
    guest.fill_sheet("Mordor")
    host.fill_sheet("Morvania", "Mali").press("STOP").reach("review")
    tunnel.come_out()
    host.page.locator(".ballot", has_text="Mordor").get_by_role("button", name="👎").click()
    guest.press("👎").reach("scores")
    expect(guest.page.locator('[data-verdict="voted_out"] .ink')).to_have_text(
        ["Morvania", "Mordor"]
    )


def test_a_late_unlisted_word_goes_to_the_judge_once_the_review_is_over(host, guest, tunnel):
    start(host, guest, **INSTANT)
    tunnel.go_in()
    guest.fill_sheet("Mongoose", "Mexico")
    host.fill_sheet("Milan", "Mali").press("STOP").reach("scores")
    tunnel.come_out()
    expect(host.page.locator('[data-verdict="judged_invalid"] .ink')).to_have_text("Mongoose")
    expect_score(guest, 10)


def test_until_time_runs_out_waits_for_a_player_in_a_tunnel(host, guest, tunnel):
    start(host, guest, stop_rule="full_time")
    tunnel.go_in()
    host.fill_sheet("Milan").press("STOP")
    expect(host.page.locator(".card.is-away")).to_have_count(1)
    guest.fill_sheet("Madrid", "Mali").press("STOP")
    expect(guest.page.get_by_text("Handing in…")).to_be_visible()
    expect(guest.page.get_by_text("Handed in.")).to_be_hidden()
    expect(host.page.get_by_text("Handed in.")).to_be_visible()
    tunnel.come_out()
    expect_score(guest, 20)
    expect(host.page.locator(".late-sheets")).to_have_count(0)


def lose_the_network(person):
    person.page.context.set_offline(True)
    person.page.evaluate(NO_SIGNAL)
    person.wait_until_offline()


@pytest.mark.parametrize("is_reloaded", [False, True])
def test_a_vote_tapped_with_no_network_is_sent_when_it_returns(host, guest, is_reloaded):
    start(host, guest, **INSTANT)
    host.fill_sheet("Morvania", "Mali").press("STOP")
    lose_the_network(guest.reach("review"))
    expect(guest.press("👎").button("👎")).to_have_attribute("aria-pressed", "true")
    if is_reloaded:
        guest.page.evaluate("() => { WebSocket.prototype.send = () => {}; }")
    guest.page.context.set_offline(False)
    if is_reloaded:
        guest.page.reload()
    expect(host.page.locator('[data-verdict="voted_out"] .ink')).to_have_text("Morvania")


def test_a_challenge_giving_up_and_done_are_sent_again_on_a_new_socket(host, guest):
    start(host, guest, review="challenge", **INSTANT)
    guest.fill_sheet("Mordor")
    host.fill_sheet("Mongoose", "Mali").press("STOP").reach("review")
    host.page.locator(".claim", has_text="Mordor").get_by_role("button").click()
    host.press("Done")
    guest.button("I accept it").wait_for()
    # These go down a socket that looks open, and reach nobody.
    guest.page.evaluate("() => { socket.send = () => {}; }")
    guest.page.locator(".claim", has_text="Mongoose").get_by_role("button").click()
    guest.press("I accept it").press("Done").page.evaluate(NO_SIGNAL)
    expect(host.page.locator('[data-verdict="judged_invalid"] .ink')).to_have_text("Mongoose")
    expect(host.page.locator('[data-verdict="given_up"] .ink')).to_have_text("Mordor")
    sent = [
        json.loads(frame)["type"] for frame in guest.frames if '"id"' in frame and '"turn"' in frame
    ]
    assert sent[-3:] == ["challenge", "give_up", "done"]


def test_a_vote_that_misses_the_review_is_said_to_have(host, guest):
    start(host, guest, **INSTANT)
    host.fill_sheet("Morvania", "Mali").press("STOP")
    lose_the_network(guest.reach("review"))
    guest.press("👎")
    host.reach("scores")
    guest.page.context.set_offline(False)
    expect(guest.page.locator("#notice")).to_have_text("The review is over.")


def test_a_change_of_mind_in_a_short_stall_is_what_counts(host, guest, tunnel):
    start(host, guest, **INSTANT)
    host.fill_sheet("Morvania", "Molvany").press("STOP")
    thumbs = (
        guest.reach("review").page.locator(".ballot", has_text="Morvania").get_by_role("button")
    )
    tunnel.go_in()
    thumbs.first.click()
    guest.page.wait_for_timeout(3300)  # So that a heartbeat is held up too, and prompts a resend.
    thumbs.last.click()
    tunnel.come_out()
    expect(host.page.locator('[data-verdict="voted_out"] .ink')).to_have_text("Morvania")


def test_an_idle_second_device_does_not_shut_out_the_one_in_the_tunnel(
    host, guest, tunnel, new_person
):
    laptop = new_person()
    laptop.page.context.add_cookies(guest.page.context.cookies())
    start(host, guest, laptop.join(host), **INSTANT)
    guest.fill_sheet("Madrid").wait_until_saved()
    tunnel.go_in()
    guest.box("Country").fill("Mexico")
    host.fill_sheet("Milan", "Mali").press("STOP")
    hold_the_scores(host)
    tunnel.come_out()
    for device in (guest, laptop):
        expect_score(device, 20)


def test_a_new_device_that_opens_the_room_after_pens_down_is_shown_the_scores(
    host, guest, tunnel, new_person
):
    start(host, guest, **INSTANT)
    guest.fill_sheet("Madrid").wait_until_saved()
    tunnel.go_in()
    host.fill_sheet("Milan", "Mali").press("STOP")
    hold_the_scores(host)
    laptop = new_person()
    laptop.page.context.add_cookies(guest.page.context.cookies())
    expect_score(laptop.join(host), 10)


def test_a_move_whose_answer_was_lost_draws_no_error_the_second_time(host, guest):
    host.choose("Stop").open_picker().search.fill("Rivers")
    host.page.evaluate("() => { socket.isDead = true; }")
    host.page.keyboard.press("Enter")
    expect(guest.page.locator(".categories dt").last).to_have_text("River")
    host.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    host.page.locator("#picker [data-sheet]").get_by_text("River").wait_for()
    host.press("Done").page.get_by_role("button", name="Add bot").press("Enter")
    host.button("Remove Quill").wait_for()
    assert host.page.locator("#notice").inner_text() == ""
    expect(host.page.locator("#picker-problem")).to_be_empty()
    expect(host.search).to_have_value("")
