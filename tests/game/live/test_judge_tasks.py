"""From the last "Done" to the score table, with the real judges and a stand-in for the model."""

import asyncio
import threading

import pytest
from django.db import connection

from config import deployment
from game.live import database, rooms, store
from game.live.refereeing import judge_tasks
from game.live.refereeing.referee import ListReferee
from game.models import PlayedAnswer
from game.rules.match import Phase
from game.rules.options import Options, OwnCategory
from tests.support import endpoint
from tests.support.endpoint import FAULTS, StandIn, completion
from tests.support.lists import ship
from tests.support.live import LiveGame, sent, visitor
from wordlists.lists.shipped import Entry
from wordlists.models import Feedback

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def _lists(words, tmp_path):
    ship(tmp_path, {"en/animal": [Entry("meerkat"), Entry("mongoose")]})
    ship(tmp_path, {"en/name": [Entry("Marianne", rank=1)]})
    yield
    # Each of the game's threads keeps a connection, which would outlast the test database.
    threads = database._executor._max_workers
    together = threading.Barrier(threads)
    list(database._executor.map(lambda _: (together.wait(), connection.close()), range(threads)))


@pytest.fixture
def model(settings):
    with StandIn() as model:
        settings.JUDGE = deployment.Deployment(model.env).judge
        yield model


def on_the_letter_m(**options):
    game = LiveGame()
    categories = ["Name", "Animal", "Tunes"]
    options = {"rule_set": "stop", "rounds": 1, "categories": categories, **options}
    game.send(game.host, "options", **options)
    game.send(game.host, "letters", on=False).send(game.host, "letters", letters="M", on=True)
    return game


def reviewing(hosts, guests=("", "", ""), **options):
    game = on_the_letter_m(**options)
    game.send(game.host, "start").until(Phase.WRITING).save(game.guest, 1, *guests)
    game.save(game.host, 1, *hosts)
    return game.until(Phase.REVIEW)


def disputed(*words):
    """The guest has challenged all of the host's words."""
    game = reviewing(words)
    for claim in range(3):
        game.send(game.guest, "challenge", claim=claim)
    return game.send(game.host, "done").send(game.guest, "done")


def attend(game, after=0.0):
    asyncio.run(judge_tasks.run(game.id, lambda: game.now + after))
    return game


def hear(game, after=0.0):
    return attend(game, after).until(Phase.SCORES)


def boxes():
    return list(PlayedAnswer.objects.exclude(text="").order_by("pk"))


def test_the_built_in_judge_is_on_duty_without_an_endpoint():
    game = hear(disputed("Marianne", "Mxzqwrtk", "Muse"))
    assert [(box.verdict, box.ground) for box in boxes()] == [
        ("judged_valid", "listed"),
        ("judged_invalid", "nonsense"),
        ("judged_unsure", "no_list"),
    ]
    assert game.room.current.totals == {1: 40, 2: -5}
    assert not Feedback.objects.exists()


def test_the_model_gets_what_the_lists_leave_and_its_finds_are_suggested(model):
    game = attend(disputed("Marianne", "Mqqyesqq", "Myes"))
    assert sorted(model.asked) == ["Mqqyesqq", "Myes"]
    assert game.room.current.totals == {1: 60, 2: -15}
    assert [(box.challengers, box.ground) for box in boxes()[1:]] == [([2], "fits")] * 2
    assert [(f.category_id, f.text) for f in Feedback.objects.all()] == [("animal", "Mqqyesqq")]


@pytest.mark.parametrize("fault", FAULTS)
def test_what_the_lists_have_ruled_outlasts_a_faulty_endpoint(model, fault, caplog):
    is_slow = fault in ("hang", "trickle")
    game = hear(disputed("Marianne", "Mxzqwrtk", f"Mister {fault}"), after=4.5 if is_slow else 0)
    assert [box.verdict for box in boxes()] == ["judged_valid", "judged_invalid", "unjudged"]
    assert game.room.current.totals == {1: 40, 2: -5}
    assert "judge failed to rule on 1" in caplog.text


def test_a_verdict_that_comes_late_changes_nothing_but_the_earlier_ones_stand(model):
    game, moments = disputed("Marianne", "Meerkat", "Mister Nay"), iter([0, 0, 5.1, 5.1])
    asyncio.run(judge_tasks.run(game.id, lambda: game.now + next(moments)))
    assert (model.asked, game.room.current.totals) == (["Mister Nay"], {1: 60, 2: -10})


def test_the_judge_is_called_once_and_again_after_a_pause(monkeypatch):
    calls = sent(store.judge_needed, monkeypatch, "room_id")
    game = disputed("Marianne", "Meerkat", "Muse")
    rooms.arrive(game.id, visitor(game.host), game.now + 1)
    assert calls == [game.id]
    rooms.arrive(game.id, visitor(game.host), game.now + 600)
    assert calls == [game.id] * 2


def test_one_failure_costs_no_other_answer_its_verdict(model):
    game = reviewing(["", "", "Mister busy"], ["", "", "Mister yes"])
    game.send(game.guest, "challenge", claim=0).send(game.host, "challenge", claim=1)
    hear(game.until(Phase.JUDGING))
    assert [box.verdict for box in boxes()] == ["unjudged", "judged_valid"]


def test_the_model_is_asked_during_the_review_and_the_room_learns_nothing(model, monkeypatch):
    game = reviewing(["Marianne", "Meerkat", "Myes"], ["", "", "Mister nay"])
    calls = sent(store.judge_needed, monkeypatch, "room_id")
    game.send(game.host, "challenge", claim=3).send(game.guest, "challenge", claim=0)
    before = game.row.state
    assert (attend(game).row.state, calls) == (before, [game.id])
    assert model.asked == ["Mister nay", "Myes"]
    hear(game.send(game.guest, "challenge", claim=2).until(Phase.JUDGING))
    assert [box.ground for box in boxes()] == ["listed", "", "fits", "does_not_fit"]
    assert len(model.asked) == 2


@pytest.mark.parametrize(("has_hints", "advice"), [(True, {0: "invalid", 1: "valid"}), (False, {})])
def test_a_vote_sends_words_to_the_model_only_for_hints(model, has_hints, advice):
    options = {"rule_set": "custom", "review": "vote", "judge_hints": has_hints}
    game = attend(reviewing(["Marianne", "Mxzqwrtk", "Myes"], **options))
    assert (game.room.round.advice, bool(model.asked)) == (advice, has_hints)


def test_the_model_is_not_asked_in_a_language_in_which_it_does_not_rule(model, settings):
    settings.JUDGE_LANGUAGES = ("fr",)
    hear(disputed("Marianne", "Meerkat", "Myes"))
    assert (boxes()[2].ground, model.asked) == ("no_list", [])


def test_bots_get_only_words_with_the_letter_that_fit_and_pass_the_filter(model, monkeypatch):
    def proposals():
        game = on_the_letter_m()
        game.send(game.host, "add_bot", level="hard").send(game.host, "start")
        return attend(game).room.round.proposals

    assert proposals() == {2: ("May yes",)}
    monkeypatch.setattr(endpoint, "words_for", lambda _: ["Motherfucker yes", "myes", "Myes"])
    assert proposals() == {2: ("Myes",)}


def test_a_typo_buys_no_unique_animal_but_another_spelling_is_another_name():
    game = reviewing(["Mariannne", "Meerkaat", "Mx"], ["Marianne", "meerkat", "My"])
    round = game.until(Phase.SCORES).room.round
    assert round.sheets[1][1].meant.lower() == "meerkat"
    assert [[mark.points for mark in s.marks] for s in round.scores.values()] == [[10, 5, 10]] * 2


def test_a_typo_that_only_the_model_sees_buys_no_unique_either(model):
    game = reviewing(["Mx", "Mx", "Morvellith"], ["", "", "Morvelith"])
    game.send(game.guest, "challenge", claim=2).until(Phase.JUDGING)
    model.reply = completion('{"verdict": "valid", "meant": "Morvelith"}')
    assert game.room.round.sheets[1][2].meant == ""
    scores = hear(game).room.round.scores
    assert [score.marks[2].points for score in scores.values()] == [5, 5]


@pytest.mark.parametrize(
    ("is_same", "verdict"), [(True, "judged_valid"), (False, "judged_invalid")]
)
def test_a_word_that_is_said_to_be_no_slip_is_judged_as_written(is_same, verdict):
    game = reviewing(["", "Meerkaat", ""], ["", "meerkat", ""])
    game.send(game.host, "guess", entry=0, same=is_same).send(game.guest, "challenge", claim=0)
    hear(game.until(Phase.JUDGING))
    assert boxes()[0].verdict == verdict


def test_a_disowned_slip_does_not_pass_as_that_slip_before_the_model(model):
    game = reviewing(["", "", "Madonnna"], ["", "", "Madonna"])
    game.send(game.host, "guess", entry=0, same=False).send(game.guest, "challenge", claim=0)
    model.reply = completion('{"verdict": "valid", "meant": "Madonna"}')
    hear(game.until(Phase.JUDGING))
    assert boxes()[0].verdict == "judged_invalid"


def test_two_real_towns_in_a_typed_category_stay_two_answers(tmp_path):
    ship(tmp_path, {"en/city": [Entry("Kingston", rank=1), Entry("Kingstown")]})
    sheets = [["Kingston"], ["Kingstown"]]
    checked = ListReferee().check(Options(categories=(OwnCategory("Capital"),)), "K", sheets)
    assert [answer.counts_as for [answer] in checked] == ["kingston", "kingstown"]


@pytest.mark.parametrize("is_strict", [True, False])
def test_a_strict_bot_doubts_a_word_that_no_dictionary_has(is_strict):
    options = Options(strict_bots=is_strict)
    [sheet] = ListReferee().check(options, "S", [["Slorpina", "Ssdfgh", "Sx", "Szzkq", "Sqq"]])
    assert [answer.doubted for answer in sheet] == [is_strict, True, True, True, True]
