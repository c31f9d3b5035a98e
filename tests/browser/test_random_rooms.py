import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.server import Server

pytestmark = pytest.mark.long


@pytest.fixture(scope="module")
def server(data_folder):
    with Server(data_folder, time_scale=0.2) as server:
        yield server
    assert "Traceback" not in server.output


def search(person, server, language):
    person.page.goto(server.url)
    person.page.get_by_label("Play with strangers").select_option(language)
    person.press("Random room").card.wait_for()
    return person


def test_two_strangers_play_a_match_and_search_anew(server, new_person):
    first, second = people = [search(new_person(PHONE), server, "en") for _ in range(2)]
    expect(first.page).to_have_url(re.compile(r"/r/\w{5}/$"))
    first.page.reload()
    for number in range(1, 6):
        expect(first.room.get_by_text(f"Round {number} of 5")).to_be_visible()
        letter = second.reach("writing").letter
        second.fill_sheet(f"{letter}y")
        first.reach("writing").fill_sheet(*[f"{letter}x word"] * 5).press("STOP")
        for person in people:
            person.button("Done").press("Enter")
    expect(first.reach("finished").card).to_have_attribute("data-score", "450")
    expect(second.reach("finished").card).to_have_attribute("data-score", "50")
    first.press("Play again")
    expect(first.page.get_by_text("Looking for players")).to_be_visible()
    first.press("Cancel").button("Create room").wait_for()


def test_a_lone_player_may_keep_waiting_or_play_against_bots(server, new_person):
    person = search(new_person(), server, "es")
    expect(person.page.locator("#judge")).to_contain_text("Built-in judge")
    expect(person.page.get_by_text("AI", exact=True)).to_have_count(0)
    expect(person.press("Keep waiting").button("Keep waiting")).to_be_hidden()
    letter = person.press("Play against bots").reach("writing").letter
    expect(person.page.locator(".card")).to_have_count(4)
    person.fill_sheet(
        *(f"{letter}q {word}" for word in ("Pedro", "gato", "queso", "rojo", "Perú"))
    ).press("STOP")
    person.button("Done").press("Enter")
    expect(person.page.locator('[data-verdict="judged_invalid"]')).to_have_count(5)


def test_a_player_who_never_types_is_warned_and_then_told_why_they_are_out(server, new_person):
    keen, idle = [search(new_person(PHONE), server, "fr") for _ in range(2)]
    for number in (1, 2):
        expect(keen.room.get_by_text(f"Round {number} of 5")).to_be_visible()
        keen.reach("writing").fill_sheet(*[f"{keen.letter}x chose"] * 5)
        expect(idle.page.get_by_text("or you forfeit your seat")).to_have_count(number - 1)
        keen.press("STOP")
    expect(idle.reach("finished").page.get_by_text("without typing forfeit")).to_be_visible()
