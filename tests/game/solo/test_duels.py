"""Beat my sheet."""

import json

import pytest

from game.live import rooms
from game.models import Duel, PlayedAnswer, PlayedMatch, PlayedRound
from game.rules.match import Phase
from game.rules.timing import ABANDON_AFTER, REEL
from tests.support.live import LiveGame, browser_of
from tests.support.solo import DAY, RARE, Soloist


def link_of(soloist, name="Ann"):
    link = soloist.browser.post(f"{soloist.page}beat/").url
    soloist.browser.post(link, {"name": name})
    return link


def accept(link, clock, name="Ben", friend=None):
    friend = (friend or Soloist()).start(link, name=name)
    clock.now += REEL
    return friend.arrive()


@pytest.fixture
def ann(clock):
    ann = Soloist().start("/daily/practice/")
    for words in (["+bear"], ["+bear", "+lion"], ["+bear"], ["+bear", "+lion"]):
        clock.now += 2
        ann.save(*words)
    clock.now += 1
    return ann.stop("+bear", "+lion", f"+{RARE}")


def test_a_friend_plays_the_same_sheet_against_dots_that_fill_as_they_did(ann, clock):
    ben = accept(link_of(ann), clock)
    assert ben.room.round.letter == ann.match.rounds.get().letter
    assert ben.room.in_play.categories == ann.match.read_options().categories
    dots = []
    for _ in range(10):
        clock.now += 1
        dots.append(len(ben.arrive().room.round.bot_words))
    assert dots == [0, 1, 1, 2, 2, 2, 2, 2, 3, 3]


def test_the_senders_words_are_nowhere_until_the_sheet_is_in(ann, clock):
    link = link_of(ann)
    ben = accept(link, clock)
    clock.wait(91)
    seen = [Soloist().text(link), ben.text(), repr(rooms.snapshot(ben.match.room_id))]
    seen.append(ben.text("/profile/download/"))
    assert [RARE in each or ann.match.token in each for each in seen] == [False] * 4
    assert RARE in ben.arrive().hand_in("+bear").text()


def test_both_see_the_usual_points_and_the_sender_finds_them_at_home(ann, clock):
    link = link_of(ann)
    ben = accept(link, clock).stop("+bear", "+wolf", "+wolf", "+wolf", "*ola hola mola")
    assert (ben.points(), ben.room.current.totals) == ([5, 10, 10, 10, 0], {1: 35, 2: 25})
    assert "Ben</bdi> wins" in ben.send("next").text(link)
    assert "25–35" in ann.text("/")
    assert "Ben</bdi> wins" in ann.text(ben.page)
    assert ("25–35" in ann.text("/"), "25–35" in ann.text(link)) == (False, True)


def test_each_friend_has_one_try_and_the_sender_none(ann, clock):
    link = link_of(ann)
    assert link_of(ann) == link
    ben = accept(link, clock)
    assert ben.page == ben.start(link, name="Ben").page
    assert ben.page == ben.stop().send("next").start(link, name="Ben").page
    assert Duel.objects.get().replies.count() == 1


def test_history_has_the_record_between_two_players(ann, clock):
    ben = accept(link_of(ann), clock).stop("+bear").send("next")
    for words in (["+wolf", "+wolf"], ["+bear"]):
        ben.start("/daily/practice/").stop("+bear")
        accept(link_of(ben, "Ben"), clock, "Ann", ann).stop(*words).send("next")
    assert "Won 2 · Drawn 1 · Lost 0" in ann.text("/history/")
    assert "Won 0 · Drawn 1 · Lost 2" in ben.text("/history/")


def test_a_daily_sheet_is_sent_only_once_its_day_is_over_everywhere(clock):
    ann = Soloist().start().stop("+bear")
    clock.now += DAY - 1
    assert "/beat/" not in ann.text()
    assert ann.browser.post(f"{ann.page}beat/").status_code == 403
    clock.now += 1
    assert link_of(ann).startswith("/beat/")


def test_only_someone_who_wrote_in_a_match_can_send_it(ann):
    for other in (Soloist(), Soloist().start().stop()):
        assert other.browser.post(f"{ann.page}beat/").status_code == 403


@pytest.fixture
def link_to_a_match(clock):
    """Two rounds. In each, the table lets one of the host's unlisted words in, and not another."""
    game = LiveGame(now=clock.now, rounds=2)
    game.send(game.host, "start")
    for _ in range(2):
        game.until(Phase.WRITING).save(game.host, 1, "*ola hola", "*ela hela", "*animalbear")
        game.until(Phase.REVIEW).send(game.guest, "vote", ballot=1, up=False).until(Phase.SCORES)
    clock.now = game.until(Phase.FINISHED).now
    return browser_of(game.host).post(f"{game.row.get_absolute_url()}match/1/beat/").url


def test_the_recorded_sheet_keeps_what_its_table_decided(link_to_a_match, clock):
    ben = accept(link_to_a_match, clock).stop("*ola hola", "*ela hela")
    scores = ben.room.round.scores
    assert [mark.verdict for mark in scores[2].marks[:3]] == ["unchallenged", "struck", "listed"]
    assert (ben.points()[:2], scores[2].total) == ([5, 0], 15)
    ben.send("next")
    clock.now += REEL
    assert "A</bdi> wins" in ben.arrive().stop().send("next").text()


def test_the_score_table_waits_and_a_friend_who_never_returns_has_lost(link_to_a_match, clock):
    ben = accept(link_to_a_match, clock).stop(*["+wolf"] * 5)
    clock.wait(11)
    clock.wait(ABANDON_AFTER - 60)
    assert ben.room.phase is Phase.SCORES
    clock.wait(60)
    assert "Won 0 · Drawn 0 · Lost 1" in ben.text("/history/")


def test_a_match_from_before_paces_were_kept_can_be_played(link_to_a_match, clock):
    PlayedRound.objects.update(paces={})
    ben = accept(link_to_a_match, clock)
    times = [word.at - clock.now for word in ben.room.round.planned_words]
    assert times == [15, 30, 45]


def test_a_senders_deletion_ends_the_link_and_leaves_the_friend_a_nameless_rival(ann, clock):
    link = link_of(ann)
    assert link in json.dumps(ann.browser.get("/profile/download/").json())
    ben = accept(link, clock)
    ann.browser.post("/profile/delete/")
    assert ">Ann<" not in ben.text()
    page = ben.stop("+bear").send("next").text()
    assert ("Deleted player" in page, ">Ann<" in page) == (True, False)
    assert Soloist().browser.get(link).status_code == 404


def test_a_friends_deletion_leaves_the_sender_the_result(ann, clock):
    ben = accept(link_of(ann), clock).stop("+bear").send("next")
    ben.browser.post("/profile/delete/")
    assert "Deleted player</bdi> played your challenge" in ann.text("/")
    assert PlayedMatch.objects.count() == 2


def test_names_stay_text_and_no_page_is_indexed(ann, clock):
    link = link_of(ann, '<b>"A')
    ben = accept(link, clock, "<b>B")
    pages = [Soloist().text(link), ann.text(link), ann.text(), ben.text()]
    pages += [ben.stop("+bear").send("next").text(), ann.text("/history/")]
    assert all('content="noindex"' in page for page in pages)
    assert not any('<b>"A' in page or "<b>B" in page for page in [*pages, ann.text("/")])


def test_a_challenge_that_is_sent_back_leads_to_the_match_that_both_know(ann, clock):
    ben = accept(link_of(ann), clock).stop("+bear").send("next")
    back = link_of(ben, "Ben")
    assert ann.browser.get(back).url == ann.browser.post(back, {"name": "Ann"}).url == ben.page


def test_a_log_in_brings_no_second_try_into_the_record(ann, clock):
    link = link_of(ann)
    accept(link, clock).stop().send("next").log_in("ben")
    accept(link, clock).stop(*["+wolf"] * 5).send("next").log_in("ben")
    assert "Won 1 · Drawn 0 · Lost 0" in ann.text("/history/")


def test_a_sender_who_tried_the_link_as_a_guest_keeps_its_page(ann, clock):
    link = link_of(ann.log_in("ann"))
    accept(link, clock).stop().send("next").log_in("ann")
    assert "Who has played it" in ann.text(link)


def test_a_word_that_the_host_accepted_stands(link_to_a_match, clock):
    first = PlayedAnswer.objects.filter(round__number=1, column=0).exclude(text="")
    first.update(text="?", verdict="host_accepted")
    assert accept(link_to_a_match, clock).stop().room.round.scores[2].marks[0].points == 10
