from datetime import timedelta

from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts.identity import forget_old_guests
from accounts.models import Player, User
from game.live import rooms
from game.models import Participant
from tests.support.live import LiveGame


def in_days(days):
    return timezone.now() + timedelta(days=days)


def test_guests_are_forgotten_with_their_cookie_and_their_matches_keep_the_name(words, client):
    game = LiveGame()
    game.send(game.host, "start")
    rooms.leave(game.id, game.guest.pk, game.now)
    Player.objects.filter(pk=game.host.pk).update(user=User.objects.create_user("member"))
    client.post("/", {"name": "C", "action": "join", "code": game.row.code})
    forget_old_guests(in_days(89))
    assert (Player.objects.count(), Session.objects.count()) == (3, 1)
    forget_old_guests(in_days(92))
    assert (list(Player.objects.all()), Session.objects.count()) == ([game.host], 0)
    assert Participant.objects.get(player=None).name == "B"


def test_a_guest_who_comes_back_is_kept_and_gets_a_fresh_cookie(words, client):
    room = client.post("/", {"name": "Regular"}).url
    Player.objects.update(seen_at=in_days(-80))
    assert "pensdown_session" in client.get(room).cookies
    forget_old_guests(in_days(20))
    assert Player.objects.exists()
