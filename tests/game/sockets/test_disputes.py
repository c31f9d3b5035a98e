"""The judge and the search inside the real embedded server."""

import asyncio

import pytest

from tests.support import disputes
from tests.support.endpoint import StandIn
from tests.support.server import Server, wait_until

pytestmark = pytest.mark.long


@pytest.fixture(scope="module")
def model():
    with StandIn() as model:
        yield model


@pytest.fixture(scope="module")
def server(data_folder, model):
    with Server(data_folder, time_scale=0.5, **model.env) as server:
        yield server
    assert "Traceback" not in server.output


async def test_a_faulty_endpoint_holds_up_no_other_room(server, model):
    await disputes.assert_faults_hold_up_no_other_room([server.url], model)


async def test_fifty_people_searching_at_once_are_each_seated_once(server):
    await disputes.assert_fifty_searchers_are_seated_once([server.url])


async def test_a_search_lasts_until_its_last_tab_closes(server):
    def seats():
        [(state,)] = server.query("SELECT state FROM game_liveroom WHERE gathering = 'ko'")
        return state.count('"player"')

    async with disputes.clients([server.url], 1) as [person]:
        await person.prepare_search("ko")
        assert server.query("SELECT id FROM game_liveroom WHERE gathering = 'ko'") == []
        await person.connect()
        first_tab = person.socket
        await person.connect()
        await first_tab.close()
        assert (seats(), person.pulse["clock"]) == (1, None)
        await person.socket.close()
        wait_until(lambda: not seats(), seconds=5)  # Sooner than silence would drop them.


async def test_the_largest_review_and_table_reach_every_screen(server):
    async with disputes.clients([server.url], 6) as people:
        host, *guests = people
        await host.sign_up("member")
        await host.create_room()
        await asyncio.gather(*(guest.join(host.code) for guest in guests))
        categories = ["가" * 29 + name for name in "abcdefghijkl"]
        await host.send("options", rule_set="stop", rounds=1, seconds=180, categories=categories)
        await host.send("start")
        for seat, person in enumerate(people):
            await person.reach("writing")
            words = [f"{host.pulse['letter']}{seat} word ".ljust(40, "뷁")] * 12
            await person.save(words)
        await person.send_sheet("stop", words)
        for person in people:
            await person.reach("review")
            assert "".join(person.frames).count("data-claim=") == 72
            await person.send("done")
        assert all([(await disputes.outcome(person))[1] == 120 for person in people])


async def test_whoever_is_matched_with_a_frozen_page_searches_again(server):
    async with disputes.clients([server.url], 2) as [frozen, awake]:
        await frozen.search("ru")
        frozen.reader.cancel()
        await awake.search("ru")
        await asyncio.wait_for(awake.socket.wait_closed(), 20)
        assert (awake.socket.close_code, awake.pulse["phase"]) == (4000, "lobby")
        await awake.connect()
        assert len(awake.pulse["dots"]) == 1
