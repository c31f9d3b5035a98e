"""Forty people behind one address."""

import asyncio

from tests.support.client import Client

CLASS = 40


async def assert_all_get_in(urls):
    """All at once, each mistypes a password and three codes, signs up, hosts and joins."""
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
