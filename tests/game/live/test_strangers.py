"""Offensive names and answers in random rooms, and reports."""

from dataclasses import replace

import pytest

from accounts.models import Player
from game.live import matchmaking, rooms
from game.live.refereeing.referee import ListReferee
from game.live.store import locked
from game.models import PlayedMatch, PlayerReport
from game.rules.match import Phase
from game.rules.options import Options
from game.rules.refusal import Refusal
from game.screens.screen import Screen, SharedView
from tests.support.live import LiveGame, browser_of, visitor
from wordlists.curating import curation
from wordlists.models import Status, Word

RUDE = "* fucker"


@pytest.fixture
def strangers(game):
    with locked(game.id, game.now) as table:
        table.play(replace(table.room, is_random=True, host=None))
    return game


def shown(game):
    screen = Screen(SharedView(rooms.snapshot(game.id)), game.host.pk, "en")
    return "".join(r.html for r in screen.changed_regions()) + str(screen.pulse(game.now))


def masked(*texts):
    referee, options = ListReferee(), Options(categories=("animal",) * len(texts))
    [sheet] = referee.mask(options, referee.check(options, texts[0][0], [texts]))
    return [answer.text for answer in sheet]


def test_an_offensive_name_is_refused_wherever_it_would_reach_strangers(words):
    rude = Player.objects.create(name="Fuck you")
    browser = browser_of(rude)
    assert b"may offend" in browser.post("/", {"name": "sh1t head", "action": "random"}).content
    assert browser.get("/random/en/").status_code == 403
    with pytest.raises(Refusal, match="offensive_name"):
        matchmaking.search(visitor(rude), "en", 0)
    assert browser.post("/", {"name": rude.name, "action": "create"}).status_code == 302


def test_nobody_gets_an_offensive_name_in_by_renaming_or_watching(words):
    game = LiveGame()
    game.id = matchmaking.search(visitor(game.host), "en", game.now)
    with pytest.raises(Refusal, match="offensive_name"):
        game.send(game.host, "rename", name="Fuck you")
    with pytest.raises(Refusal, match="offensive_name"):
        game.arrive("Fuck you")
    assert game.send(game.host, "rename", name="Scunthorpe").room.seats[0].name == "Scunthorpe"


def test_an_offensive_answer_shows_on_no_screen_and_no_match_page(strangers):
    strangers.save(strangers.guest, 1, RUDE, "* Scunthorpe")
    for phase in (Phase.REVIEW, Phase.SCORES):
        page = shown(strangers.until(phase))
        assert ("fuck" in page, "•••" in page, "Scunthorpe" in page) == (False, True, True)
    strangers.play_round(["*a"], ["*b"]).play_round(["*a"], ["*b"]).until(Phase.FINISHED)
    page = browser_of(strangers.host).get(PlayedMatch.objects.get().get_absolute_url()).text
    assert ("fuck" in page, "•••" in page) == (False, True)


def test_friends_see_what_was_written(game):
    assert "fucker" in shown(game.play_round([], [RUDE]))


def test_a_word_that_a_curator_marks_as_offensive_is_masked_in_any_category(words):
    assert masked("Mcitya", "Mcityb") == ["Mcitya", "Mcityb"]
    curation.set_status(Word.objects.filter(text="Mcitya"), Status.OFFENSIVE)
    assert masked("Mcitya", "Mcityb") == ["M•••", "Mcityb"]


def test_a_listed_word_is_innocent_but_its_note_may_not_be(words):
    assert masked("Manimala (you fucker)", "Manimala (big)") == ["Manimala •••", "Manimala (big)"]


def test_a_report_quotes_what_the_mask_hid_and_replaces_an_earlier_one(strangers):
    game, accused = strangers, strangers.guest.pk
    game.save(game.guest, 1, RUDE)
    for phase, note in ((Phase.REVIEW, "First"), (Phase.SCORES, "Second")):
        game.until(phase).send(
            game.host, "report_player", player=accused, offence="answers", note=note
        )
        report = PlayerReport.objects.get()
        assert (report.answers, report.note) == (game.sheet(RUDE)[0], note)


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"note": "x" * 201}, "bad_note"),
        ({"offence": "x"}, "malformed"),
        ({"player": 0}, "no_such"),
    ],
)
def test_a_bad_report_is_refused(game, fields, reason):
    with pytest.raises(Refusal, match=reason):
        game.send(
            game.host, "report_player", **{"player": game.guest.pk, "offence": "name"} | fields
        )


def test_leaving_in_the_review_takes_no_evidence_away(strangers):
    game = strangers
    game.save(game.guest, 1, RUDE)
    rooms.leave(game.until(Phase.REVIEW).id, game.guest.pk, game.now)
    game.send(game.host, "report_player", player=game.guest.pk, offence="answers")
    assert "fucker" in PlayerReport.objects.get().answers
