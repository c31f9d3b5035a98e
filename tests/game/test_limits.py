import time

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.test import Client

from accounts.models import Player
from config import limits as configured
from config.limits import Rate
from game.live import limits, matchmaking, open_sockets, rooms
from game.live.limits import Visitor
from game.rules.refusal import Refusal
from game.sockets.pace import Pace
from tests.support.live import LiveGame, browser_of

pytestmark = pytest.mark.usefixtures("words")

# Long enough that no test straddles two periods.
AGES = 10**10


@pytest.fixture
def tight(settings):
    settings.RATES = {name: Rate(2 if "player" in name else 3, AGES) for name in settings.RATES}


@pytest.mark.parametrize("through", ["form", "address bar"])
def test_past_the_limit_a_right_code_looks_like_a_wrong_one(tight, through):
    game, own = LiveGame(), LiveGame()
    guesser = browser_of(own.host)

    def guess(code):
        if through == "form":
            return guesser.post("/", {"name": "G", "action": "join", "code": code})
        return guesser.get(f"/r/{code}/")

    assert [b"No room has" in guess("BBBBB").content for _ in range(2)] == [True, True]
    for code in ("BBBBB", game.row.code):
        assert (guess(code).status_code, b"Too many wrong" in guess(code).content) == (429, True)
    assert guess(own.row.code).status_code < 400
    assert Client().get(game.row.get_absolute_url()).status_code == 200


def test_dropping_the_cookie_does_not_help_a_guesser(tight):
    assert [Client().get("/r/BBBBB/").status_code for _ in range(4)] == [404, 404, 404, 429]
    assert Client().get("/r/BBBBB/", REMOTE_ADDR="10.0.0.2").status_code == 404


@pytest.mark.parametrize("page", ["menu/", "set-ups/", "match/1/"])
def test_a_rooms_other_pages_do_not_show_which_codes_are_right(page):
    outsider = browser_of(LiveGame().host)
    assert outsider.get(f"/r/{LiveGame().row.code}/{page}").status_code == 404


def test_opening_rooms_is_limited_and_the_form_keeps_the_name(tight, client):
    assert client.post("/", {"name": "Ann"}).status_code == 302
    assert client.post("/random/en/bots/").status_code == 302
    refused = client.post("/", {"name": "Annie"})
    assert (refused.status_code, "Too many rooms" in refused.text) == (429, True)
    assert 'value="Annie"' in refused.text
    assert [Client().post("/", {"name": "B"}).status_code for _ in range(2)] == [302, 429]


def test_a_full_site_opens_no_room_but_lets_people_into_one(settings, client, caplog):
    caplog.set_level("INFO", "game")
    settings.MOST_ROOMS = 1
    game = LiveGame(now=time.time())
    for path in ("/", "/random/en/bots/"):
        refused = client.post(path, {"name": "Ann"})
        assert (refused.status_code, "every table is taken" in refused.text) == (503, True)
    assert (caplog.text.count("Refused, site_full"), "ERROR" in caplog.text) == (2, False)
    joined = client.post("/", {"name": "Ann", "action": "join", "code": game.row.code})
    assert joined.url == game.row.get_absolute_url()


def test_a_full_site_fills_its_random_room_and_opens_no_other(settings):
    settings.MOST_ROOMS = 1
    first, second, third = (Player.objects.create(name=name) for name in "ABC")
    assert matchmaking.search(first, "en", 1000) == matchmaking.search(second, "en", 1000)
    with pytest.raises(Refusal, match="site_full"):
        matchmaking.search(third, "tr", 1000)


def test_a_deserted_room_takes_no_space(settings):
    settings.MOST_ROOMS = 1
    game = LiveGame()
    with pytest.raises(Refusal, match="site_full"):
        rooms.require_space(game.now + 29)
    rooms.require_space(game.now + 30)


def test_a_limit_lapses_and_an_ipv6_network_is_one_address(settings):
    settings.RATES = {"rooms_per_player": Rate(9, 60), "rooms_per_address": Rate(1, 60)}
    limits.ROOMS.spend(Visitor("2001:db8::1", None), 0)
    limits.ROOMS.spend(Visitor("2001:db8:0:1::1", None), 0)
    with pytest.raises(Refusal):
        limits.ROOMS.spend(Visitor("2001:db8::2", None), 59)
    limits.ROOMS.spend(Visitor("2001:db8::2", None), 60)


def test_a_dead_processs_sockets_stop_counting(settings):
    settings.SOCKETS_PER_PLAYER = 1
    player = LiveGame().host.pk
    open_sockets.admit(player, "session", 1000)
    with pytest.raises(Refusal, match="too_many_sockets"):
        open_sockets.admit(player, "session", 1009)
    assert open_sockets.admit(player, "session", 1010)


def test_a_socket_that_slows_down_is_forgiven(settings):
    settings.RATES = {"messages_per_socket": Rate(2, 10)}
    pace, seen = Pace(), []
    for now in (100, 101, 102, 103, 104, 110):
        pace.count(now)
        seen.append(pace.is_too_fast + pace.is_flood)
    assert seen == [0, 0, 1, 1, 2, 0]


def test_a_variable_sets_a_limit_allauths_too():
    rates = configured.read_rates({"PENSDOWN_LIMIT_ACCOUNT_FORMS_PER_ADDRESS": "7/2h"})
    assert configured.for_allauth(rates)["signup"] == "7/7200s/ip"


@pytest.mark.parametrize("text", ["0/h", "5", "5/", "5/0m", "-1/h", "5/week", "many", "５/h"])
def test_a_bad_limit_names_its_variable(text):
    with pytest.raises(ImproperlyConfigured, match="PENSDOWN_LIMIT_ROOMS_PER_PLAYER"):
        configured.read_rates({"PENSDOWN_LIMIT_ROOMS_PER_PLAYER": text})


def test_every_limit_is_in_the_docs_and_reaches_docker(settings):
    docs = (settings.ROOT / "docs/safety.md").read_text(encoding="utf-8")
    compose = (settings.ROOT / "docker-compose.yml").read_text(encoding="utf-8")
    defaults = configured.RATES | configured.COUNTS
    for name, default in defaults.items():
        assert f"`PENSDOWN_LIMIT_{name.upper()}` | `{default}`" in docs
        assert f"PENSDOWN_LIMIT_{name.upper()}:" in compose
