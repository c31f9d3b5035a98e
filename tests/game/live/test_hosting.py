"""The host's say in who plays, and claims to away seats."""

import time

import pytest
from django.test import Client

from accounts.models import Player
from game.live import drafts, rooms
from game.live.players import identities, moderation
from game.models import LiveRoom, Participant, PlayedAnswer, PlayedMatch, SetUp
from game.records import statistics
from game.rules.match import Phase
from game.rules.options import OwnCategory
from game.rules.refusal import Refusal
from tests.support.client import PASSWORD
from tests.support.live import LiveGame, browser_of, give_account, visitor


@pytest.fixture
def lobby(words):
    return LiveGame()


def test_a_removed_player_stays_out_of_that_room_alone(game):
    game.send(game.host, "remove", player=game.guest.pk)
    assert [seat.name for seat in game.room.seats] == ["A"]
    with pytest.raises(Refusal, match="removed"):
        rooms.arrive(game.id, visitor(game.guest), game.now)
    assert rooms.arrive(LiveGame().id, visitor(game.guest), game.now).view.card_of(game.guest.pk)


def test_a_removed_player_is_told_so_by_the_page_and_its_menu(lobby):
    lobby.send(lobby.host, "remove", player=lobby.guest.pk)
    for page in ("", "menu/"):
        response = browser_of(lobby.guest).get(f"/r/{lobby.row.code}/{page}")
        assert (response.status_code, b"has removed you" in response.content) == (403, True)


def test_the_host_cannot_remove_themselves_or_a_stranger(lobby):
    for player in (lobby.host.pk, 0, 2**70):
        with pytest.raises(Refusal, match="no_such_person"):
            lobby.send(lobby.host, "remove", player=player)


def test_a_locked_room_lets_its_own_people_back_and_nobody_new(lobby):
    lobby.send(lobby.host, "lock")
    rooms.leave(lobby.id, lobby.guest.pk, lobby.now)
    with pytest.raises(Refusal, match="locked"):
        lobby.arrive()
    rooms.arrive(lobby.id, visitor(lobby.guest), lobby.now)
    lobby.send(lobby.host, "lock", on=False).arrive("Late")
    assert [seat.name for seat in lobby.room.seats] == ["A", "B", "Late"]


def test_the_role_passes_only_to_someone_present(game):
    with pytest.raises(Refusal, match="is_away"):
        game.drop(game.guest).send(game.host, "pass_host", player=game.guest.pk)
    rooms.arrive(game.id, visitor(game.guest), game.now)
    game.send(game.host, "pass_host", player=game.guest.pk).send(game.guest, "lock")
    with pytest.raises(Refusal, match="not_host"):
        game.send(game.host, "lock", on=False)


def test_a_match_ended_early_goes_by_the_rounds_that_were_scored(game):
    game.play_round(["*namea"]).until(Phase.WRITING).save(game.guest, 1, "*namea", "*citya")
    game.send(game.host, "end_match")
    results = Participant.objects.order_by("seat").values_list("total", "result", "rounds")
    assert list(results) == [(10, "won", 1), (0, "lost", 1)]


def test_a_match_ended_before_any_score_counts_for_nobody_yet_has_a_page(game):
    game.send(game.host, "end_match")
    assert statistics.of(game.host.pk) == {}
    page = browser_of(game.host).get(PlayedMatch.objects.get().get_absolute_url())
    assert page.status_code == 200


def test_ending_one_match_cannot_end_the_rematch(game):
    turn = game.room.turn
    game.send(game.host, "end_match").send(game.host, "start")
    with pytest.raises(Refusal, match="stale"):
        game.send(game.host, "end_match", turn=turn)


def test_a_claimed_seat_comes_with_its_points_its_sheet_and_its_match(game):
    game.play_round([], ["*namea"]).until(Phase.WRITING).save(game.guest, 3, "*nameb")
    again = game.drop(game.guest).arrive()
    game.send(again, "ask_for_seat", seat=2)
    assert game.room.seat_of(again.pk) is None
    game.send(game.host, "answer_request", player=again.pk, seat=2, allow=True)
    assert drafts.find(game.id, again.pk, game.room.turn).words == game.sheet("*nameb")
    game.until(Phase.FINISHED)
    assert Participant.objects.values_list("name", "total").get(player=again) == ("B", 20)


def test_someone_who_was_dealt_a_seat_meanwhile_has_played_one_match(game):
    again = game.drop(game.guest).arrive()
    game.play_round().play_round().drop(game.guest).send(again, "ask_for_seat", seat=2)
    game.send(game.host, "answer_request", player=again.pk, seat=2, allow=True)
    game.until(Phase.FINISHED)
    assert [seat.seat for seat in statistics.seats_of(again.pk)] == [2]


def test_a_claim_does_not_take_a_match_from_an_account(game):
    again = game.drop(give_account(game.guest)).arrive()
    game.send(again, "ask_for_seat", seat=2)
    game.send(game.host, "answer_request", player=again.pk, seat=2, allow=True)
    assert game.room.seat_of(again.pk).id == 2
    assert Participant.objects.get(seat=2).player == game.guest


def test_a_refused_claim_cannot_be_made_again(game):
    again = game.drop(game.guest).arrive()
    game.send(again, "ask_for_seat", seat=2)
    game.send(game.host, "answer_request", player=again.pk, seat=2, allow=False)
    rooms.leave(game.id, again.pk, game.now)
    rooms.arrive(game.id, visitor(again), game.now)
    with pytest.raises(Refusal, match="not_claimable"):
        game.send(again, "ask_for_seat", seat=2)


def test_a_claim_lapses_when_the_seats_owner_is_back(game):
    again = game.drop(game.guest).arrive()
    game.send(again, "ask_for_seat", seat=2)
    rooms.arrive(game.id, visitor(game.guest), game.now)
    with pytest.raises(Refusal, match="not_claimable"):
        game.send(game.host, "answer_request", player=again.pk, seat=2, allow=True)


def test_reopening_needs_an_account_and_moves_everyone_and_the_options(lobby):
    lobby.send(lobby.host, "options", rule_set="custom", categories=["city", "Flicks"], rounds=7)
    lobby.send(lobby.host, "add_bot", level="hard").arrive("C")
    watcher, old = lobby.arrive("Watcher"), lobby.room
    with pytest.raises(Refusal, match="needs_account"):
        lobby.send(lobby.host, "reopen")
    lobby.send(give_account(lobby.host), "reopen")
    new = LiveRoom.objects.exclude(pk=lobby.id).get()
    assert browser_of(watcher).get(lobby.row.get_absolute_url()).url == new.get_absolute_url()
    rooms.arrive(new.pk, visitor(watcher), lobby.now)
    room = rooms.find(new.code)[0].read()
    assert (room.capacity, room.options, room.host) == (6, old.options, old.host)
    assert [seat.name for seat in room.seats] == ["A", "B", "Quill", "C", "Watcher"]


def test_a_set_up_brings_back_every_option(lobby):
    host = give_account(lobby.host)
    lobby.send(host, "options", rule_set="custom", categories=["city", "Flicks"], seconds=45)
    lobby.send(host, "letters", on=False, letters="AB").send(host, "save_set_up", name="Friday")
    saved, set_up = lobby.room.options, SetUp.objects.get().pk
    lobby.send(host, "options", rule_set="classic").send(host, "use_set_up", set_up=set_up)
    opened = browser_of(host).post(f"/profile/set-ups/{set_up}/open/").url
    assert lobby.room.options == rooms.find(opened.split("/")[2])[0].read().options == saved
    assert OwnCategory("Flicks") in saved.categories


def test_set_ups_are_limited_and_their_owners_alone(lobby):
    host = give_account(lobby.host)
    for name in [*range(SetUp.MOST), 0]:
        lobby.send(host, "save_set_up", name=str(name))
    with pytest.raises(Refusal, match="too_many_set_ups"):
        lobby.send(host, "save_set_up", name="One more")
    path = f"/profile/set-ups/{SetUp.objects.first().pk}/"
    other = browser_of(give_account(Player.objects.create(name="Other"), "other"))
    assert other.post(path + "open/").status_code == 403
    other.post(path + "delete/")
    assert SetUp.objects.count() == SetUp.MOST
    browser_of(host).post(path + "delete/")
    assert SetUp.objects.count() == SetUp.MOST - 1


def test_a_claim_between_matches_takes_no_finished_one(game):
    game.until(Phase.FINISHED).send(game.host, "lobby")
    game.send(game.host, "add_bot", level="easy").send(game.host, "add_bot", level="easy")
    again = game.drop(game.guest).arrive()
    game.send(again, "ask_for_seat", seat=2)
    game.send(game.host, "answer_request", player=again.pk, seat=2, allow=True)
    assert Participant.objects.get(seat=2).player == game.guest


def test_an_account_whose_seat_was_claimed_and_who_sits_down_again_has_played_once(game):
    again = game.drop(give_account(game.guest)).arrive()
    game.send(again, "ask_for_seat", seat=2)
    game.send(game.host, "answer_request", player=again.pk, seat=2, allow=True)
    rooms.arrive(game.id, visitor(game.guest), game.now)
    assert statistics.of(game.until(Phase.FINISHED).guest.pk)[False].matches == 1


def test_a_late_comer_who_became_host_cannot_approve_themselves(game):
    late = game.arrive()
    game.play_round().until(Phase.WRITING).send(game.host, "pass_host", player=late.pk)
    with pytest.raises(Refusal, match="not_claimable"):
        game.drop(game.guest).send(late, "ask_for_seat", seat=2)


def test_a_removal_outlasts_a_reopening_and_a_log_in(words):
    lobby = LiveGame(now=time.time())
    lobby.send(lobby.host, "remove", player=lobby.guest.pk).send(give_account(lobby.host), "reopen")
    give_account(Player.objects.create(name="Member"), "older")
    browser = browser_of(lobby.guest)
    assert browser.post("/accounts/login/", {"login": "older", "password": PASSWORD}).url == "/"
    assert "has removed you" in browser.get(f"/r/{lobby.room.moved_to}/").text


def test_an_abandoned_match_against_bots_is_deleted_with_its_player(words):
    game = LiveGame(guests=0)
    game.send(game.host, "add_bot", level="easy").send(game.host, "start").play_round(["*namea"])
    moderation.close(game.id, game.now)
    identities.erase(game.host.pk, game.now)
    assert not PlayedMatch.objects.exists()


def test_in_a_lobby_the_latest_to_sit_down_may_claim_and_frees_their_own_seat(lobby):
    earlier, again = lobby.arrive("C"), lobby.drop(lobby.guest).arrive()
    with pytest.raises(Refusal, match="not_claimable"):
        lobby.send(earlier, "ask_for_seat", seat=2)
    lobby.send(again, "ask_for_seat", seat=2)
    lobby.send(lobby.host, "answer_request", player=again.pk, seat=2, allow=True)
    assert [seat.name for seat in lobby.room.present] == ["A", "B", "C"]


def test_what_was_written_on_a_spare_seat_goes_to_the_claimed_one(game):
    again = game.play_round([], ["*namea"]).drop(game.guest).arrive()
    game.until(Phase.WRITING).save(again, 1, "*nameb", "*citya")
    game.until(Phase.SCORES).until(Phase.WRITING).save(again, 1, "*namea")
    game.send(again, "ask_for_seat", seat=2)
    game.send(game.host, "answer_request", player=again.pk, seat=2, allow=True)
    game.until(Phase.FINISHED)
    results = Participant.objects.order_by("seat").values_list("name", "total", "result")
    assert list(results) == [("A", 0, "lost"), ("B", 40, "won")]
    assert PlayedAnswer.objects.filter(participant__seat=2).count() == 3 * 5


def test_two_seats_that_wrote_in_the_same_round_do_not_pool_their_points(game):
    again = game.arrive()
    game.play_round().until(Phase.WRITING).save(again, 1, "*namea")
    game.play_round([], ["*nameb"]).drop(game.guest).send(again, "ask_for_seat", seat=2)
    game.send(game.host, "answer_request", player=again.pk, seat=2, allow=True)
    assert game.room.current.totals == {1: 0, 2: 10, 3: 10}


def ask_at_the_door(game):
    browser, page = Client(), game.row.get_absolute_url()
    browser.post(f"{page}ask/", {"seat": 2})
    return browser.get(page)


def test_a_locked_door_passes_on_only_three_requests_for_a_seat(words):
    game = LiveGame(now=time.time())
    game.send(game.host, "lock").drop(game.guest)
    pages = [ask_at_the_door(game) for _ in range(4)]
    assert [b"Waiting for the host" in page.content for page in pages] == [True] * 3 + [False]
    assert {page.status_code for page in pages} == {403}


def test_a_big_screen_is_no_way_past_a_lock_or_a_removal(words):
    game = LiveGame(now=time.time())
    page = f"{game.row.get_absolute_url()}screen/"
    game.send(game.host, "remove", player=game.guest.pk)
    assert browser_of(game.guest).get(page).status_code == 403
    game.send(game.host, "lock")
    assert Client().get(page).status_code == 403
    assert browser_of(game.host).get(page).status_code == 200
