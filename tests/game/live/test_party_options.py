"""What the referee makes of an answer under the options for a party, a family or a class."""

from dataclasses import replace

import pytest

from game.live import categories
from game.live.refereeing.referee import ListReferee
from game.rules.match import Phase
from game.rules.options import Options, OwnCategory
from game.rules.refusal import Refusal
from game.rules.round import Round
from game.rules.scoring import score_round
from game.rules.sheet import Fault, Verdict
from tests.support.lists import SMALL_LISTS, ship
from tests.support.live import LiveGame, give_account
from wordlists.answers.alliteration import further_words
from wordlists.answers.reading import read
from wordlists.categories.catalogue import CATEGORIES
from wordlists.lists.shipped import Entry

ANYTHING = OwnCategory("Anything")


@pytest.fixture
def lists(db, tmp_path):
    ship(
        tmp_path, SMALL_LISTS | {"en/object": [Entry("marbles")], "fr/country": [Entry("Mexique")]}
    )


@pytest.mark.parametrize(
    ("language", "letter", "text", "count"),
    [
        ("en", "M", "Mickey Mouse", 1),
        ("en", "B", "big bad black-beard wolf", 3),
        ("en", "T", "The Tom the tiger", 1),
        ("en", "A", "Adam and Anna", 1),
        ("en", "B", "bat bat bat", 0),
        ("en", "B", "bat b bxqz bkk", 0),
        ("en", "B", "bat (big, black)", 0),
        ("es", "L", "la luna llena", 1),
        ("tr", "Ç", "çilekli cikolata", 1),
        ("ru", "Б", "большой бурый медведь", 1),
        ("ko", "ㄱ", "검은 고양이", 1),
    ],
)
def test_each_further_real_word_with_the_letter_counts_once(language, letter, text, count):
    assert further_words(read(language, text), letter) == count


def test_one_word_in_two_boxes_is_flagged_and_scores_once_however_the_lists_key_it(lists):
    options = Options(categories=("object", ANYTHING, "animal"), one_box_a_word=True)
    words = ["Marbles", "the marbles", "Mole"]
    assert ListReferee().faults(options, "M", words) == [Fault.NONE, Fault.REPEATED, Fault.NONE]
    assert not any(ListReferee().faults(replace(options, one_box_a_word=False), "M", words))
    [sheet] = ListReferee().check(options, "M", [words])
    [score] = score_round(Round(1, "M", sheets={1: sheet}), options).values()
    assert [mark.points for mark in score.marks] == [10, 0, 10]


@pytest.mark.parametrize(("plant", "fault"), [("Nettle", Fault.NONE), ("Nettles", Fault.REPEATED)])
def test_a_name_is_no_plural_of_the_word_in_an_earlier_box(plant, fault):
    options = Options(categories=("plant", "surname"), one_box_a_word=True)
    assert ListReferee().faults(options, "N", [plant, "Nettles"]) == [Fault.NONE, fault]


@pytest.mark.parametrize(
    ("category", "text", "flaw"),
    [
        ("animal", "Mouse", None),
        ("animal", "Mongoose", None),
        ("animal", "Mongoos", Verdict.MISSPELT),
        ("animal", "Mxqzk", Verdict.MISSPELT),
        ("animal", "Murciélago", Verdict.FOREIGN),
        ("country", "Mexique", Verdict.FOREIGN),
        ("name", "Margaux", None),
        (ANYTHING, "Mantequilla", Verdict.FOREIGN),
        (ANYTHING, "Macaroni", None),
        (ANYTHING, "My cold heart", None),
    ],
)
def test_strict_spelling_rules_out_slips_and_other_languages(lists, category, text, flaw):
    for is_strict in (True, False):
        options = Options(categories=(category,), strict_spelling=is_strict)
        [[answer]] = ListReferee().check(options, "M", [[text]])
        assert answer.flaw is (flaw if is_strict else None)


def test_the_family_filter_hides_rude_names_and_answers_in_a_private_room(words):
    game = LiveGame(family_filter=True)
    game.arrive("Shithead")
    assert game.room.seats[-1].name == "•••"
    with pytest.raises(Refusal, match="offensive_name"):
        game.send(game.guest, "rename", name="Shithead")
    game.send(game.host, "start").play_round(["*x shit"])
    answer, mark = game.room.round.sheets[1][0], game.room.round.scores[1].marks[0]
    assert (answer.text[1:], mark.verdict) == ("•••", Verdict.FILTERED)


def test_it_keeps_grown_up_categories_out_of_fresh_rounds(db, tmp_path):
    grown_up = next(slug for slug, category in CATEGORIES.items() if not category.for_children)
    ship(tmp_path, {f"en/{grown_up}": [Entry("martini", rank=1)]})
    drawn = (
        categories.to_draw_from(Options(fresh="library", family_filter=f)) for f in (False, True)
    )
    assert [grown_up in slugs for slugs in drawn] == [True, False]


def test_neither_a_set_up_nor_a_rule_set_switches_the_filter_off(words):
    game = LiveGame()
    game.send(give_account(game.host), "save_set_up", name="Plain").send(game.host, "enlarge")
    game.send(game.host, "use_set_up", set_up=game.host.set_ups.get().pk)
    for rule_set in ("party", "classic", "stop", "custom"):
        assert game.send(game.host, "options", rule_set=rule_set).room.options.family_filter


def test_a_host_who_sits_out_is_dealt_no_sheet(words):
    game = LiveGame(guests=2)
    game.send(game.host, "sit_out").send(game.host, "start").until(Phase.WRITING)
    with pytest.raises(Refusal):
        game.save(game.host, 1, "*namea")
