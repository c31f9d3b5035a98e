"""The socket of the real server."""

import asyncio
import json

import pytest
import websockets

from tests.support.client import Client

MALFORMED = [
    "",
    "not json",
    "[]",
    "[" * 5000,
    b"\x00\xff",
    '{"type": "nope"}',
    '{"type": ["start"]}',
    '{"type": "start"}',
    '{"type": "start", "turn": [0, 0], "seat": 1}',
    '{"type": "add_bot", "turn": [0, 0], "level": "god"}',
    '{"type": "options", "turn": [0, 0], "rounds": 3.5}',
    '{"type": "rename", "turn": [0, 0], "name": "\\ud800"}',
    '{"type": "draft", "turn": [0, 0], "seq": 1e99, "words": []}',
    '{"type": "draft", "turn": [0, 99999], "seq": 1, "words": []}',
    '{"type": "draft", "turn": [0, 0], "seq": 1, "words": [null]}',
]


@pytest.fixture
async def people(server):
    """The host, a guest, and a third who has not joined."""
    people = [Client(server.url) for _ in range(3)]
    await people[0].create_room()
    await people[1].join(people[0].code)
    await people[0].until(lambda: people[0].pulse["can"]["start"])
    yield people
    await asyncio.gather(*(person.close() for person in people))


async def refusal(client, sending):
    client.refusals.clear()
    await sending
    await client.until(lambda: client.refusals)
    return client.refusals[0]


async def start_writing(host, guest):
    await host.send("start")
    await asyncio.gather(host.reach("writing"), guest.reach("writing"))
    return host.pulse["letter"]


async def test_bad_commands_are_refused_and_disturb_nobody(people):
    host, guest, _ = people
    guest.frames.clear()
    for frame in MALFORMED:
        assert await refusal(host, host.socket.send(frame)) == "malformed", frame
    assert await refusal(host, host.send("options", rounds=4)) == "no_such_option"
    assert await refusal(host, host.send("rename", name="x" * 21)) == "bad_name"
    assert await refusal(host, host.send("vote", ballot=0, up=True)) == "out_of_phase"
    assert await refusal(host, host.send("start", turn=[7, 1])) == "stale"
    assert await refusal(guest, guest.send("start")) == "not_host"
    assert {json.loads(frame)["type"] for frame in guest.frames} <= {"welcome", "ping", "refused"}
    assert await start_writing(host, guest)


async def test_an_oversized_frame_closes_only_its_own_socket(people):
    host, guest, _ = people
    await guest.socket.send("x" * 20_000)
    await guest.socket.wait_closed()
    assert await guest.knock(guest.code) == "flooded"
    await host.send("start")
    await host.reach("writing")


async def test_rivals_get_dots_and_no_words_until_writing_is_over(people):
    host, guest, watcher = people
    letter = await start_writing(host, guest)
    sheet = [f"{letter}secretword", f"{letter}secretplace", "", "", ""]
    await host.save(sheet)
    await guest.until(lambda: guest.pulse["dots"]["1"] == 2)
    seen = len(guest.frames)
    await host.save([sheet[0] + "s", *sheet[1:]])
    await refusal(guest, guest.send("start"))
    assert not [frame for frame in guest.frames[seen:] if "dots" in frame], "no dot changed"
    await host.send_sheet("stop", sheet)
    await watcher.join(host.code)
    assert watcher.pulse["dots"]["1"] == 2
    pages = [(await rival.http.get(f"/r/{host.code}/")).text for rival in (guest, watcher)]
    assert await refusal(watcher, watcher.send_sheet("draft", sheet)) == "not_seated"
    assert "secret" not in "".join(guest.frames + watcher.frames + pages)
    await guest.send_sheet("stop", ["x", "", "", "", ""])
    await watcher.reach("review")
    assert "secretword" in "".join(watcher.frames)


async def test_a_second_socket_shares_the_seat_and_the_sheet(people):
    host, guest, _ = people
    sheet = [await start_writing(host, guest), "", "", "", ""]
    await guest.save(sheet)
    first, guest.saved = guest.socket, None
    await guest.connect()
    await first.close()
    await guest.until(lambda: guest.saved)
    assert (guest.pulse["seat"], guest.saved["words"], len(guest.pulse["dots"])) == (2, sheet, 2)


async def test_leaving_ends_the_leavers_sockets_for_good(people):
    host, guest, _ = people
    token = guest.http.cookies["pensdown_csrf"]
    await guest.http.post(f"/r/{guest.code}/leave/", data={"csrfmiddlewaretoken": token})
    await guest.reader
    assert (guest.socket.close_code, "You left" in guest.frames[-1]) == (1000, True)
    await host.until(lambda: not host.pulse["can"]["start"])


async def test_a_page_on_another_port_may_not_open_a_socket(people):
    with pytest.raises(websockets.InvalidStatus, match="403"):
        await people[0].open_socket(origin="http://127.0.0.1:1")


async def test_a_socket_to_no_room_or_from_no_player_is_told_why(people):
    host, guest, stranger = people
    stranger.code, guest.code = host.code, "ZZZZZ"
    assert "cookie" in await (await stranger.open_socket()).recv()
    assert "has closed" in await (await guest.open_socket()).recv()


async def test_sockets_that_close_while_being_written_to_disturb_nobody(people, server):
    host, guest, _ = people
    for _ in range(30):
        socket = await guest.open_socket()
        await socket.recv()
        await socket.send('{"type": "ping"}')
        await socket.close()
    assert await start_writing(host, guest)
    assert "Traceback" not in server.output


async def test_a_numbered_move_is_answered_by_its_number_even_when_malformed(people):
    host, *_ = people
    await host.send("rename", name="New", id=7)
    await host.send("rename", name=5, id=8)
    await host.until(lambda: host.refusals)
    messages = [json.loads(frame) for frame in host.frames if frame.startswith("{")]
    assert [(m["type"], m["id"]) for m in messages if "id" in m] == [("ack", 7), ("refused", 8)]
