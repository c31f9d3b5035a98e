import pytest

from tests.support.lists import entry_for, ship, word
from wordlists.curating import curation
from wordlists.lists import lookup, stock
from wordlists.lists.shipped import Entry
from wordlists.models import Status, Word


def test_a_round_is_checked_in_one_query_and_one_more_for_its_misses(
    lists, django_assert_num_queries
):
    answers = [("animal", "MICE"), ("animal", "Mumbai"), ("city", "Bombay"), ("city", "")]
    with django_assert_num_queries(2):
        facts = lookup.check_answers("en", "M", answers)
    assert [(fact.key, fact.starts, fact.listed) for fact in facts] == [
        ("mouse", True, True),
        ("mumbai", True, False),
        ("mumbai", False, True),
        ("", False, False),
    ]


@pytest.mark.parametrize(
    ("language", "category", "letter", "text", "expected"),
    [
        ("tr", "plant", "Ç", "cilek", ("çilek", True, True)),
        ("tr", "plant", "Ç", "CILEK", ("çilek", True, True)),
        ("tr", "plant", "C", "cilek", ("çilek", False, True)),
        ("tr", "city", "İ", "Istanbul", ("istanbul", True, True)),
        ("tr", "city", "I", "Istanbul", ("istanbul", False, True)),
        ("tr", "city", "I", "igdir", ("ığdır", True, True)),
        ("es", "animal", "Ñ", "nandu", ("ñandu", True, True)),
        ("es", "animal", "Ñ", "nandues", ("ñandu", True, True)),
        ("fr", "city", "H", "Havre", ("lehavre", True, True)),
        ("fr", "city", "H", "Le Havre", ("lehavre", True, True)),
        ("ru", "animal", "Е", "Ежик", ("еж", True, True)),
        ("ko", "animal", "ㄱ", "까치", ("까치", True, True)),
        ("ko", "animal", "ㄱ", "가치", ("가치", True, False)),
        # Listed as it was typed.
        ("tr", "object", "Ç", "cam", ("cam", False, True)),
        # An alias does not hide the word that it is the plain twin of.
        ("tr", "animal", "I", "istakoz", ("ıstakoz", True, True)),
        ("tr", "animal", "İ", "istakoz", ("ıstakoz", True, True)),
        ("tr", "animal", "İ", "ıstakoz", ("ıstakoz", False, True)),
        # It could be either of two entries, and the dictionary decides.
        ("tr", "plant", "S", "sogut", ("söğüt", True, True)),
        # Whoever typed one special letter has them all.
        ("tr", "city", "I", "Iğdir", ("ığdir", True, False)),
        # Another language's list does not count.
        ("es", "animal", "M", "mole", ("mole", True, False)),
    ],
)
def test_which_entry_an_answer_leads_to(lists, language, category, letter, text, expected):
    [facts] = lookup.check_answers(language, letter, [(category, text)])
    assert (facts.key, facts.starts, facts.listed) == expected


def test_bots_and_letters_rest_on_everyday_words_only(lists):
    assert stock.everyday_words("en", ["animal", "plant"], "M") == {
        "animal": ["mouse", "mole"],
        "plant": [],
    }
    counts = stock.letter_stock("en", ["animal", "city"])
    assert (counts["M"], counts["B"]) == ({"animal": 2, "city": 1}, {})


@pytest.fixture
def things(db, tmp_path):
    texts = (
        "glass, glasses, arme, larme, 3 wood, nine iron, salt & pepper, The Club, chips, harbour"
    )
    entries = [Entry(text) for text in texts.split(", ")]
    towns = [Entry("London", rank=1), Entry("Victoria"), Entry("La Paz", rank=2), Entry("Leblanc")]
    ship(tmp_path, {"en/object": entries, "fr/object": entries, "en/city": towns})


@pytest.mark.parametrize(
    ("text", "entry"),
    [
        ("a glass", "glass"),
        ("the glasses (reading)", "glasses"),
        ("three wood", "3wood"),
        ("9-irons", "nineiron"),
        ("salt and pepper", "saltpepper"),
        ("salt n pepper", "saltpepper"),
        ("club", "theclub"),
        ("chip", "chips"),
        ("harbors", "harbour"),
    ],
)
def test_a_list_may_hold_any_form_of_a_word(things, text, entry):
    assert entry_for(text, "object") == entry


def test_an_article_is_not_taken_for_the_start_of_a_word(things, tmp_path):
    ship(tmp_path, {"en/sport": [Entry("theater")]})
    assert [entry_for(text, "object", "fr") for text in ("l’arme", "larme")] == ["arme", "larme"]
    assert entry_for("ater", "sport") is None


@pytest.mark.parametrize(
    ("text", "letter", "starts", "listed"),
    [
        ("La Paz", "L", True, True),
        ("La Paz", "P", True, True),
        ("Paz", "L", False, True),
        ("the La Paz", "P", True, True),
        ("the London", "T", False, True),
        ("La Victoria", "V", True, True),
        # It may be another town, so the table decides.
        ("La Victoria", "L", True, False),
        ("Le Blanc", "L", True, True),
        ("The Nowhere", "T", True, False),
    ],
)
def test_an_article_earns_its_letter_only_in_a_name(things, text, letter, starts, listed):
    [facts] = lookup.check_answers("en", letter, [("city", text)])
    assert (facts.starts, facts.listed) == (starts, listed)


@pytest.mark.parametrize("text", ["moles", "the moles", "moles (blind)"])
@pytest.mark.parametrize("is_removed", [True, False])
def test_no_other_form_brings_back_what_a_curator_took_out(lists, text, is_removed):
    curation.save(Word(language="en", category_id="animal", text="moles", status=Status.UNLISTED))
    if is_removed:
        curation.delete(word("moles"))
    refused, mole = lookup.check_answers("en", "M", [("animal", text), ("animal", "mole")])
    assert (refused.listed, mole.listed) == (False, True)
    assert refused.key != mole.key


@pytest.mark.parametrize(
    "texts", [("Monsters, Inc.", "monsters inc"), ("The Beatles", "thebeatles"), ("R2 D2", "r2d2")]
)
def test_the_same_letters_are_always_the_same_answer(db, texts):
    first, second = lookup.check_answers("en", "M", [("", text) for text in texts])
    assert first.key == second.key


@pytest.mark.parametrize("texts", [("Book", "Books", "Book s"), ("7 Up", "Seven Up", "Sevenup")])
def test_a_third_players_spacing_parts_no_two_answers(db, texts):
    assert len({f.key for f in lookup.check_answers("en", "", [("", t) for t in texts])}) == 1


@pytest.mark.parametrize(
    ("text", "letters"), [("canta", "CÇ"), ("cam", "C"), ("Instagram", "Iİ"), ("Samsung", "S")]
)
def test_with_no_list_the_dictionary_tells_a_plain_keyboards_letter(db, text, letters):
    counted = [c for c in "CÇIİSŞ" if lookup.check_answers("tr", c, [("", text)])[0].starts]
    assert "".join(counted) == letters


def test_a_country_may_be_written_as_in_an_index(db, tmp_path):
    ship(tmp_path, {"en/country": [Entry("Sudan"), Entry("South Sudan")]})
    entries = [entry_for(text, "country") for text in ("Sudan, South", "Sudan, Africa")]
    assert entries == ["southsudan", "sudan"]


def test_a_title_may_have_the_letter_of_an_article_that_the_listed_one_lacks(db, tmp_path):
    ship(tmp_path, {"en/film": [Entry("Batman", rank=1)]})
    [under_b], [under_t] = (lookup.check_answers("en", x, [("film", "The Batman")]) for x in "BT")
    assert (under_b.listed, under_t.starts, under_t.listed) == (True, True, False)
