"""The guide's pages, without a browser."""

import re
import struct
from dataclasses import replace

import pytest
from django.conf import settings
from django.template.loader import render_to_string

from game.guide.example import EXAMPLES
from game.rules import scoring, timing
from game.rules.options import CLASSIC_CATEGORIES, Points
from game.rules.sheet import Verdict
from wordlists.categories.catalogue import lists_of, shipped_in
from wordlists.languages.alphabets import ALPHABETS
from wordlists.lists.shipped import DATA_DIR, read_entries
from wordlists.models import Category, Status, Word

pytestmark = pytest.mark.django_db
each_language = pytest.mark.parametrize("language", ALPHABETS)


def totals(page):
    return [[sheet.score.total for sheet, _ in e["totals"]] for e in page.context["examples"]]


def cell(page, name, letter):
    shelf = next(s for s in page.context["shelves"] if s.category.name == name)
    return next(cell for cell in shelf.cells if cell.letter == letter)


def png_size(path):
    return struct.unpack(">II", (settings.ASSETS / path.lstrip("/")).read_bytes()[16:24])


@each_language
def test_the_example_tells_the_same_story_in_the_readers_language(client, language):
    page = client.get("/how-to-play/", headers={"accept-language": language})
    assert totals(page) == [[45, 25, 25], [50, 25, 20]]
    for words in EXAMPLES[language].sheets.values():
        assert all(word in page.text for word in words)
    assert "data-report" not in page.text


@each_language
def test_what_the_example_calls_listed_is_in_the_shipped_lists(client, language):
    page = client.get("/how-to-play/", headers={"accept-language": language})
    key, rows = ALPHABETS[language].key, page.context["examples"][0]["rows"]
    for slug, (_, boxes) in zip(CLASSIC_CATEGORIES, rows, strict=True):
        files = (f for name in lists_of(slug) for f in (DATA_DIR / language).glob(f"{name}.*tsv"))
        entries = [entry for file in files for entry in read_entries(file)]
        listed = {key(text) for entry in entries for text in (entry.word, *entry.aliases)}
        for box in boxes:
            if box.answer.starts:
                is_listed = box.mark.verdict is Verdict.LISTED
                assert (box.answer.key in listed) == is_listed, box.answer.text


def test_the_rules_follow_the_games_constants(client, monkeypatch):
    monkeypatch.setattr(timing, "COUNTDOWN", 1.0)
    monkeypatch.setitem(
        scoring.TARIFFS, Points.STOP, replace(scoring.TARIFFS[Points.STOP], alone=77)
    )
    page = client.get("/how-to-play/")
    assert "have 1 second at most" in page.text
    assert "<td>77</td>" in page.text
    assert totals(page)[1][0] == 107


@pytest.mark.parametrize("path", ["/paper/", "/paper/sheet/"])
@pytest.mark.parametrize("points", [Points.CLASSIC, Points.STOP])
def test_the_points_on_paper_follow_the_games_constants(client, monkeypatch, path, points):
    monkeypatch.setitem(scoring.TARIFFS, points, scoring.Tariff(71, 72, 73, stop_bonus=0))
    assert re.findall(r"<td>(7\d)</td>", client.get(path).text) == ["73", "72", "71"]


def test_answers_are_counted_live_and_only_fit_everyday_words_are_shown(client, words):
    animal = {"language": "en", "category_id": "animal", "letter": "F"}
    Word.objects.create(**animal, text="Frare", key="frare")
    Word.objects.create(**animal, text="Fgone", key="fgone", rank=1, status=Status.UNLISTED)
    Word.objects.create(**animal, text="fuck", key="fuck", rank=1)
    page = client.get("/answers/")
    assert cell(page, "Animal", "F") == ("F", 4, ["Fanimala", "Fanimalb"])
    assert "<b>262</b> words" in page.text


def test_a_curators_category_is_shown_as_text(client, words):
    pet = Category.objects.create(slug="tame", name="<i>Pet", definition="Tame")
    Word.objects.create(language="en", category=pet, letter="C", text="<u>cat", key="cat", rank=1)
    page = client.get("/answers/en/")
    assert (cell(page, "<i>Pet", "C").words, cell(page, "<i>Pet", "D").words) == (1, 0)
    assert not re.search("<i>|<u>", page.text)


def test_the_words_are_counted_once_for_many_visits(client, words, django_assert_num_queries):
    client.get("/answers/")
    with django_assert_num_queries(2):
        assert cell(client.get("/answers/en/"), "City", "M").words == 2


def test_the_word_language_is_the_readers_unless_the_address_names_one(client, words):
    def language(path):
        return client.get(path, headers={"accept-language": "tr"}).context["alphabet"].language

    assert (language("/answers/"), language("/answers/ko/")) == ("tr", "ko")
    assert client.get("/answers/xx/").status_code == 404


def test_the_answers_guide_shows_a_theme_at_a_time(client, words):
    Word.objects.create(language="en", category_id="bird", letter="M", text="myna", key="myna")
    page = client.get("/answers/?theme=nature")
    assert [cell(page, name, "M").words for name in ("Animal", "Bird")] == [3, 1]
    assert "City" not in [shelf.category.name for shelf in page.context["shelves"]]


@each_language
def test_the_ideas_are_what_a_language_has_words_for_in_the_readers_names(client, language):
    page = client.get(f"/categories/{language}/", headers={"accept-language": "tr"})
    shown = [title.slug for _theme, titles in page.context["themes"] for title, _ in titles]
    assert sorted(shown) == sorted(shipped_in(language))
    assert "Kuş" in page.text


def test_a_sheet_can_have_any_category_of_the_library(client):
    chosen = {"category": ["bird", "korean-dish"], "rounds": 3}
    assert client.get("/paper/sheet/", chosen).context["columns"] == ["Bird", "Korean dish"]
    assert 'value="korean-dish" checked' in client.get("/paper/", chosen).text


def test_a_sheet_has_the_chosen_columns_and_a_row_a_round(client):
    chosen = {"category": ["city", "food"], "own": " <b>Bands</b> \r\n\r\nFilms", "rounds": 3}
    page = client.get("/paper/sheet/", chosen)
    headings = re.findall(r'<th scope="col">(?:<bdi>)?(.*?)</', page.text.split("</thead>")[0])
    assert headings == ["Letter", "City", "Food", "&lt;b&gt;Bands&lt;/b&gt;", "Films", "Points"]
    assert page.text.count("<tr>" + "<td></td>" * 6 + "</tr>") == 3


def test_a_bare_address_gives_the_classic_sheet(client):
    columns = client.get("/paper/sheet/").context["columns"]
    assert columns == ["Name", "City", "Animal", "Plant", "Object"]


@pytest.mark.parametrize(
    ("wrong", "error"),
    [
        ({"own": ""}, "A sheet has 2 to 12 categories."),
        ({"own": "\n".join("abcdefghijkl")}, "Categories chosen: 13."),
        ({"own": "x" * 61}, "is longer than 60 characters."),
        ({"own": "Films\n CITY"}, "“CITY” is on the sheet twice."),
        ({"own": "a\0b"}, "Null characters"),
        ({"rounds": "16"}, "less than or equal to 15"),
        ({"rounds": "0"}, "greater than or equal to 1"),
        ({"rounds": "many"}, "whole number"),
        ({"category": ["city", "nonsense"]}, "not one of the available choices"),
    ],
)
def test_a_bad_sheet_is_explained_and_nothing_is_lost(client, wrong, error):
    chosen = {"category": ["city"], "own": "Films", "rounds": "4"} | wrong
    page = client.get("/paper/sheet/", chosen).text
    assert error in page
    assert re.findall(r'name="category" value="(\w+)" checked', page) == ["city"]
    assert f"\n{chosen['own']}</textarea>" in page
    assert f'name="rounds" value="{chosen["rounds"]}"' in page


def test_the_pictures_have_the_sizes_that_are_promised(client):
    for icon in client.get("/manifest.webmanifest").json()["icons"]:
        assert "{}x{}".format(*png_size(icon["src"])) == icon["sizes"]
    assert png_size("static/img/apple-touch-icon.png") == (180, 180)
    assert png_size("static/img/preview.png") == (1200, 630)
    assert (settings.ASSETS / "static/img/preview.png").stat().st_size < 80_000


def test_the_worker_changes_with_the_language_so_that_its_page_does(client):
    def worker(language):
        return client.get("/service-worker.js", headers={"accept-language": language}).text

    assert worker("en") == worker("en") != worker("fr")


def test_the_offline_page_is_the_same_for_everyone(client, admin_client):
    assert admin_client.get("/offline/").text == client.get("/offline/").text


@pytest.mark.parametrize("status", [403, 404, 500])
def test_an_error_page_shows_its_code_and_a_way_home(status):
    page = render_to_string(f"{status}.html")
    assert f"<s>{status}</s>" in page
    assert 'href="/">Go to the home page' in page
