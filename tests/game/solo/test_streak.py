"""A player's daily sheets over time, and through a log-in or a deletion."""

import re

from accounts.models import Player
from game.models import PlayedMatch, SoloSheet, WordCount
from tests.support.solo import DAY, RARE, Soloist


def streak(soloist):
    return int(re.search(r"data-streak>(\d+)", soloist.text("/daily/"))[1])


def test_a_streak_stands_until_a_whole_day_is_missed(clock):
    ann, seen = Soloist(), []
    for plays in (True, True, False, False, True):
        if plays:
            ann.start().stop("+bear")
        seen.append(streak(ann))
        clock.now += DAY
    assert seen == [1, 2, 2, 0, 1]
    ann.start("/daily/2027-03-13/").stop(f"+{RARE}")
    assert streak(ann) == 1
    assert "<dd>10</dd>" in ann.text("/daily/")


def test_flying_west_keeps_the_streak():
    ann = Soloist(zone=840).start().stop("+bear")
    ann.browser.cookies["pensdown_zone"] = "0"
    assert streak(ann) == 1
    assert streak(ann.start().stop("+bear")) == 2


def test_the_calendar_has_each_score_and_offers_no_later_day():
    page = Soloist().start("/daily/2027-03-02/").stop("+lion").text("/daily/")
    assert 'class="is-played">2 <b class="mark">37</b>' in page
    assert ("/daily/2027-03-09/" in page, "/daily/2027-03-11/" in page) == (True, False)
    assert ("month=2027-02-28" in page, "month=2027-04" in page) == (True, False)


def test_sheets_follow_a_guest_into_an_account_and_the_first_try_of_a_day_stands(clock):
    at_home = Soloist().start().stop("+bear").log_in()
    clock.now += DAY
    Soloist().start().stop("+lion").log_in()
    second_try = Soloist().start().stop(f"+{RARE}").log_in()
    assert streak(at_home) == 2
    assert 'data-score="37"' in second_try.text("/daily/")
    assert SoloSheet.objects.filter(player__user__username="ann").count() == 3
    assert second_try.browser.post(f"{second_try.page}beat/").status_code == 403


def test_a_log_in_while_writing_keeps_the_sheet():
    ann = Soloist().start().save("+bear").log_in()
    assert ann.room.players[0].player == Player.objects.get().pk
    assert f"{ann.sheet('+bear')[0]}" in ann.text("/daily/")


def test_sheets_are_in_the_download_and_go_with_the_deletion():
    ann = Soloist().start().stop("+bear")
    held = ann.browser.get("/profile/download/").json()
    [sheet], [match] = held["sheets"], held["matches"]
    assert (sheet["date"], sheet["score"], sheet["page"]) == ("2027-03-10", 10, match["page"])
    assert match["answers"][0]["text"].endswith("bear")
    ann.start("/daily/practice/").browser.post("/profile/delete/")
    assert not (SoloSheet.objects.exists())
    assert not (PlayedMatch.objects.exists())
    assert WordCount.objects.get().times == 1
