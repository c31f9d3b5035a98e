"""One room, read in several languages."""

from functools import partial

import pytest
from django.utils import translation
from playwright.sync_api import expect

from tests.support.browser import PHONE

pytestmark = pytest.mark.long

OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


def said_in(language, text):
    with translation.override(language):
        return translation.gettext(text)


def test_each_player_reads_their_own_language_and_can_switch_in_mid_round(new_person, host):
    small = PHONE | {"viewport": {"width": 320, "height": 640}}
    readers = {tag[:2]: new_person(small | {"locale": tag}).join(host) for tag in ("ru-RU", "ko")}
    expect(host.page.locator(".card")).to_have_count(3)
    assert [reader.page.evaluate(OVERFLOW) for reader in readers.values()] == [0, 0]
    host.choose("90").press("Start")
    for language, reader in (readers | {"en": host}).items():
        expect(reader.page.locator("#banner h1")).to_have_text(said_in(language, "Write!"))
        assert reader.page.evaluate(OVERFLOW) == 0
    switcher = readers["ru"].fill_sheet("Kept")
    switcher.page.locator(".language-switch").click()
    switcher.press("Türkçe")
    expect(switcher.page.locator("#banner h1")).to_have_text(said_in("tr", "Write!"))
    expect(switcher.page.locator("#box-0")).to_have_value("Kept")
    host.fill_sheet("Anything").press("STOP")
    expect(switcher.page.locator("#banner h1")).to_have_text(said_in("tr", "Scores"))


def test_the_switch_closes_on_escape_on_a_tap_outside_and_on_a_second_tap(new_person, server):
    person = new_person(PHONE)
    person.page.goto(server.url)
    switch, turkish = person.button("Interface language"), person.button("Türkçe")
    outside = partial(person.page.touchscreen.tap, 5, 300)
    for close in (outside, switch.tap, partial(turkish.press, "Escape")):
        switch.tap()
        expect(turkish).to_be_visible()
        expect(switch).to_have_attribute("aria-expanded", "true")
        close()
        expect(turkish).to_be_hidden()
        expect(switch).to_have_attribute("aria-expanded", "false")
    expect(switch).to_be_focused()
