"""The letter reel for paper play, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE

pytestmark = pytest.mark.long


@pytest.fixture
def person(new_person, server):
    """At the reel, which does not spin under reduced motion."""
    person = new_person(PHONE | {"reduced_motion": "reduce"})
    person.page.clock.install()
    person.page.goto(f"{server.url}/paper/")
    return person


def crossed_out(page):
    return page.locator("#letters [aria-pressed=false]")


def stop_the_clock(page):
    """So that a slow machine cannot turn a double tap into two separate presses."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)


def tap(page, times=1):
    """As a finger does, without waiting for the button to be ready."""
    page.locator("#go").scroll_into_view_if_needed()
    box = page.locator("#go").bounding_box()
    for _ in range(times):
        page.touchscreen.tap(box["x"] + 30, box["y"] + 20)
        page.clock.run_for(200)


@pytest.mark.parametrize(("seconds", "shown"), [("90", "1:30"), ("0", "–:––")])
def test_the_alphabet_and_the_time_outlive_a_reload(person, seconds, shown):
    person.box("Alphabet").select_option("tr")
    person.box("Seconds to write").select_option(seconds)
    person.page.reload()
    expect(person.box("Alphabet")).to_have_value("tr")
    expect(person.box("Seconds to write")).to_have_value(seconds)
    expect(person.page.get_by_role("timer")).to_have_text(shown)
    expect(person.page.locator("#letters")).to_contain_text("Ş")


def test_a_remembered_choice_that_is_no_longer_offered_is_ignored(person):
    stale = '{"alphabet": "xx", "seconds": "7"}'
    person.page.evaluate("stale => localStorage.setItem('pensdown.paper.choices', stale)", stale)
    person.page.reload()
    expect(person.box("Alphabet")).to_have_value("en")
    expect(person.page.get_by_role("timer")).to_have_text("1:00")


@pytest.mark.parametrize(("seconds", "shown"), [("90", r"0:[345]\d"), ("0", "–:––")])
def test_a_round_goes_on_after_a_reload_until_it_is_stopped(person, seconds, shown):
    page = person.page
    person.box("Seconds to write").select_option(seconds)
    person.press("Draw a letter")
    letter = crossed_out(page).inner_text()
    page.clock.fast_forward(31_000)
    page.reload()
    expect(page.locator("#strip")).to_have_text(letter)
    expect(page.get_by_role("timer")).to_have_text(re.compile(shown))
    person.press("STOP").page.reload()
    expect(page.locator("#strip")).to_have_text("?")


@pytest.mark.parametrize("seconds", ["90", "0"])
def test_a_round_that_was_left_long_ago_is_over(person, server, seconds):
    person.box("Seconds to write").select_option(seconds)
    person.press("Draw a letter").page.goto(server.url)
    person.page.clock.fast_forward("02:00:00")
    person.page.goto(f"{server.url}/paper/")
    expect(person.page.locator("#strip")).to_have_text("?")
    expect(crossed_out(person.page)).to_have_count(1)


def test_a_double_tap_on_stop_draws_no_letter(person):
    stop_the_clock(person.press("Draw a letter").page)
    tap(person.page, times=2)
    expect(person.page.locator("#reel-status")).to_have_text("Pens down!")
    expect(crossed_out(person.page)).to_have_count(1)
    person.page.clock.run_for(300)
    tap(person.page)
    expect(crossed_out(person.page)).to_have_count(2)


def test_a_double_tap_on_draw_does_not_stop_the_round(person):
    stop_the_clock(person.page)
    tap(person.page, times=2)
    expect(person.page.locator("#go")).to_have_text("STOP")


def test_a_stop_just_as_the_time_runs_out_draws_no_letter(person):
    stop_the_clock(person.page)
    person.press("Draw a letter").page.clock.run_for(60_100)
    tap(person.page)
    expect(person.page.locator("#reel-status")).to_have_text("Pens down!")
    expect(crossed_out(person.page)).to_have_count(1)


def test_a_held_key_draws_one_letter(person):
    person.button("Draw a letter").focus()
    for _ in range(4):
        person.page.keyboard.down("Enter")
        person.page.clock.run_for(600)
    expect(crossed_out(person.page)).to_have_count(1)
    expect(person.page.locator("#go")).to_have_text("STOP")


def test_presses_that_wait_for_the_button_all_count(person):
    person.press("Draw a letter").press("STOP").press("Draw a letter").press("STOP")
    expect(person.page.locator("#reel-status")).to_have_text("Pens down!")
    expect(crossed_out(person.page)).to_have_count(2)
