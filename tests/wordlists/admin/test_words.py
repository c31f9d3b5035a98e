import pytest

from tests.support.lists import entry_for, word
from tests.wordlists.admin.pages import CATEGORIES, WORDS, act, shown
from wordlists import lookup
from wordlists.models import Category, Word


def add(curator, **fields):
    new = {"language": "en", "category": "animal", "status": "listed"}
    return curator.post(f"{WORDS}add/", new | fields)


def edit(curator, text, /, **fields):
    page = f"{WORDS}{word(text).pk}/change/"
    return curator.post(page, {"text": text, "status": "listed"} | fields)


def errors(response):
    return str(response.context["adminform"].form.errors)


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ({"q": "ORLEANS"}, ["Orléans"]),
        ({"q": "ISTANBUL"}, ["İstanbul"]),
        ({"q": "nandu"}, ["ñandú"]),
        ({"q": "ЕЖ"}, ["ёж"]),
        ({"q": "치"}, []),
        ({"q": "까"}, ["까치"]),
        ({"q": "ombay"}, ["Mumbai"]),
        ({"q": "%"}, []),
        ({"language": "fr"}, ["Le Havre", "Orléans"]),
        ({"language": "en", "category": "animal", "tier": "everyday"}, ["mole", "mouse"]),
        ({"language": "en", "tier": "wide"}, ["margay"]),
        ({"letter": "İ"}, ["İstanbul"]),
        ({"source": "geonames"}, ["Mumbai"]),
    ],
    ids=str,
)
def test_search_and_filters(curator, query, found):
    assert shown(curator, WORDS, **query) == found


def test_an_added_word_counts_at_once(curator):
    add(curator, text=" Mink ", aliases="minx\nMINK", plurals="minks", rank=3)
    assert {entry_for(text) for text in ("mink", "minx", "minks")} == {"mink"}
    assert lookup.everyday_words("en", ["animal"], "M")["animal"] == ["mouse", "mole", "Mink"]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"text": "MICE"}, "already has “mice”, in the entry “mouse”"),
        ({"text": "rat", "aliases": "mole"}, "already has “mole”"),
        ({"text": "кот"}, "no letter of the English alphabet"),
        ({"text": "rat", "language": "xx"}, "Choose one of the word languages"),
        ({"text": "rat", "rank": 0}, "Ranks run from 1"),
        ({"text": "rat", "rank": 1_000_001}, "Ranks run from 1"),
        ({"text": "rat", "category": ""}, "required"),
    ],
)
def test_a_bad_word_is_refused(curator, fields, message):
    count = Word.objects.count()
    assert message in errors(add(curator, **fields))
    assert Word.objects.count() == count


def test_editing_replaces_the_spellings(curator):
    edit(curator, "mouse", text="house mouse", aliases="mouse")
    assert (entry_for("mouse"), entry_for("mice")) == ("housemouse", None)


def test_bots_still_play_a_word_that_was_merged(curator):
    edit(curator, "margay", aliases="mouse", merge="on")
    assert word("margay").rank == 1


def test_two_words_can_be_merged(curator):
    edit(curator, "mole", aliases="mouse", merge="on")
    assert (entry_for("mouse"), entry_for("mice")) == ("mole", "mole")


def test_a_word_can_be_deleted(curator):
    curator.post(f"{WORDS}{word('mouse').pk}/delete/", {"post": "yes"})
    assert entry_for("mice") is None


@pytest.mark.parametrize("action", ["unlist", "mark_offensive"])
def test_words_are_taken_off_and_put_back_in_bulk(curator, action):
    both = [word("mole"), word("mouse")]
    assert "2 words changed" in act(curator, WORDS, action, both).text
    assert (entry_for("mole"), entry_for("mice")) == (None, None)
    assert lookup.everyday_words("en", ["animal"], "M") == {"animal": []}
    act(curator, WORDS, "relist", both)
    assert lookup.everyday_words("en", ["animal"], "M") == {"animal": ["mouse", "mole"]}


def test_an_action_reaches_all_that_a_search_found(curator):
    chosen = {"action": "give_to_bots", "select_across": 1, "_selected_action": [0]}
    curator.post(f"{WORDS}?q=cam", chosen)
    assert [w.text for w in Word.objects.filter(curated=True).order_by("key")] == [
        "cam",
        "çam",
        "çam",
    ]


def test_a_word_stays_text(curator):
    add(curator, text="<b>rat</b>", aliases="<i>rat")
    page = curator.get(WORDS).text
    assert "&lt;b&gt;rat" in page
    assert "<b>rat" not in page
    assert "<i>rat" not in page


def test_a_curator_adds_a_category_and_fills_it(curator):
    curator.post(f"{CATEGORIES}add/", {"name": "Pet", "slug": "pet", "definition": "At home"})
    add(curator, category="pet", text="cat")
    assert entry_for("cat", "pet") == "cat"
    for slug in ("pet", "sport"):
        assert curator.post(f"{CATEGORIES}{slug}/delete/", {"post": "yes"}).status_code == 403
    assert Category.objects.count() == 17


def test_the_coverage_grid_counts_each_letter_and_category(curator):
    grid = curator.get(f"{WORDS}coverage/").context["grid"]
    cells = {cell.category: (cell.everyday, cell.listed, cell.level) for cell in grid["M"]}
    assert (cells["animal"], cells["city"]) == ((2, 3, "thin"), (1, 1, "bare"))
    assert len(cells) == 16
    korean = curator.get(f"{WORDS}coverage/", {"language": "ko"}).context["grid"]
    assert (len(korean), sum(cell.listed for cell in korean["ㄱ"])) == (14, 1)
