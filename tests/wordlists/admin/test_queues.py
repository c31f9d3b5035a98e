import pytest
from django.contrib.auth.models import Group, Permission

from tests.support.lists import entry_for, take_in, word
from tests.wordlists.admin.pages import REPORTS, SUGGESTIONS, act, shown
from wordlists.curating import curation, feedback
from wordlists.models import Feedback, Status, Word


def suggest(text, *rooms, category="animal"):
    for room in rooms:
        feedback.suggest("en", room, [(category, text)])


def test_suggestions_are_ranked_by_different_rooms(curator):
    suggest("mink", 1, 1, 1, 1)
    suggest("moose", 1, 2)
    suggest("MOOSE!", 3)
    suggest("moth", 4, 5)
    rows = curator.get(SUGGESTIONS).context["cl"].result_list
    assert [(row.text, row.room_count) for row in rows] == [("moose", 3), ("moth", 2), ("mink", 1)]
    assert entry_for("moose") is None


def test_approving_lists_them(curator):
    suggest("mink", 1)
    suggest("moose", 1)
    act(curator, SUGGESTIONS, "approve", Feedback.objects.all())
    assert (entry_for("mink"), entry_for("moose")) == ("mink", "moose")
    assert (word("mink").source, word("mink").rank) == ("players", None)
    assert shown(curator, SUGGESTIONS) == []


def test_a_spelling_can_be_mended_first(curator):
    suggest("mooose", 1)
    item = Feedback.objects.get()
    curator.post(f"{SUGGESTIONS}{item.pk}/change/", {"text": "moose"})
    act(curator, SUGGESTIONS, "approve", [item])
    assert (entry_for("mooose"), entry_for("moose")) == (None, "moose")


@pytest.mark.parametrize(
    ("button", "state", "entry", "left"),
    [
        ("approve", "approved", "moose", []),
        ("dismiss", "dismissed", None, ["approve", "mark_offensive"]),
        ("mark_offensive", "dismissed", None, ["approve", "mark_offensive"]),
    ],
)
def test_a_suggestions_own_page_mends_and_settles_it(curator, button, state, entry, left):
    suggest("mooose", 1)
    page = f"{SUGGESTIONS}{Feedback.objects.get().pk}/change/"
    assert f'name="settle" value="{button}"' in curator.get(page).text
    assert curator.post(page, {"text": "moose", "settle": button}).url == SUGGESTIONS
    assert (entry_for("moose"), entry_for("mooose")) == (entry, None)
    assert (shown(curator, SUGGESTIONS), shown(curator, SUGGESTIONS, state=state)) == (
        [],
        ["moose"],
    )
    assert [name for name, _label in curator.get(page).context["buttons"]] == left


def test_only_who_may_add_words_can_approve_on_that_page(curator):
    suggest("moose", 1)
    Group.objects.get(name="Curators").permissions.remove(
        Permission.objects.get(codename="add_word")
    )
    page = f"{SUGGESTIONS}{Feedback.objects.get().pk}/change/"
    curator.post(page, {"text": "moose", "settle": "approve"})
    assert (entry_for("moose"), shown(curator, SUGGESTIONS)) == (None, ["moose"])


def test_a_dismissed_word_does_not_come_back(curator):
    suggest("mug", 1)
    act(curator, SUGGESTIONS, "dismiss", Feedback.objects.all())
    suggest("mug", 2)
    assert (shown(curator, SUGGESTIONS), entry_for("mug")) == ([], None)
    assert shown(curator, SUGGESTIONS, state="dismissed") == ["mug"]


def test_an_offensive_word_is_suggested_in_no_category(curator):
    suggest("moron", 1)
    act(curator, SUGGESTIONS, "mark_offensive", Feedback.objects.all())
    suggest("moron", 2, category="name")
    assert (shown(curator, SUGGESTIONS), entry_for("moron")) == ([], None)


def test_a_refused_word_is_not_suggested_in_its_other_spellings(curator):
    curation.set_status(Word.objects.filter(text__in=["çilek", "mouse"]), Status.OFFENSIVE)
    curation.set_status(Word.objects.filter(text="Iğdır"), Status.UNLISTED)
    suggest("mice", 1, category="name")
    feedback.suggest("tr", 1, [("name", "cilek"), ("city", "igdir"), ("name", "Iğdır")])
    assert shown(curator, SUGGESTIONS) == ["Iğdır"]


def test_a_word_that_was_listed_meanwhile_leaves_the_queue(curator):
    suggest("mink", 1)
    take_in("mink\n")
    assert shown(curator, SUGGESTIONS) == []


def test_approving_a_report_unlists_the_word_and_dismissing_keeps_it(curator):
    for key in ("mole", "mouse"):
        feedback.report("en", 1, "animal", key)
    assert (shown(curator, REPORTS), shown(curator, SUGGESTIONS)) == (["mole", "mouse"], [])
    act(curator, REPORTS, "approve", Feedback.objects.filter(key="mole"))
    act(curator, REPORTS, "dismiss", Feedback.objects.filter(key="mouse"))
    assert (entry_for("mole"), entry_for("mouse"), shown(curator, REPORTS)) == (None, "mouse", [])
