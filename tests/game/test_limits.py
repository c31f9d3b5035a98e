import time

import pytest
from django.contrib.sessions.models import Session
from django.core.exceptions import ImproperlyConfigured
from django.test import Client

from accounts.models import Player, Sighting
from config import limits as configured
from config.limits import Rate
from game.live import matchmaking, rooms
from game.live.players import limits, open_sockets
from game.live.players.limits import Visitor
from game.models import LiveRoom, Presence
from game.rules.options import Options
from game.rules.refusal import Refusal
from game.sockets.pace import Pace
from tests.support.live import LiveGame, browser_of, give_account, visitor

pytestmark = pytest.mark.usefixtures("words")


@pytest.fixture
def tight(settings):
    settings.RATES = {name: Rate(2 if "player" in name else 3, 3600) for name in settings.RATES}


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


def test_a_guess_that_is_refused_uses_up_nothing_of_the_players_own(tight):
    guesser, game = browser_of(LiveGame().host), LiveGame()
    for client in (Client(), Client(), Client(), guesser, guesser):
        client.get("/r/BBBBB/")
    assert guesser.get(f"/r/{game.row.code}/", REMOTE_ADDR="10.0.0.2").status_code == 200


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
    assert matchmaking.search(visitor(first), "en", 1000) == matchmaking.search(
        visitor(second), "en", 1000
    )
    with pytest.raises(Refusal, match="site_full"):
        matchmaking.search(visitor(third), "tr", 1000)


def test_the_site_counts_people_and_a_big_room_needs_space_for_all_its_seats(settings):
    settings.MOST_PEOPLE = 33
    game = LiveGame(guests=2, now=time.time())
    member = browser_of(give_account(Player.objects.create(name="M")))
    answers = [member.post("/", {"name": "M", "action": a}) for a in ("big", "big", "create")]
    assert [answer.status_code for answer in answers] == [302, 503, 302]
    assert LiveRoom.objects.get(code=answers[0].url.split("/")[2]).read().capacity == 30
    settings.MOST_PEOPLE = 31
    with pytest.raises(Refusal, match="site_full"):
        game.send(give_account(game.host, "second"), "enlarge")
    settings.MOST_PEOPLE = 5
    assert member.post("/", {"name": "M"}).status_code == 503


def test_big_rooms_are_for_accounts_and_as_big_as_the_operator_allows(settings, client):
    assert client.post("/", {"name": "Guest", "action": "big"}).status_code == 403
    game = LiveGame()
    with pytest.raises(Refusal, match="needs_account"):
        game.send(game.host, "enlarge")
    member, settings.BIG_ROOM_SEATS = browser_of(give_account(game.host)), 0
    assert "big room" not in member.get("/").text
    assert member.post("/", {"name": "M", "action": "big"}).status_code == 403
    with pytest.raises(Refusal, match="no_big_rooms"):
        game.send(game.host, "enlarge")
    settings.BIG_ROOM_SEATS = 12
    assert game.send(game.host, "enlarge").room.capacity == 12


def test_the_variables_for_people_and_big_rooms():
    sizes = [
        {},
        {"PENSDOWN_LIMIT_ROOMS": "1000"},
        {"PENSDOWN_LIMIT_ROOMS": "9", "PENSDOWN_LIMIT_PEOPLE": "7"},
    ]
    assert list(map(configured.read_people, sizes)) == [900, 6000, 7]
    seats = [configured.read_big_room({"PENSDOWN_LIMIT_BIG_ROOM": t}) for t in ("", "12", "6", "0")]
    assert seats == [30, 12, 0, 0]
    for text in ("31", "-1", "off"):
        with pytest.raises(ImproperlyConfigured, match="PENSDOWN_LIMIT_BIG_ROOM"):
            configured.read_big_room({"PENSDOWN_LIMIT_BIG_ROOM": text})


def test_a_deserted_room_takes_no_space(settings):
    settings.MOST_ROOMS = 1
    game, latecomer = LiveGame(), Visitor("elsewhere", None)
    with pytest.raises(Refusal, match="site_full"):
        limits.require_space(latecomer, game.now + 29)
    limits.require_space(latecomer, game.now + 30)


def test_one_address_gets_its_share_of_the_site_and_no_more():
    cookies = [Client() for _ in range(5)]
    pages = [each.post("/", {"name": "Hog"}) for each in cookies for _ in range(10)]
    assert [page.status_code for page in pages] == [302] * 45 + [429] * 5
    assert "from your network" in pages[-1].text
    assert cookies[0].post("/random/en/bots/").status_code == 429
    assert Client().post("/", {"name": "Ann"}, REMOTE_ADDR="10.0.0.2").status_code == 302


def open_rooms(count, now):
    hosts = [Player.objects.create(name="Pupil") for _ in range(count)]
    for host in hosts:
        rooms.require_may_open(visitor(host, "school"), host, now)
        row = rooms.open_room(visitor(host, "school"), host, Options(), now)
        yield row.pk, host


def test_an_address_cannot_pass_its_share_by_waking_joining_or_searching(settings):
    settings.MOST_ROOMS = 20
    [(asleep, host)] = open_rooms(1, 1000)
    awake = list(open_rooms(10, 1040))
    hog, elsewhere = visitor(host, "school"), LiveGame(now=1040)
    for room_id in (asleep, elsewhere.id):
        with pytest.raises(Refusal, match="share_used"):
            rooms.arrive(room_id, hog, 1041)
    with pytest.raises(Refusal, match="share_used"):
        matchmaking.search(hog, "en", 1041)
    assert rooms.arrive(awake[0][0], hog, 1041).view.card_of(host.pk)


def test_a_class_that_uses_its_whole_share_can_go_on_to_new_rooms(settings):
    settings.MOST_ROOMS = 20
    for room_id, pupil in list(open_rooms(10, 1000)):
        rooms.arrive(room_id, visitor(pupil, "school"), 1001)
        rooms.require_may_open(visitor(pupil, "school"), pupil, 1002)
        rooms.open_room(visitor(pupil, "school"), pupil, Options(), 1002)
    assert LiveRoom.objects.count() == 20


def test_an_address_has_as_many_sockets_as_its_share_has_seats(settings):
    settings.MOST_ROOMS = 20
    *crowd, last = (Player.objects.create(name="Pupil") for _ in range(61))
    for pupil in crowd:
        open_sockets.admit(visitor(pupil, "school"), "session", 1000)
    with pytest.raises(Refusal, match="share_used"):
        open_sockets.admit(visitor(last, "school"), "session", 1000)
    assert open_sockets.admit(visitor(last, "home"), "session", 1000)


def test_an_ipv6_network_is_one_address(settings):
    settings.RATES = {"rooms_per_address": Rate(1, 60)}
    limits.ROOMS.spend(Visitor("2001:db8::1", None))
    limits.ROOMS.spend(Visitor("2001:db8:0:1::1", None))
    with pytest.raises(Refusal):
        limits.ROOMS.spend(Visitor("2001:db8::2", None))


def test_a_dead_processs_sockets_stop_counting(settings):
    settings.SOCKETS_PER_PLAYER = 1
    player = visitor(LiveGame().host)
    open_sockets.admit(player, "session", 1000)
    with pytest.raises(Refusal, match="too_many_sockets"):
        open_sockets.admit(player, "session", 1009)
    assert open_sockets.admit(player, "session", 1010)


@pytest.mark.parametrize("page", ["/r/{}/", "/r/{}/screen/", "/random/en/", "/profile/", "/"])
def test_a_link_preview_stores_nothing(page):
    def stored():
        return [model.objects.count() for model in (Player, Session, Sighting, Presence)]

    path = page.format(LiveGame(now=time.time()).row.code)
    before = stored()
    assert 'property="og:title"' in Client().get(path).text
    assert (Client().head(path).status_code, stored()) == (200, before)


def test_a_socket_that_slows_down_is_forgiven(settings):
    settings.RATES = {"messages_per_socket": Rate(2, 10)}
    pace, seen = Pace(), []
    for now in (100, 101, 102, 103, 104, 110):
        pace.count(now)
        seen.append(pace.is_too_fast + pace.is_flood)
    assert seen == [0, 0, 1, 1, 2, 0]


def test_a_variable_sets_a_limit():
    rates = configured.read_rates({"PENSDOWN_LIMIT_ACCOUNT_FORMS_PER_ADDRESS": "7/2h"})
    assert rates["account_forms_per_address"] == Rate(7, 7200)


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
