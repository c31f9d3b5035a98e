"""The daily sheet: whose it is, its clock, and what its words are worth."""

import re
from datetime import date

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game.live import timers
from game.live.players import limits
from game.models import Day, LiveRoom, PlayedAnswer, ScoreCount, SoloSheet, Voice, WordCount
from game.rules.match import Phase
from game.rules.refusal import Reason, Refusal
from game.rules.timing import ABANDON_AFTER, STILL_WRITING
from tests.support.solo import DAY, HOUR, RARE, Soloist
from wordlists.models import Feedback, Status, Word


def strangers(count, *words, network="198.51.100.{}"):
    return [Soloist(network.format(n + 1)).start().stop(*words) for n in range(count)]


def test_everyone_gets_the_same_sheet_and_nothing_of_it_before_start():
    ann, ben = Soloist(), Soloist()
    assert 'id="letter"' not in ann.text("/daily/")
    assert not Day.objects.exists()
    ann.start()
    assert 'id="letter"' not in ben.text("/daily/")
    assert ben.start().room.round == ann.room.round
    assert all(hook in ann.text() for hook in ('id="letter"', 'id="box-4"', 'data-score="0"'))
    assert ann.room.current.deadline - ann.room.current.began_at == 90


@pytest.mark.parametrize(
    ("hours", "zone", "day"),
    [(11.99, 0, 10), (12, 0, 11), (0, 840, 11), (-0.5, -720, 9), (6.5, 330, 11), (6.49, 330, 10)],
)
def test_the_day_turns_at_the_players_own_midnight(clock, hours, zone, day):
    clock.now += hours * HOUR
    assert Soloist(zone=zone).start().match.sheet.day.date == date(2027, 3, day)


@pytest.mark.parametrize("zone", [841, 100_000, -721, "Mars", "", "1e3", "9" * 5000])
def test_a_made_up_time_zone_is_utc(zone):
    assert Soloist(zone=zone).start().match.sheet.day.date == date(2027, 3, 10)


@pytest.mark.parametrize(
    "path",
    ["2027-03-11/", "2026-03-09/", "0001-01-01/", "soon/", "?words=xx", "?month=9999-12-31"],
)
def test_there_is_no_sheet_for_tomorrow_or_for_nonsense(path):
    assert Soloist().browser.get(f"/daily/{path}").status_code == 404


def test_tomorrows_cannot_be_begun():
    assert Soloist().browser.post("/daily/2027-03-11/").status_code == 404
    assert not Day.objects.exists()


def test_a_sheet_begun_before_midnight_stays_that_days(clock):
    clock.now += 12 * HOUR - 30
    ann = Soloist().start()
    clock.now += 60
    assert 'id="box-0"' in ann.text()
    ann.arrive().stop("+bear")
    assert (ann.match.sheet.day.date.day, ann.match.sheet.is_on_the_day) == (10, True)
    assert ">Start<" in ann.text("/daily/")


def test_a_second_tab_or_a_second_try_leads_to_the_first():
    ann = Soloist().start()
    first = ann.page
    assert ann.browser.get("/daily/").url == ann.start().page == first
    assert first in ann.text("/")
    assert ann.stop("+bear").start().page == first
    assert 'data-score="10"' in ann.text("/daily/")
    assert (SoloSheet.objects.count(), LiveRoom.objects.count()) == (1, 0)


def test_stop_hands_in_even_a_blank_sheet():
    assert Soloist().start().stop().score == 0


def test_the_clock_runs_while_the_player_is_away(clock):
    ann = Soloist().start().save("+bear")
    deadline = ann.room.current.deadline
    clock.wait(60)
    assert (ann.arrive().room.phase, ann.room.current.deadline) == (Phase.WRITING, deadline)


def test_a_restart_gains_no_time_and_the_words_typed_meanwhile_count(clock):
    ann = Soloist().start().save("+bear")
    deadline = ann.room.current.deadline
    clock.now += 600
    timers.disconnect_everyone(clock.now)
    assert (ann.arrive().room.phase, ann.room.round.writing_ended_at) == (Phase.PENS_DOWN, deadline)
    with pytest.raises(Refusal, match=Reason.OUT_OF_PHASE):
        ann.stop("+bear", "+bear", "+bear")
    assert ann.hand_in("+bear", "+bear").score == 20


def test_no_score_is_shown_while_a_late_sheet_may_come(clock):
    ann = Soloist().start().save("+bear")
    clock.wait(91)
    clock.wait(20 * 60)
    assert ann.match.sheet.score is None
    assert ann.arrive().hand_in("+bear", f"+{RARE}").score == 110


def test_a_player_who_never_returns_is_scored_on_the_last_draft(clock):
    ann = Soloist().start().save("+bear")
    clock.wait(11)
    clock.wait(ABANDON_AFTER)
    assert (ann.score, LiveRoom.objects.count()) == (10, 0)


def test_a_page_that_stays_connected_cannot_hold_its_sheet_back(clock):
    ann = Soloist().start().save("+bear")
    for _ in range(int(90 + STILL_WRITING) // 5 - 1):
        clock.now += 5
        ann.arrive()
    clock.wait(6)
    assert ann.score == 10


def test_the_first_player_is_scored_by_the_everyday_ranks():
    ann = Soloist().start().stop("+bear", "+lion", "+crab", "+frog", f"+{RARE}")
    assert ann.points() == [10, 37, 64, 80, 100]
    assert "%" not in re.sub("<[^>]*>", "", ann.text())


def test_a_slip_is_worth_the_word_that_was_meant_even_in_a_name():
    ann = Soloist().start().stop(*["+baer"] * 5)
    assert ann.points() == [10] * 5
    assert "counts as" in ann.text()


def test_a_word_that_nobody_vouches_for_scores_nothing_and_goes_to_the_curators():
    ann = Soloist().start()
    wrong_letter = "Bat" if ann.room.round.letter == "A" else "Ant"
    ann.stop("*ola hola mola", wrong_letter, "+bear")
    assert ann.points() == [0, 0, 10, 0, 0]
    assert (ann.text().count("It should count"), "Wrong letter." in ann.text()) == (1, True)
    for column in (0, 0, 1, 2, 3, 70_000):
        ann.browser.post(f"{ann.page}suggest/{column}/")
    assert [each.mentions.count() for each in Feedback.objects.all()] == [1]
    assert "Sent to the curators" in ann.text()
    assert Soloist().browser.post(f"{ann.page}suggest/0/").status_code == 404


def test_rarity_moves_to_what_people_wrote_and_no_score_changes():
    first, *_, last = strangers(25, f"+{RARE}")
    assert (first.score, last.score) == (100, 71)
    assert Soloist().start().stop("+bear").score == 40
    assert "written by 96%" in first.text()


@pytest.mark.parametrize("network", ["203.0.113.7", "2001:db8:0:{}::1"])
def test_one_person_with_many_cookies_has_one_voice(network):
    strangers(12, f"+{RARE}", network=network)
    assert Day.objects.get().voices == 1
    assert Soloist().start().stop(f"+{RARE}").score == 98


def test_addresses_are_forgotten_when_the_day_is_over_everywhere(clock):
    strangers(1, "+bear")
    timers.tidy(clock.now + DAY - 1)
    assert Voice.objects.exists()
    timers.tidy(clock.now + DAY)
    assert not Voice.objects.exists()


def test_a_place_is_shown_once_there_are_enough_players():
    ann = Soloist().start().stop("+lion")
    strangers(8, "+bear")
    assert "data-place" not in ann.text()
    Soloist().start().stop(f"+{RARE}")
    assert "2 of 10" in ann.text()


def test_others_words_are_shown_only_as_a_list_has_them(clock):
    [first, *_] = strangers(10, f"+{RARE}!!")
    word = PlayedAnswer.objects.filter(participant__player=first.player).get(column=0)
    ann = Soloist().start().stop("+bear")
    assert (RARE in ann.text(), "!!" in ann.text()) == (True, False)
    Word.objects.filter(key=word.key).update(status=Status.UNLISTED)
    clock.now += 61
    assert RARE not in ann.text()


def test_a_result_takes_as_many_queries_however_many_have_played():
    [ann, *_] = strangers(10, *["+bear"] * 5)
    ann.text()
    with CaptureQueriesContext(connection) as few:
        ann.text()
    day, queries = Day.objects.get(), len(few)
    ScoreCount.objects.bulk_create(ScoreCount(day=day, score=n, times=250) for n in range(101, 501))
    with CaptureQueriesContext(connection) as many:
        assert "100001 of 100010" in ann.text()
    assert len(many) == queries


def test_nobody_else_finds_the_sheet_or_its_result():
    ann, ben = Soloist().start(), Soloist().start()
    code = ann.match.room.code
    for path in (f"/r/{code}/", f"/r/{code}/screen/", f"/r/{code}/away-seats/"):
        assert ben.browser.get(path, follow=True).status_code == 404
    assert ann.browser.get(f"/r/{code}/screen/").url == ann.page
    assert Soloist().browser.get(ann.page).url == "/daily/"
    ann.stop("+bear")
    assert Soloist().browser.get(ann.page).url == "/daily/"
    assert Soloist().browser.get(f"{ann.page}results.xlsx").status_code == 404


@pytest.mark.parametrize("command", ["skip_letter", "end_match", "lock", "hold", "lobby", "start"])
def test_the_player_is_no_host(command):
    with pytest.raises(Refusal):
        Soloist().start().send(command)


def test_leaving_uses_up_the_try():
    ann = Soloist().start().save("+bear")
    ann.browser.post(f"/r/{ann.match.room.code}/leave/")
    assert "never handed in" in ann.text("/daily/")


def test_what_is_shared_gives_nothing_away():
    ann = Soloist().start().stop("+bear", "+lion", "+crab", f"+{RARE}")
    assert re.search("<textarea[^>]*>(.*)</textarea>", ann.text(), re.DOTALL)[1].splitlines() == [
        "Pens Down · Daily sheet · March 10, 2027",
        "🟨🟩🟦🟪⬜ 211",
        "http://testserver/daily/?words=en",
    ]


def test_past_days_and_practice_count_for_nothing_but_themselves():
    ann = Soloist().start("/daily/2027-03-09/").stop("+bear")
    letters = [ann.start("/daily/practice/").room.round.letter]
    assert ann.page == ann.start("/daily/practice/").page
    letters += [ann.stop().start("/daily/practice/").room.round.letter for _ in range(7)]
    assert len(set(letters)) == 8
    assert not (WordCount.objects.exists())
    assert not (ScoreCount.objects.exists())
    assert "data-streak" not in ann.text("/daily/")
    assert "None yet" in ann.text("/history/")


def test_a_language_without_enough_words_says_so():
    refused = Soloist().browser.post("/daily/?words=fr")
    assert (refused.status_code, "too short" in refused.text) == (403, True)


def test_sheets_count_as_people_but_not_as_rooms(settings, clock):
    settings.MOST_ROOMS, settings.MOST_PEOPLE = 1, 3
    Soloist().start(), Soloist().start()
    limits.require_space(limits.Visitor("elsewhere", None), clock.now)
    Soloist().start()
    assert Soloist().browser.post("/daily/").status_code == 503
    assert SoloSheet.objects.count() == 3


def test_a_school_plays_at_once_and_each_pupil_gets_back_to_their_sheet(settings, clock):
    """The least share is ten rooms, or sixty people."""
    settings.SHARE_PER_ADDRESS = 1
    [first, *_] = [Soloist().start() for _ in range(60)]
    assert Soloist().browser.post("/daily/").status_code == 429
    clock.now += 35
    for _ in range(10):
        assert Soloist().browser.post("/", {"name": "A", "action": "create"}).status_code == 302
    assert first.arrive().stop("+bear").score == 10
