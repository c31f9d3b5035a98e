"""The home page's "Play against bots"."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE

pytestmark = pytest.mark.long


def at_home(new_person, server, device=PHONE):
    person = new_person(device)
    person.page.goto(server.url)
    return person


def test_nonsense_is_voted_out_and_a_lone_player_moves_on_with_next(server, new_person):
    person = at_home(new_person, server).press("Play against bots").reach("writing")
    person.fill_sheet(*(person.letter + end for end in ("zzkq", "sdfgh", "xq", "lorpq", "qq")))
    person.press("STOP").reach("scores").press("Hold")
    expect(person.page.locator('[data-verdict="voted_out"]')).to_have_count(5)
    expect(person.card).to_have_attribute("data-score", "0")
    person.press("Next")
    expect(person.room.get_by_text("Round 2 of 5")).to_be_visible()


def test_a_level_and_a_length_can_be_chosen(server, new_person):
    person = at_home(new_person, server)
    person.box("Bot level").select_option("hard")
    person.box("Rounds").select_option("3")
    person.press("Play against bots")
    expect(person.room.get_by_text("Round 1 of 3")).to_be_visible()
    expect(person.page.locator(".card", has_text="Hard")).to_have_count(3)


def test_bots_are_named_in_the_word_language(server, host, new_person):
    person = at_home(new_person, server, LAPTOP | {"locale": "ru"})
    person.page.locator('[value="bots"]').click()
    expect(person.page.locator(".card-name", has_text="Ластик")).to_be_visible()
    host.press("Add bot").button("Remove Quill").wait_for()
    host.choose("Türkçe").button("Remove Kalem").wait_for()
