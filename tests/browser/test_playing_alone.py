"""The daily sheet and challenges, in a real browser."""

import json
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import Inspector
from tests.support.browser import PHONE, start
from tests.support.npm import read_from_package
from tests.support.server import Server
from tests.support.tunnel import Tunnel
from wordlists.languages.alphabets import ENGLISH
from wordlists.lists.shipped import DATA_DIR, read_entries

pytestmark = pytest.mark.long

# A daily sheet then lasts 18 s.
TIME_SCALE = 0.2


@pytest.fixture(scope="module")
def server(data_folder):
    with Server(data_folder, time_scale=TIME_SCALE) as server:
        yield server
    assert "Traceback" not in server.output


def begin(person, url, button="Start"):
    person.page.goto(f"{url}/daily/")
    return person.press(button).reach("writing")


def everyday_words(server, person):
    """One for each box of the newest sheet."""
    [(options,)] = server.query("SELECT options FROM game_playedmatch ORDER BY id DESC LIMIT 1")
    letter = person.letter
    lists = (DATA_DIR / "en" / f"{slug}.tsv" for slug in json.loads(options)["categories"])
    return [
        next(e.word for e in read_entries(path) if e.rank and ENGLISH.initial(e.word) == letter)
        for path in lists
    ]


def marked_words(person):
    person.page.locator(".marked").wait_for()
    return person.page.locator(".marked .own").all_inner_texts()


def test_from_the_home_page_to_a_shared_result_with_a_reload_and_a_second_tab(server, new_person):
    ann = new_person(PHONE | {"permissions": ["clipboard-read", "clipboard-write"]})
    ann.page.goto(server.url)
    link = ann.page.get_by_role("link", name="Daily sheet")
    expect(link).to_be_in_viewport(ratio=1)
    link.click()
    words = everyday_words(server, ann.press("Start").reach("writing"))
    ann.fill_sheet(*words[:2]).page.reload()
    expect(ann.page.locator("#box-1")).to_have_value(words[1])
    tab = ann.page.context.new_page()
    tab.goto(f"{server.url}/daily/")
    tab.locator("#box-2").fill(words[2])
    tab.get_by_role("button", name="STOP").click()
    tab.locator(".marked").wait_for()
    ann.page.bring_to_front()
    assert marked_words(ann) == [*words[:3], "—", "—"]
    score = ann.page.locator("[data-score]").get_attribute("data-score")
    ann.press("Share").button("Copied").wait_for()
    assert f"⬜⬜ {score}\n{server.url}/daily/" in ann.page.evaluate(
        "navigator.clipboard.readText()"
    )


def test_words_typed_in_a_tunnel_count_and_the_sheet_locks_on_time(server, new_person):
    with Tunnel(server) as tunnel:
        ann = begin(new_person(PHONE), tunnel.url)
        words = everyday_words(server, ann)
        ann.fill_sheet(words[0]).wait_until_saved()
        tunnel.go_in()
        ann.fill_sheet(*words[:2])
        expect(ann.page.locator("#box-2")).not_to_be_editable(timeout=30_000)
        ann.page.wait_for_timeout(2000)
        tunnel.come_out()
        assert marked_words(ann) == [*words[:2], "—", "—", "—"]


def test_a_restart_that_outlasts_the_clock_loses_no_word(server, new_person):
    ann = begin(new_person(PHONE), server.url)
    words = everyday_words(server, ann)
    server.kill()
    ann.fill_sheet(*words)
    expect(ann.page.locator("#box-0")).not_to_be_editable(timeout=30_000)
    server.start()
    assert marked_words(ann) == words


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_the_first_visit_shows_the_browsers_own_date(server, new_person, zone):
    """These two never have the same date, so at least one differs from the server's."""
    ann = new_person(PHONE | {"timezone_id": zone})
    ann.page.goto(f"{server.url}/daily/")
    shown = ann.page.locator("main").get_attribute
    ann.wait_until(lambda: shown("data-today") == str(datetime.now(ZoneInfo(zone)).date()))


def test_a_challenge_is_one_tap_from_the_final_standings(server, host, guest, new_person):
    start(host, guest, review="challenge", stop_rule="instant")
    host.fill_sheet("Madrid", "Mali").press("STOP").reach("finished")
    with host.page.expect_popup() as sent:
        host.press("Challenge a friend")
    ben = new_person(PHONE)
    ben.page.goto(sent.value.locator("#invitation").input_value())
    ben.box("Your name").fill("Ben")
    ben.press("Start").reach("writing")
    expect(ben.page.locator(".card:not(.is-you) .dots .is-filled")).to_have_count(2)
    assert "Madrid" not in ben.page.content()
    ben.fill_sheet("Madrid", "Mexico").press("STOP").reach("scores")
    expect(ben.card).to_have_attribute("data-score", "15")
    ben.press("Next").page.get_by_text("It's a draw!").wait_for()
    sent.value.goto(server.url)
    expect(sent.value.get_by_role("link", name="Ben played your challenge")).to_be_visible()


def test_every_page_is_accessible(data_folder, server, new_person):
    server.stop()
    try:
        with Server(data_folder) as unhurried:
            inspector = Inspector(read_from_package("axe-core", "axe.min.js"), unhurried.url)
            visit_every_page(unhurried, inspector, new_person)
    finally:
        server.start()
    assert not inspector.faults, "\n".join(inspector.faults)


def visit_every_page(server, inspector, new_person):
    ann, ben = (new_person(PHONE | {"reduced_motion": "reduce"}) for _ in range(2))
    ann.page.goto(f"{server.url}/daily/")
    inspector.check(ann.page, "before the sheet")
    words = everyday_words(server, ann.press("Start").reach("writing"))
    inspector.check(ann.fill_sheet(words[0], f"{ann.letter}ola hola mola").page, "the sheet")
    marked_words(ann.press("STOP"))
    inspector.check(ann.page, "the result")
    words = everyday_words(server, ann.press("Play a practice sheet").reach("writing"))
    ann.fill_sheet(*words).press("STOP").press("Challenge a friend")
    link = ann.page.locator("#invitation").input_value()
    ben.page.goto(link)
    inspector.check(ben.page, "a challenge")
    ben.press("Start").reach("writing").fill_sheet(words[0]).press("STOP").reach("scores")
    inspector.check(ben.page, "its score table")
    ben.press("Next").page.locator(".match").wait_for()
    inspector.check(ben.page, "its end")
    for url in (server.url, link, f"{server.url}/history/", f"{server.url}/tactics/"):
        ann.page.goto(url)
        inspector.check(ann.page, url)
