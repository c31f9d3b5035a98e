"""Limits, log-outs and log-ins hold across web processes."""

import asyncio

import pytest

from config.limits import COUNTS
from tests.support.client import Client

CLASS = 40


@pytest.fixture
async def one_browser(stack):
    """The same cookies, sent to each of the two processes."""
    here, there = (Client(stack[name].url, source="127.2.0.1") for name in ("web", "web2"))
    there.http.cookies.jar = here.http.cookies.jar
    yield here, there
    await asyncio.gather(here.close(), there.close())


async def test_rooms_opened_through_one_process_count_in_the_other(one_browser):
    here, there = one_browser
    for _ in range(30):
        assert (await here.post("/", name="A")).status_code == 302
    assert (await there.post("/", name="A")).status_code == 429


async def test_sockets_are_counted_across_processes(one_browser):
    here, there = one_browser
    tabs = [(await here.create_room()).socket]
    tabs += [(await here.connect()).socket for _ in range(COUNTS["sockets_per_player"] - 1)]
    assert await there.knock(here.code) == "too_many_sockets"
    await asyncio.gather(*(tab.close() for tab in tabs))


async def test_logging_in_and_out_reaches_a_socket_of_the_other_process(one_browser):
    here, there = one_browser
    await there.sign_up("traveller")
    await there.post("/", to="/accounts/logout/")
    seat = (await here.create_room()).pulse["seat"]
    await there.log_in("traveller")
    await asyncio.wait_for(here.reader, 20)
    assert (await here.connect()).pulse["seat"] == seat
    await there.post("/", to="/accounts/logout/")
    assert await here.ending() == "logged_out"


async def test_a_class_of_forty_behind_one_address_meets_no_limit(stack):
    """All at once, each mistypes a password and three codes, signs up, hosts and joins."""
    urls = [stack["web"].url, stack["web2"].url]
    pupils = [Client(urls[number % len(urls)], source="127.3.0.1") for number in range(CLASS)]
    await asyncio.gather(*map(_arrive, pupils, range(CLASS)))
    tables = [pupils[number // 5 * 5].code for number in range(CLASS)]
    await asyncio.gather(*(pupil.socket.close() for pupil in pupils))
    await asyncio.gather(*map(Client.join, pupils, tables))
    assert all(pupil.pulse["seat"] and not pupil.refusals for pupil in pupils)
    await asyncio.gather(*(pupil.close() for pupil in pupils))


async def _arrive(pupil, number):
    pupil.http.timeout = 120
    wrong = await pupil.post("/accounts/login/", login=f"pupil{number}", password="not yet")
    assert "not correct" in wrong.text
    await pupil.sign_up(f"pupil{number}")
    for _ in range(3):
        assert (await pupil.post("/", name="P", action="join", code="BBBBB")).status_code == 200
    await pupil.create_room()
