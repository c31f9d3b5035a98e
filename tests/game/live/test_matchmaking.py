from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from django.db import connection

from accounts.models import Player
from game.live import matchmaking, rooms
from game.models import LiveRoom
from game.rules.match import Phase
from game.rules.options import Options
from tests.support.live import visitor

NOW = 1_800_000_000.0


@pytest.fixture
def players(words):
    return [Player.objects.create(name=f"P{n}") for n in range(50)]


def seated(room_id):
    return [seat.player for seat in LiveRoom.objects.get(pk=room_id).read().seats]


def search(player, language="en", after=0):
    return matchmaking.search(visitor(player), language, NOW + after)


def started(players):
    [room_id] = {search(player) for player in players[:4]}
    for player in players[:4]:
        matchmaking.answer_roll_call(room_id, player.pk, NOW)
    return room_id


@pytest.mark.django_db(transaction=True)
def test_fifty_people_with_two_tabs_each_are_seated_once(players):
    def in_thread(player):
        with closing(connection):
            return search(player)

    with ThreadPoolExecutor(8) as threads:
        found = list(threads.map(in_thread, [player for player in players for _ in range(2)]))
    assert found[::2] == found[1::2]
    tables = [seated(room_id) for room_id in set(found)]
    assert sorted(player for table in tables for player in table) == [p.pk for p in players]
    assert sorted(map(len, tables)) == [2] + [4] * 12
    assert LiveRoom.objects.count() == 13


def test_each_language_gathers_apart_and_a_second_search_ends_the_first(players):
    english, turkish = search(players[0]), search(players[1], "tr")
    assert search(players[0], "tr") == turkish != english
    assert (seated(english), len(seated(turkish))) == ([], 2)


@pytest.mark.parametrize("go", ["cancel", "close", "fall silent"])
def test_nobody_is_matched_with_someone_who_has_left(players, go):
    room_id = search(players[0])
    if go == "cancel":
        matchmaking.cancel(players[0].pk, NOW)
    elif go == "close":
        matchmaking.drop_out(room_id, players[0].pk, NOW)
    assert seated(search(players[1], after=10 if go == "fall silent" else 1)) == [players[1].pk]


def test_closing_the_page_keeps_a_seat_in_a_match_that_has_begun(players):
    room_id = started(players)
    matchmaking.drop_out(room_id, players[0].pk, NOW + 1)
    assert (search(players[0], "tr", after=2), len(seated(room_id))) == (room_id, 4)


def test_a_search_does_not_return_to_a_match_that_everyone_has_left(players):
    room_id = started(players)
    assert search(players[0], after=60) != room_id
    assert players[0].pk not in seated(room_id)


def test_a_gathering_room_that_has_expired_makes_way(players):
    assert search(players[0]) != search(players[1], after=2000)
    assert LiveRoom.objects.count() == 1


def test_a_search_leaves_a_seat_among_friends_alone(players):
    friends = rooms.open_room(visitor(players[0]), players[0], Options(), NOW)
    assert search(players[0]) != friends.pk
    assert seated(friends.pk) == [players[0].pk]


def test_playing_against_bots_ends_the_search_and_starts_at_once(players):
    room_id = search(players[0])
    row = matchmaking.play_against_bots(visitor(players[0]), players[0], "en", NOW + 9)
    room = rooms.find(row.code)[0].read()
    assert (room.phase, len(room.seats), seated(room_id)) == (Phase.REEL, 4, [])
    assert (room.options.strict_bots, room.options.rule_set) == (True, "stop")
