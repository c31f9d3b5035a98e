"""What the guide's pages look like on paper, in Chromium."""

from urllib.parse import urlencode

import pytest
from django.conf import settings
from django.utils import translation
from playwright.sync_api import expect

from game.rules.rule_sets import CATEGORY_COUNTS
from tests.support.browser import LAPTOP
from wordlists.categories.catalogue import CATEGORIES
from wordlists.categories.kinds import BEST_KNOWN
from wordlists.categories.names import Title

pytestmark = pytest.mark.long

# What the margins leave of a sideways page, in CSS pixels.
PAPERS = {"A4": {"width": 1046, "height": 718}, "Letter": {"width": 980, "height": 740}}
TYPED = [
    *("Достопримечательности", "Çekoslovakyalılaştıramadıkları", "Anticonstitutionnellement"),
    *("ELECTRODOMÉSTICOS", "냉장고에서찾을수있는것", "Things you find in a bathroom"),
    *("Otorrinolaringólogos", "Сельскохозяйственные машины", "Personnages de dessins animés"),
    *("Cumhurbaşkanları", "Supercalifragilistic", "Высокопревосходительство"),
]
CONTROLS = ":is(a:not(.picks [aria-current], .steps a), .button, button, select):visible"
FAULTS = r"""() => {
    const faults = [];
    for (const cell of document.querySelectorAll(".printed th")) {
        const text = (cell.querySelector("bdi") ?? cell).firstChild;
        const box = cell.getBoundingClientRect();
        for (const { 0: word, index } of text.data.matchAll(/[^\s-]+/g)) {
            const range = new Range();
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            const [line, ...more] = range.getClientRects();
            if (more.length) faults.push(`${word} is broken`);
            if (line.left < box.left || line.right > box.right) faults.push(`${word} sticks out`);
        }
    }
    const sheet = document.documentElement;
    if (sheet.scrollWidth > innerWidth) faults.push("too wide");
    if (sheet.scrollHeight > innerHeight) faults.push("too tall");
    return faults;
}"""


def count_pages(pdf):
    return pdf.count(b"/MediaBox")


def longest_first(language, slugs=BEST_KNOWN):
    with translation.override(language):
        return sorted(slugs, key=lambda s: -max(map(len, Title(s).name.split())))


def open_sheet(page, server, **chosen):
    page.goto(f"{server.url}/paper/sheet/?{urlencode(chosen, doseq=True)}")
    page.evaluate("document.fonts.ready.then(() => true)")


def check_sheet(page):
    page.emulate_media(media="print")
    for paper, size in PAPERS.items():
        page.set_viewport_size(size)
        assert page.evaluate(FAULTS) == [], (paper, page.url)


@pytest.mark.parametrize(
    ("language", "counts"),
    [
        pytest.param("tr", (7, 12), id="few-tr"),
        *(
            pytest.param(language, CATEGORY_COUNTS, id=f"all-{language}")
            for language in dict(settings.LANGUAGES)
        ),
    ],
)
def test_no_heading_breaks_a_word_or_leaves_the_page(new_person, server, language, counts):
    page = new_person(LAPTOP | {"locale": language}).page
    for count in counts:
        open_sheet(page, server, category=longest_first(language)[:count], rounds=15)
        check_sheet(page)
        assert page.locator(".printed").get_attribute("data-headings") == "level"
        open_sheet(page, server, own="\n".join(TYPED[:count]), rounds=8)
        check_sheet(page)
    assert [count_pages(page.pdf(format=paper)) for paper in PAPERS] == [1, 1]


def test_the_longest_names_fit_too(new_person, server):
    page = new_person(LAPTOP | {"locale": "ru"}).page
    longest = [f"Things that my grandmother keeps in her drawer number {n} too" for n in range(12)]
    for chosen in {"category": longest_first("ru", CATEGORIES)[:12]}, {"own": "\n".join(longest)}:
        open_sheet(page, server, **chosen, rounds=15)
        check_sheet(page)
        assert [count_pages(page.pdf(format=paper)) for paper in PAPERS] == [1, 1]


def test_a_sheet_made_on_a_phone_prints_the_same(new_person, server):
    page = new_person({"viewport": {"width": 360, "height": 640}, "locale": "tr"}).page
    open_sheet(page, server, category=longest_first("tr")[:11], own=TYPED[0], rounds=10)
    assert page.evaluate("(p = document.querySelector('.proof')).scrollWidth == p.clientWidth")
    check_sheet(page)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_guide_prints_dark_on_white_without_its_controls(new_person, server, scheme):
    page = new_person(LAPTOP | {"color_scheme": scheme}).page
    page.emulate_media(media="print")
    for path in ["answers/", "answers/tr/", "how-to-play/", "paper/"]:
        page.goto(f"{server.url}/{path}")
        expect(page.locator("h2").first).to_have_css("color", "rgb(27, 29, 41)")
        expect(page.locator(".leaf").first).to_have_css("background-color", "rgb(255, 255, 255)")
        expect(page.locator("body")).to_have_css("background-image", "none")
        expect(page.locator(CONTROLS)).to_have_count(0)
    link_in_a_sentence = page.get_by_role("link", name="print a sheet")
    expect(link_in_a_sentence).to_have_css("color", "rgb(27, 29, 41)")
    expect(link_in_a_sentence).to_have_css("text-decoration-line", "none")


def test_the_answers_guide_prints_the_open_categories_or_else_all(new_person, server):
    page = new_person().page
    page.goto(f"{server.url}/answers/tr/")
    whole = count_pages(page.pdf(format="A4"))
    expect(page.locator(".shelves [open]")).to_have_count(0)
    page.locator(".shelves summary").first.click()
    assert count_pages(page.pdf(format="A4")) <= 2 < whole <= 5
    expect(page.locator(".shelves [open]")).to_have_count(1)
