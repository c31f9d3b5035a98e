"""Choosing categories on a phone, and playing them."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, SMALL_PHONE

pytestmark = pytest.mark.long


@pytest.fixture
def phone(server, new_person):
    return new_person(PHONE).create_room(server.url).choose("Stop")


def sheet(person):
    return person.page.locator('#categories [aria-pressed="true"]')


def result(person, name):
    return person.page.locator("#picker-list button", has=person.page.get_by_text(name, exact=True))


@pytest.mark.parametrize("device", [PHONE, SMALL_PHONE], ids=["usual", "small"])
def test_the_game_and_its_categories_are_on_the_first_screen(server, new_person, device):
    host = new_person(device).create_room(server.url).choose("Stop")
    host.button("Choose").wait_for()
    game, start = (host.page.locator(part).bounding_box() for part in ("#game", ".launch"))
    assert host.page.evaluate("scrollY") == 0
    assert game["y"] + game["height"] <= start["y"]


def test_search_browse_and_packs(phone):
    phone.open_picker().search.press_sequentially("dog")
    result(phone, "Dog breed").tap()
    phone.search.clear()
    phone.page.locator("summary", has_text="Nature").tap()
    expect(result(phone, "Dog breed")).to_have_attribute("aria-pressed", "true")
    result(phone, "Animal").tap()
    result(phone, "Bird").tap()
    expect(sheet(phone)).to_have_text(["Name", "Food", "Color", "Country", "Dog breed", "Bird"])
    phone.press("Geography")
    expect(sheet(phone)).to_contain_text(["Country", "City", "Capital city"])
    phone.press("Surprise me")
    expect(sheet(phone).get_by_text("Capital city")).to_have_count(0)
    expect(sheet(phone)).to_have_count(6)


def test_a_refusal_is_shown_in_the_picker_and_loses_nothing_typed(phone):
    problem = phone.page.locator("#picker-problem")
    for text, reason in (("animals!", "already on the sheet"), ("long " * 12 + "name", "60")):
        phone.open_picker().search.fill(text)
        phone.search.press("Enter")
        expect(problem).to_contain_text(reason)
        expect(phone.search).to_have_value(text)
        phone.press("Done")


def test_a_typed_category_is_said_once_to_have_no_list_until_it_is_swapped(phone, new_person):
    guest = new_person().join(phone)
    phone.open_picker().search.press_sequentially("Fruts\n")
    expect(guest.page.get_by_text("no word list")).to_have_count(1)
    phone.press("Use “Fruit” instead")
    expect(guest.page.locator(".categories dt").last).to_have_text("Fruit")
    expect(guest.page.get_by_text("no word list")).to_have_count(0)


def test_a_category_that_is_tapped_off_can_be_tapped_back(phone):
    phone.open_picker().search.press_sequentially("Tunes\n")
    chip = phone.press("Done").page.locator("#categories").get_by_text("Tunes")
    for count in (5, 6):
        chip.tap()
        expect(phone.page.locator("#categories [data-category-count]")).to_have_text(str(count))


def test_fresh_categories_reach_the_sheet_and_the_big_screen(phone, new_person):
    screen = new_person()
    screen.page.goto(f"{phone.page.url}screen/")
    phone.box("Fresh categories every round").select_option("nature")
    phone.box("Categories a round").fill("3")
    expect(screen.page.locator(".categories")).to_contain_text("Nature · 3 categories")
    phone.press("Add bot").press("Start").reach("writing")
    expect(phone.page.locator(".box")).to_have_count(3)
    drawn = phone.page.locator(".box label").all_inner_texts()
    expect(screen.page.locator(".categories dt")).to_have_text(drawn)
