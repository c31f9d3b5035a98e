"""This version opens, whole, the database that each release saved."""

import re
from contextlib import AsyncExitStack
from html import escape

import pytest

from tests.release import curating, playing, saved_database
from tests.support.client import Client
from tests.support.server import Server

RELEASES = sorted(path for path in saved_database.SAVED.iterdir() if path.is_dir())


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
@pytest.mark.long
async def test_a_saved_database_opens_whole(release, tmp_path):
    facts = saved_database.restore(release, tmp_path)
    async with AsyncExitStack() as stack:
        server = stack.enter_context(Server(tmp_path, time_scale=0.1))
        host, guest, newcomer = (Client(server.url) for _ in range(3))
        for client in (host, guest, newcomer):
            stack.push_async_callback(client.close)
        for player, saved in zip((host, guest), facts["players"], strict=True):
            await check_player(player, saved)
        await check_edits(host, facts["edits"])
        if "duel" in facts:  # 0.1.0 had none.
            assert "Kim" in await playing.page(host, facts["duel"])
            assert "challenges you" in await playing.page(newcomer, facts["duel"])
        await check_match_resumes((host, guest), facts)
        await check_match_ends((host, guest), facts)
        await check_set_up(host, facts)
        # Last, since a log-in may renew the password's hash, which ends the other sessions.
        await check_password(newcomer, facts)
    assert "Traceback" not in server.output


async def check_player(player, saved):
    for name, value in saved["cookies"].items():
        player.http.cookies.set(name, value, domain="127.0.0.1")
    download = await playing.download(player)
    assert cut_to(saved["download"], download) == saved["download"]
    for match in download["matches"]:
        assert sum(round["total"] for round in match["rounds"]) == match["total"]
    for sheet in download["sheets"]:
        assert f'data-score="{sheet["score"]}"' in await playing.page(player, sheet["page"])
    finished = download["matches"][0]
    assert finished["page"] in await playing.page(player, "/history/")
    replay = await playing.page(player, finished["page"])
    assert all(escape(answer["text"]) in replay for answer in finished["answers"])


async def check_edits(curator, edits):
    assert edits["added"] in await curating.search(curator, edits["added"])
    assert edits["edited"] in await curating.search(curator, edits["alias"])
    assert edits["removed"] not in await curating.search(curator, edits["removed"])
    # The shipped words have been loaded around them.
    assert "zebra" in await curating.search(curator, "zebra")


async def check_match_resumes(table, facts):
    room = facts["room"]
    for player, saved in zip(table, facts["players"], strict=True):
        await player.join(room["code"])
        await player.until(lambda player=player: player.saved)
        player.seq = player.saved["seq"]
        expected = {"phase": "writing", "seat": saved["seat"], **room}
        assert cut_to(expected, player.pulse) == expected
        assert player.saved["words"] == saved["draft"]
    assert await playing.scores(table[0]) == facts["scores"]
    # Loosely, since the clock runs from the first return.
    assert table[1].seconds_left == pytest.approx(facts["seconds_left"], abs=20)


async def check_match_ends(table, facts):
    """The guest sends nothing in the resumed round, so what is scored is the saved draft."""
    room, sheets = facts["room"], facts["sheets"]
    await playing.stop(table, sheets[room["letter"]][0])
    await playing.see_round_out(table, room["turn"])
    await playing.play_to_the_end(table, sheets.get)
    for place, player in enumerate(table):
        match = (await playing.download(player))["matches"][-1]
        written = {(a["letter"], a["column"]): a["text"] for a in match["answers"]}
        assert written == {
            (letter, column): word
            for letter in sheets
            for column, word in enumerate(sheets[letter][place])
        }
        assert match["status"] == "finished"
        assert match["total"] == sum(answer["points"] for answer in match["answers"])
        assert escape(sheets[room["letter"]][place][0]) in await playing.page(player, match["page"])
        assert not player.refusals


async def check_set_up(host, facts):
    profile = await playing.page(host, "/profile/")
    assert facts["set_up"] in profile
    [opener] = re.findall(r"/profile/set-ups/\d+/open/", profile)
    opened = await host.post("/profile/", to=opener)
    await host.socket.close()
    await host.join(opened.headers["location"].split("/")[2])
    [set_up] = facts["players"][0]["download"]["set_ups"]
    assert cut_to(set_up["options"], host.pulse["options"]) == set_up["options"]


async def check_password(client, facts):
    assert (await client.post("/accounts/login/", **facts["log_in"])).status_code == 302
    assert (await playing.download(client))["account"]["username"] == facts["log_in"]["login"]


def cut_to(saved, found):
    """What was found, less any fields that a later version has added."""
    if isinstance(saved, dict) and isinstance(found, dict):
        return {name: cut_to(saved[name], found[name]) for name in saved if name in found}
    if isinstance(saved, list) and isinstance(found, list) and len(saved) == len(found):
        return list(map(cut_to, saved, found))
    return found
