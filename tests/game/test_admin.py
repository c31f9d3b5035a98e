"""The moderators' pages."""

import time

import pytest

from accounts.models import Player
from game.models import LiveRoom, PlayedMatch, PlayerReport
from tests.support.live import LiveGame, browser_of, staff

PAGES = ["/admin/game/playerreport/", "/admin/game/liveroom/", "/admin/accounts/player/"]
REPORTS, ROOMS, PLAYERS = PAGES


@pytest.fixture
def game(words):
    game = LiveGame(now=time.time())
    game.send(game.guest, "rename", name="<b>B</b>").send(game.host, "start")
    return game.send(game.host, "report_player", player=game.guest.pk, offence="name")


@pytest.fixture
def moderator(client, db):
    return staff(client, "Moderators")


def act(client, page, action, row):
    return client.post(page, {"action": action, "_selected_action": [row.pk], "confirmed": ""})


def test_a_moderator_sees_reports_rooms_and_players_as_text(game, moderator):
    Player.objects.filter(pk=game.guest.pk).update(name="<b>B</b>")
    for page, row in zip(PAGES, (PlayerReport.objects.get(), game.row, game.guest), strict=True):
        for path in (page, f"{page}{row.pk}/change/"):
            text = moderator.get(path).text
            assert ("&lt;b&gt;B" in text, "<b>B" in text) == (True, False)


def test_a_curator_can_neither_see_nor_ban(game, client):
    curator = staff(client, "Curators")
    assert [curator.get(page).status_code for page in PAGES] == [403] * 3
    assert act(curator, PLAYERS, "ban", game.guest).status_code == 403


def test_a_ban_unseats_settles_and_shuts_every_door_until_it_is_lifted(game, moderator):
    act(moderator, REPORTS, "ban", PlayerReport.objects.get())
    assert game.room.seat_of(game.guest.pk) is None
    assert PlayerReport.objects.get().is_settled
    banned = browser_of(game.guest)

    def doors():
        pages = [banned.get(game.row.get_absolute_url()), banned.get("/random/en/")]
        pages += [banned.post("/", {"name": "B"}), banned.post("/random/en/bots/")]
        return [page.status_code for page in pages]

    assert doors() == [403] * 4
    assert banned.get("/profile/download/").status_code == 200
    act(moderator, PLAYERS, "lift_ban", game.guest)
    assert doors() == [200, 200, 302, 302]


def test_closing_a_room_abandons_its_match(game, moderator):
    act(moderator, ROOMS, "close", game.row)
    assert not LiveRoom.objects.exists()
    assert PlayedMatch.objects.get().status == "abandoned"
