import pytest

from accounts.models import Player
from game import codes
from game.live import publisher, rooms, store, timers
from game.live.database import as_datetime
from game.live.store import RoomGone
from game.models import LiveRoom, Presence
from game.rules.match import Phase
from game.rules.options import Options
from game.rules.refusal import Reason
from tests.support.game import refused
from tests.support.live import LiveGame, at_once, sent, visitor


@pytest.mark.django_db(transaction=True)
def test_exactly_one_of_a_crowd_gets_the_last_seat(words):
    game = LiveGame(guests=2)
    crowd = [Player.objects.create(name="Sam") for _ in range(6)]
    at_once(lambda player: rooms.arrive(game.id, visitor(player), game.now), crowd)
    assert (len(game.room.seats), len(game.room.watchers)) == (4, 5)


@pytest.mark.django_db(transaction=True)
def test_exactly_one_of_simultaneous_stops_is_first(words):
    game = LiveGame(guests=3)
    game.send(game.host, "start").until(Phase.WRITING)
    at_once(lambda player: game.stop(player, "*namea", "*citya", "*animala"), game.players)
    assert sorted(game.room.current.totals.values()) == [15, 15, 15, 20]


def test_a_code_in_use_is_not_given_again(words, monkeypatch):
    drawn = iter(["BBBBB", "BBBBB", "CCCCC"])
    monkeypatch.setattr(codes, "new_code", lambda: next(drawn))
    host = Player.objects.create(name="A")
    assert [rooms.open_room(visitor(host), host, Options(), 0).code for _ in range(2)] == [
        "BBBBB",
        "CCCCC",
    ]


def test_a_late_command_is_refused_but_still_moves_the_room_on(game):
    game.stop(game.guest, "*namea")
    game.now += 5
    for player in game.players:
        rooms.arrive(game.id, visitor(player), game.now)
    game.now += 5.5
    with refused(Reason.OUT_OF_PHASE):
        game.stop(game.host, "*namea")
    assert game.room.phase is Phase.PENS_DOWN


def test_the_first_back_after_an_outage_finds_the_round_waiting(game):
    view = rooms.arrive(game.id, visitor(game.guest), game.now + 600).view
    assert (view.phase, view.turn, view.is_paused) == (Phase.WRITING, (1, 1), False)
    assert view.round.deadline == pytest.approx(game.now + 660)


def test_nobody_enters_a_room_that_is_overdue_for_closing(game):
    with pytest.raises(RoomGone):
        rooms.arrive(game.id, visitor(game.host), game.now + 1801)
    assert not LiveRoom.objects.exists()


def test_a_room_that_raises_does_not_block_the_sweep(game, caplog):
    broken = LiveGame(now=game.now - 5)
    LiveRoom.objects.filter(pk=broken.id).update(state_format=99)
    timers.sweep(game.now + 20)
    assert game.room.is_paused
    assert broken.row.code in caplog.text
    assert store.due_rooms(game.now + 20) == []


def test_a_failure_to_publish_does_not_fail_the_command(
    game, monkeypatch, django_capture_on_commit_callbacks, caplog
):
    monkeypatch.setattr(publisher, "publish", lambda *event: 1 / 0)
    with django_capture_on_commit_callbacks(execute=True):
        game.stop(game.host, "*namea")
    assert game.room.round.stops == (1,)
    assert "division by zero" in caplog.text


def test_a_timer_is_set_once_for_each_deadline(
    game, monkeypatch, django_capture_on_commit_callbacks
):
    deadlines = sent(store.deadline_set, monkeypatch, "due")
    with django_capture_on_commit_callbacks(execute=True):
        game.stop(game.host, "*namea")
        rooms.arrive(game.id, visitor(Player.objects.create(name="Late")), game.now + 1)
    assert deadlines == [pytest.approx(game.now + 10, abs=0.001)]


def test_the_sweep_wakes_a_room_for_a_silence_once_and_for_no_heartbeat(game):
    def hear(player, at):
        Presence.objects.filter(player=player).update(heard_at=as_datetime(at))

    hear(game.guest, game.now + 1)
    hear(game.host, game.now + 9)
    assert store.due_rooms(game.now + 10.99) == []
    assert store.due_rooms(game.now + 11) == [game.id]
    timers.sweep(game.now + 11.5)
    assert [seat.name for seat in game.room.present] == ["A"]
    assert store.due_rooms(game.now + 18) == []
