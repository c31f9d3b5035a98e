"""The guide, the reel, the printed sheet and the installable app, in Chromium."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import Error, expect

from tests.guide.pictures import chromium_path
from tests.support.alphabets import KOREAN
from tests.support.browser import LAPTOP

pytestmark = pytest.mark.long

NARROW = {"viewport": {"width": 320, "height": 640}}
STILL = LAPTOP | {"reduced_motion": "reduce"}
WIDEST = {"own": "\n".join(letter + "W" * 29 for letter in "ABCDEFGHIJKL"), "rounds": 15}
TALLEST = {"own": "\n".join(WIDEST["own"].split()[:7]), "rounds": 8}
CACHED = """async () => {
    const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const kept = await Promise.all(opened.map((cache) => cache.keys()));
    return kept.flat().map((request) => request.url);
}"""


@pytest.fixture
def controlled(new_person, server):
    """Someone whose pages go through the service worker."""
    person = new_person()
    person.page.goto(server.url)
    person.page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    assert person.page.reload().from_service_worker
    return person


def test_no_page_scrolls_sideways_on_a_small_phone(new_person, server):
    page = new_person(NARROW | {"locale": "ru"}).page
    for path in [
        "how-to-play/",
        "answers/",
        "categories/",
        "paper/",
        f"paper/sheet/?{urlencode(WIDEST)}",
    ]:
        page.goto(f"{server.url}/{path}")
        page.evaluate("document.querySelectorAll('details').forEach((d) => d.open = true)")
        assert page.evaluate("document.documentElement.scrollWidth") == 320, path


def test_the_example_switches_between_the_rule_sets(new_person, server):
    reader = new_person()
    reader.page.goto(f"{server.url}/how-to-play/")
    totals = reader.page.locator(".scores:visible tfoot .mark")
    expect(totals).to_have_text(["+45", "+25", "+25"])
    reader.choose("Stop")
    expect(totals).to_have_text(["+50", "+25", "+20"])


def test_a_sheet_is_mended_made_and_changed(new_person, server):
    person = new_person(NARROW)
    person.page.goto(f"{server.url}/paper/")
    own = person.box("Your own categories")
    own.fill("Films\ncity")
    person.press("Make the sheet")
    expect(person.page.get_by_text("“city” is on the sheet twice.")).to_be_in_viewport()
    person.page.get_by_label("City", exact=True).uncheck()
    person.press("Make the sheet")
    expect(person.page.locator("th bdi")).to_have_text(
        ["Name", "Animal", "Plant", "Object", "Films", "city"]
    )
    person.page.get_by_role("link", name="Change the sheet").click()
    expect(own).to_have_value("Films\ncity")


def test_paper_play_teaches_both_ways_of_scoring(new_person, server):
    page = new_person(NARROW).page
    page.goto(f"{server.url}/paper/")
    expect(page.get_by_role("columnheader")).to_have_text(["Classic", "Stop"])
    expect(page.get_by_role("row", name="left that box empty").locator("td")).to_have_text(
        ["10", "20"]
    )
    page.goto(f"{server.url}/paper/sheet/")
    page.emulate_media(media="print")
    for name, points in {"Classic": "10 10 5 0", "Stop": "20 10 5 0"}.items():
        expect(page.get_by_role("row", name=f"{name} {points}")).to_be_visible()


@pytest.mark.parametrize("chosen", [{}, WIDEST, TALLEST], ids=["default", "widest", "tallest"])
def test_a_sheet_prints_on_one_page(new_person, server, chosen):
    page = new_person().page
    page.goto(f"{server.url}/paper/sheet/?{urlencode(chosen)}")
    for paper, points in {"A4": [842, 595], "Letter": [792, 612]}.items():
        pages = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", page.pdf(format=paper))
        assert [list(map(float, size)) for size in pages] == [pytest.approx(points, abs=2)]


def test_the_reel_draws_each_letter_once_by_keyboard_even_across_a_reload(new_person, server):
    person = new_person(STILL)
    page, drawn = person.page, []
    page.clock.install()
    page.goto(f"{server.url}/paper/")
    person.box("Alphabet").select_option("ko")
    for turn in range(len(KOREAN.letters)):
        if turn in (0, 7):
            page.reload()
            person.button("Draw a letter").focus()
        page.keyboard.press("Enter")
        # Read at once: under reduced motion nothing spins.
        drawn += re.findall(r"The letter is (.)\.", page.locator("#reel-status").inner_text())
        page.clock.run_for(500)
        page.keyboard.press("Space")
        page.clock.run_for(500)
    assert sorted(drawn) == sorted(KOREAN.letters)
    expect(page.locator("#reel-status")).to_have_text("Pens down! No letters are left.")
    expect(person.button("Draw a letter")).to_be_disabled()
    expect(person.press("Put every letter back").button("Draw a letter")).to_be_enabled()


def test_the_reel_spins_to_a_letter_that_is_left_in_and_the_timer_ends_it(new_person, server):
    person = new_person()
    page = person.page
    page.clock.install()
    page.goto(f"{server.url}/paper/")
    page.locator("#letters button").evaluate_all("all => all.slice(1).forEach((b) => b.click())")
    person.box("Seconds to write").select_option("90")
    person.press("Draw a letter")
    expect(page.locator("#reel-status")).to_have_text("The letter is A. Write!")
    expect(page.locator("#strip span").last).to_have_text("A")
    page.clock.fast_forward(60_000)
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"0:(30|2\d)"))
    page.clock.fast_forward(30_000)
    expect(page.get_by_role("timer")).to_have_text("0:00")
    expect(page.locator("#reel-status")).to_contain_text("Pens down!")


def test_chromium_finds_the_site_installable(browser, server, tmp_path):
    # A private window, as the other tests use, can install nothing.
    with browser.browser_type.launch_persistent_context(
        tmp_path, executable_path=chromium_path()
    ) as profile:
        page = profile.new_page()
        page.goto(server.url)
        devtools = profile.new_cdp_session(page)
        assert devtools.send("Page.getAppManifest")["errors"] == []
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        page.goto(f"{server.url}/offline/")
        errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert "no-manifest" in [error["errorId"] for error in errors]


def test_the_worker_leaves_rooms_and_posts_alone_and_keeps_only_its_page(controlled, server):
    page, handled = controlled.page, []
    page.on("response", lambda r: r.from_service_worker and handled.append(r.url))
    controlled.press("Create room").reach("lobby")
    page.reload()
    controlled.reach("lobby")
    assert handled == []
    kept = page.evaluate(CACHED)
    assert [url for url in kept if not url.endswith("?offline")] == [f"{server.url}/offline/"]


def test_the_offline_page_stands_in_until_the_server_is_back(controlled, server):
    page = controlled.page
    server.stop()
    try:
        page.goto(f"{server.url}/how-to-play/")
        expect(page.get_by_role("heading")).to_have_text("No connection")
        expect(page.locator("main")).to_have_css("background-color", "rgb(255, 253, 246)")
        with pytest.raises(Error, match="ERR_CONNECTION_REFUSED"):
            page.context.new_page().goto(f"{server.url}/r/BBBBB/")
    finally:
        server.start()
    page.get_by_role("link", name="Try again").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("How to play")
