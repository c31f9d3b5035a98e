"""One room, read in several languages."""

from functools import partial

import pytest
from django.utils import translation
from playwright.sync_api import expect

from tests.support.browser import PHONE, start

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


@pytest.mark.parametrize(
    ("words", "pack", "letter", "sheets"),
    [
        ("de", "Stadt, Land, Fluss", "L", [["Lübeck", "Lettland"], ["luebeck", "Libyen"]]),
        ("pt", "Adedonha", "J", [["João", "Japão"], ["joao", "Jundiaí"]]),
    ],
)
def test_a_german_and_a_brazilian_play_each_others_game(
    new_person, host, words, pack, letter, sheets
):
    small = PHONE | {"viewport": {"width": 360, "height": 640}}
    readers = {
        tag[:2]: new_person(small | {"locale": tag}).join(host) for tag in ("de-AT", "pt-BR")
    }
    expect(host.page.locator(".card")).to_have_count(3)
    host.choose("Custom").page.locator(f"[data-option][value={words}]").check()
    host.open_picker().press(pack)
    expect(host.page.locator("#game [data-sheet] .chip")).to_have_count(6 if words == "de" else 7)
    expect(host.page.locator("#game [data-sheet] .chip").nth(1)).to_have_text(
        ["Country", "Place"][words == "pt"]
    )
    start(host, *readers.values(), letters=letter, categories=None)
    for (language, reader), sheet in zip(readers.items(), sheets, strict=True):
        expect(reader.page.locator("#banner h1")).to_have_text(said_in(language, "Write!"))
        reader.fill_sheet(*sheet).wait_until_saved()
        assert reader.page.evaluate(OVERFLOW) == 0
    host.fill_sheet("-").press("STOP")
    for reader in readers.values():
        expect(reader.reach("finished").card).to_have_attribute("data-score", "15")
        assert reader.page.evaluate(OVERFLOW) == 0


def test_a_polish_table_plays_on_a_letter_of_its_own(host, guest):
    host.choose("Other").page.get_by_text("Letters", exact=False).and_(
        host.page.locator("summary")
    ).click()
    host.press("None").box("Letters of your own").fill("ł")
    host.page.locator("#more-letters button").click()
    expect(host.page.locator("#letter-board [aria-pressed=true]")).to_have_text(["Ł"])
    start(host, guest, letters="Ł", stop_rule="instant")
    host.fill_sheet("Łódź", "Łotwa").press("STOP").reach("finished")
    expect(host.card).to_have_attribute("data-score", "25")
