"""A match under the Stop rules, through each way in which a dispute can end."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, start
from tests.support.endpoint import StandIn
from tests.support.server import Server

pytestmark = pytest.mark.long

TYPED = "<b>x</b> {{ x }} =1+1"


@pytest.fixture(scope="module")
def server(data_folder):
    with StandIn() as model, Server(data_folder, time_scale=0.8, **model.env) as server:
        yield server
    assert "Traceback" not in server.output


def choose_letters(host, letters):
    host.page.locator(".options summary").click()
    host.press("None")
    expect(host.page.locator("#letter-count")).to_have_text("0")
    for letter in letters:
        host.page.get_by_role("button", name=letter, exact=True).click()
    expect(host.page.locator("#letter-count")).to_have_text(str(len(letters)))


def claim(person, word):
    return person.page.locator(".claim", has=person.page.get_by_text(word, exact=True))


def move(person, word, name):
    claim(person, word).get_by_role("button", name=name).press("Enter")


def box(person, word):
    return person.page.locator(".scores td", has=person.page.locator(".ink", has_text=word)).first


def test_each_ending_of_a_dispute(host, guest, new_person):
    third = new_person(PHONE).join(host)
    host.choose("Stop").box("Rounds").last.fill("2")
    host.open_picker().search.fill(TYPED)
    host.search.press("Enter")
    expect(host.search).to_have_value("")
    host.search.press_sequentially("Şehirler\n")
    host.press("Done")
    choose_letters(host, "MP")
    expect(guest.page.locator(".categories dt")).to_contain_text(["Country", TYPED, "City"])
    expect(guest.page.locator("#judge")).to_contain_text("AI judge")
    host.press("Start")

    people = [person.reach("writing") for person in (host, guest, third)]
    letter = host.letter
    endings = ("y back", "y yield", "y struck", "y yes vote", "y nay vote", "y idle vote")
    withdrawn, given_up, struck, valid, invalid, unsure = words = [letter + e for e in endings]
    city = {"M": "Madrid", "P": "Paris"}[letter]
    host.fill_sheet(*words, letter)
    expect(host.button("STOP")).to_be_disabled()
    host.box("City").fill(city)
    guest.box("City").fill(city.upper())
    host.press("STOP")

    expect(guest.reach("review").room.get_by_text("Host called STOP")).to_be_visible()
    for word in words:
        move(guest, word, "Challenge")
    expect(claim(host, withdrawn)).to_contain_text("disputed")
    move(guest, withdrawn, "Withdraw")
    move(host, given_up, "I accept it")
    move(third, struck, "Challenge")
    expect(claim(host, struck)).to_contain_text("struck by the table")
    expect(claim(guest, given_up)).to_contain_text("given up")
    expect(claim(guest, city).get_by_role("button")).to_have_count(0)
    for person in people:
        person.button("Done").press("Enter")

    guest.reach("scores")
    for word, shown in [
        (withdrawn, "20"),
        (given_up, "✗ given up"),
        (struck, "✗ struck by the table"),
        (valid, "20 judged valid AI judge: it fits the category"),
        (invalid, "✗ judged invalid AI judge: it does not fit the category"),
        (unsure, "20 judge unsure"),
        (city, "5 shared"),
    ]:
        expect(box(guest, word)).to_contain_text(shown)
    expect(guest.page.locator(".penalty")).to_have_text(f"−5 for challenging {valid}")
    assert guest.page.evaluate("document.documentElement.scrollWidth") == 390
    expect(guest.card).to_have_attribute("data-score", "0")

    hanging = host.reach("writing").letter + "y hang"
    host.fill_sheet(hanging, *[host.letter + "y word"] * 6).press("STOP")
    move(guest.reach("review"), hanging, "Challenge")
    for person in people:
        person.button("Done").press("Enter")
    expect(third.reach("judging").page.get_by_text(hanging)).to_be_visible()
    expect(box(guest.reach("scores"), hanging)).to_contain_text("20 judge timed out")
    expect(guest.reach("finished").card).to_have_attribute("data-score", "0")
    expect(host.card).to_have_attribute("data-score", str(65 + 140))


def test_the_lobby_refuses_an_impossible_set_and_says_why(host, guest):
    host.choose("Stop").press("Add bot")
    choose_letters(host, "AB")
    expect(host.page.get_by_text("fewer letters in play than rounds")).to_be_visible()
    expect(host.button("Start")).to_be_disabled()
    host.choose("Classic")
    expect(host.button("Start")).to_be_enabled()


def test_a_custom_vote_suggests_the_word_meant_and_plain_letters_open_stop(host, guest):
    host.choose("Custom").choose("Türkçe").choose("Instant").choose("No rushing")
    host.box("Rounds").last.fill("1")
    for category in ("Name", "City", "Object"):
        host.page.get_by_role("button", name=category, exact=True).click()
    choose_letters(host, "Ç")
    host.press("Start").reach("writing").fill_sheet("Çekirgge", "Zambak")
    expect(host.box("Plant")).to_have_attribute("aria-invalid", "true")
    host.box("Plant").fill("cilek")
    guest.reach("writing").fill_sheet("çekirge")
    host.press("STOP")
    expect(guest.reach("review").page.get_by_text("did you mean çekirge?")).to_be_visible()
    guest.button("👍").press("Enter")
    expect(box(guest, "Çekirgge")).to_contain_text("5 shared voted in 1 to 0 counts as çekirge")
    expect(box(guest, "cilek")).to_have_text("cilek 10")


def test_a_second_choice_stays_on_screen_until_the_server_has_had_time_to_hear_it(host):
    clock = host.page.clock
    clock.install(time=0)
    clock.pause_at(60)
    host.choose("Stop").button("Choose").wait_for()
    host.page.evaluate("() => { WebSocket.prototype.send = () => {}; }")
    clock.run_for(600)
    host.choose("Classic")
    clock.run_for(600)
    assert host.page.get_by_label("Classic", exact=True).is_checked()
    clock.run_for(600)
    assert host.page.get_by_label("Stop", exact=True).is_checked()


def test_quick_input_on_a_slow_link_all_counts(host, guest):
    host.choose("Stop").button("Choose").wait_for()
    host.page.evaluate("""() => {
      const send = WebSocket.prototype.send;
      WebSocket.prototype.send = function (data) { setTimeout(() => send.call(this, data), 400); };
    }""")
    host.page.get_by_role("button", name="Country", exact=True).dblclick()
    host.open_picker().search.press_sequentially("Films\nTunes\n")
    chosen = ["Name", "Animal", "Food", "Color", "Country", "Film", "Tunes"]
    expect(guest.page.locator(".categories dt")).to_have_text(chosen)
    expect(host.page.locator("#notice")).to_be_empty()


def test_the_sheet_is_read_as_it_is_typed_and_nonsense_keeps_stop_shut(host, guest):
    start(host, guest, letters="B", categories=["animal", "Flicks"], stop_rule="instant")
    animal, stop = host.box("Animal"), host.button("STOP")
    for text, flag in [
        ("Zebra", "wrong letter"),
        ("the dog", "wrong letter"),
        ("Bx", "not a word"),
    ]:
        host.fill_sheet(text, "The Birds").wait_until_saved()
        expect(animal).to_have_accessible_description(re.compile(flag))
        expect(stop).to_be_disabled()
    host.fill_sheet("The").wait_until_saved()
    expect(animal).to_have_attribute("aria-invalid", "false")
    guest.fill_sheet("bear (brown)", "Birds").wait_until_saved()
    host.fill_sheet("The bears").press("STOP")
    expect(host.card).to_have_attribute("data-score", "15")  # With the bonus for STOP.
    expect(guest.card).to_have_attribute("data-score", "10")


@pytest.mark.parametrize("review", ["vote", "challenge"])
def test_an_author_declines_a_guess(host, guest, review):
    start(
        host,
        guest,
        letters="B",
        categories=["Caped ones", "city"],
        review=review,
        stop_rule="instant",
    )
    guest.fill_sheet("Batman").wait_until_saved()
    host.fill_sheet("Batmin", "Berlin").press("STOP")
    expect(guest.reach("review").room.get_by_text("did you mean Batman?")).to_be_visible()
    expect(guest.button("Different word")).to_have_count(0)
    host.press("Different word")
    expect(guest.room.get_by_text("not Batman, says its author")).to_be_visible()
    expect(host.button("Different word")).to_have_attribute("aria-pressed", "true")
    expect(box(guest, "Batmin")).to_contain_text("10")
    expect(guest.card).to_have_attribute("data-score", "10")
