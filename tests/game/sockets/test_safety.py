"""What ends a socket of the real server, and what must not."""

import asyncio
import json
from contextlib import suppress

import pytest
from websockets import ConnectionClosed

from tests.support.client import PASSWORD, Client
from tests.support.server import run_pensdown


@pytest.fixture
async def new_client(server):
    clients = []

    def new_client():
        clients.append(Client(server.url))
        return clients[-1]

    yield new_client
    await asyncio.gather(*(client.close() for client in clients))


def player_called(server, name):
    return server.query(f"SELECT max(id) FROM accounts_player WHERE name = '{name}'")[0][0]


async def is_answered(client):
    client.pulse = None
    await client.socket.send('{"type": "ping"}')
    await client.until(lambda: client.pulse)
    return True


async def test_logging_out_ends_that_browsers_socket_and_no_other(new_client):
    laptop, phone = new_client(), new_client()
    await laptop.sign_up("twodevices")
    await phone.log_in("twodevices")
    await phone.join((await laptop.create_room()).code)
    await laptop.post("/", to="/accounts/logout/")
    assert await laptop.ending() == "logged_out"
    assert await is_answered(phone)


async def test_a_new_password_shuts_out_the_other_browser(new_client):
    thief, owner = new_client(), new_client()
    await owner.sign_up("robbed")
    await thief.log_in("robbed")
    await thief.create_room()
    new = dict.fromkeys(["password1", "password2"], "another long one")
    await owner.post("/accounts/password/change/", oldpassword=PASSWORD, **new)
    await asyncio.wait_for(thief.reader, 20)
    assert await thief.knock(thief.code) == "session_ended"
    assert f"/accounts/login/?next=/r/{thief.code}/" in thief.frames[-1]


async def test_removal_ends_the_socket_and_a_lock_keeps_new_ones_out(server, new_client):
    host, guest, late = await new_client().create_room(), new_client(), new_client()
    await guest.post("/", name="Unwanted", action="join", code=host.code)
    await guest.join(host.code)
    await host.send("lock")
    await host.send("remove", player=player_called(server, "Unwanted"))
    assert await guest.ending() == await guest.knock(host.code) == "removed"
    await guest.post("/profile/delete/")
    await guest.post("/", name="Back again")
    assert await guest.knock(host.code) == "removed"
    await late.create_room()
    assert await late.knock(host.code) == "locked"


async def test_a_ban_and_a_closing_drop_open_sockets(server, new_client):
    moderator, host = new_client(), await new_client().create_room("Troll")
    guest = await new_client().join(host.code)
    await moderator.sign_up("moderator")
    run_pensdown("addmoderator", "moderator", "--data-dir", str(server.folder)).check_returncode()
    troll = player_called(server, "Troll")
    await moderator.post(
        "/admin/accounts/player/", action="ban", _selected_action=troll, confirmed=""
    )
    assert await host.ending() == await host.knock(host.code) == "banned"
    [[room]] = server.query(f"SELECT id FROM game_liveroom WHERE code = '{host.code}'")
    await moderator.post("/admin/game/liveroom/", action="close", _selected_action=room)
    assert await guest.ending() == "shut"


async def test_an_eleventh_socket_is_told_why_and_a_closed_one_frees_its_place(new_client):
    host = await new_client().create_room()
    tabs = [host.socket]
    for _ in range(9):
        tabs.append((await host.connect()).socket)
    assert await host.knock(host.code) == "too_many_sockets"
    assert "too many games open" in host.frames[-1]
    await asyncio.gather(*(tab.close() for tab in tabs))
    await host.http.get("/")
    assert (await host.connect()).pulse["seat"] == 1


async def test_a_hasty_socket_can_still_call_stop_and_a_flood_is_ended(new_client):
    host = await new_client().create_room()
    await host.send("add_bot", level="easy")
    await host.send("start")
    await host.reach("writing")
    for _ in range(250):
        await host.socket.send('{"type": "ping"}')
    await host.send_sheet("stop", [host.pulse["letter"] * 3, "", "", "", ""])
    await host.until(lambda: host.pulse["stopped"])
    assert set(host.refusals) == {"too_fast"}
    with suppress(ConnectionClosed):
        for _ in range(200):
            await host.socket.send("rubbish")
    assert await host.ending() == await host.knock(host.code) == "flooded"


async def test_reactions_are_of_a_fixed_few_and_not_in_a_stream(new_client):
    host = await new_client().create_room()
    for emoji in ("👏", "😂", "🔥", "Madrid"):
        await host.socket.send(json.dumps({"type": "react", "emoji": emoji}))
    await host.until(lambda: host.refusals and any("👏" in frame for frame in host.frames))
    reactions = [json.loads(frame) for frame in host.frames if '"type":"reaction"' in frame]
    assert (reactions[0]["name"], host.refusals) == ("Host", ["malformed"])
    assert len(reactions) < 3


async def test_styles_are_compressed_and_still_revalidated(new_client):
    http = new_client().http
    first = await http.get("/static/css/page.css")
    again = await http.get("/static/css/page.css", headers={"If-None-Match": first.headers["etag"]})
    assert (first.headers["content-encoding"], again.status_code) == ("gzip", 304)
