import pytest

from tests.support.lists import entry_for, word
from tests.wordlists.admin.pages import CATEGORIES, WORDS, act, shown
from wordlists.curating import feedback
from wordlists.lists import stock
from wordlists.models import Word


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
    assert stock.everyday_words("en", ["animal"], "M")["animal"] == ["mouse", "mole", "Mink"]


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
    assert stock.everyday_words("en", ["animal"], "M") == {"animal": []}
    act(curator, WORDS, "relist", both)
    assert stock.everyday_words("en", ["animal"], "M") == {"animal": ["mouse", "mole"]}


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
    form = {"name": "Tame", "slug": "tame", "definition": "At home"}
    curator.post(f"{CATEGORIES}add/", form | {"names-TOTAL_FORMS": 0, "names-INITIAL_FORMS": 0})
    add(curator, category="tame", text="cat")
    assert entry_for("cat", "tame") == "cat"
    for slug in ("tame", "sport"):
        assert curator.post(f"{CATEGORIES}{slug}/delete/", {"post": "yes"}).status_code == 403


def test_a_category_is_found_by_any_of_its_names(curator):
    found = curator.get(CATEGORIES, {"q": "Oiseau"}).context["cl"].result_list
    assert [category.slug for category in found] == ["bird"]


def test_a_category_shows_the_words_of_its_parts(curator):
    add(curator, category="bird", text="myna")
    found = curator.get(WORDS, {"category": "animal", "q": "myn"}).context["cl"].result_list
    assert [(word.text, word.category_id) for word in found] == [("myna", "bird")]


def test_unlisting_a_parts_word_under_a_whole_leaves_it_in_the_part(curator):
    add(curator, category="bird", text="myna")
    chosen = {"action": "unlist", "_selected_action": [word("myna").pk]}
    curator.post(f"{WORDS}?category=animal", chosen)
    assert (entry_for("myna", "animal"), entry_for("myna", "bird")) == (None, "myna")


def test_typed_categories_are_ranked_and_lead_to_the_next_step(curator):
    for names in (["Zoo animals"], ["Zoo animals", "<b>Tunes"]):
        feedback.count_typed("tr", names)
    page = curator.get("/admin/wordlists/typedcategory/")
    assert [(each.name, each.rooms) for each in page.context["cl"].result_list] == [
        ("Zoo animals", 2),
        ("<b>Tunes", 1),
    ]
    assert "category=zoo-animal" in page.text
    assert "category/add/?name=%3Cb%3ETunes" in page.text
    assert "<b>Tunes" not in page.text


def test_the_coverage_grid_counts_each_letter_and_category(curator):
    def cells(language, letter, theme=""):
        grid = curator.get(f"{WORDS}coverage/", {"language": language, "theme": theme}).context[
            "grid"
        ]
        return {title.slug: cell for title, row in grid for cell in row if cell.letter == letter}

    english = {slug: (c.everyday, c.listed, c.level) for slug, c in cells("en", "M").items()}
    assert (english["animal"], english["city"]) == ((2, 3, "thin"), (1, 1, "bare"))
    assert (len(english), "bird" in cells("en", "M", "nature")) == (16, True)
    assert cells("ko", "ㄱ")["animal"].listed == 1
