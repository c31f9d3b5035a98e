"""A visitor who floods a full site and asks it for more rooms, while the benchmark plays."""

import asyncio
from itertools import cycle, islice

from tests.support.abuse import FLOODS, deaf_socket, is_cut_off
from tests.support.client import Client

# A second apart, which ends before the first match does and leaves the site a room to spare.
ATTEMPTS = 80


async def pester(url, tally, pace):
    pest = await Client(url, "127.2.0.1").create_room()
    while tally.rooms_opened < tally.rooms:  # noqa: ASYNC110
        await asyncio.sleep(pace)
    for flood in islice(cycle(FLOODS), round(ATTEMPTS * pace)):
        await asyncio.gather(
            _flood(pest, flood, tally), _ask_for_room(url, tally), asyncio.sleep(1)
        )
    await pest.close()


async def _flood(pest, flood, tally):
    raw = await asyncio.to_thread(deaf_socket, pest)
    if not await asyncio.to_thread(is_cut_off, raw, *FLOODS[flood]):
        tally.errors.append(f"A flood of {flood} was not cut off")


async def _ask_for_room(url, tally):
    latecomer = Client(url, "127.2.0.2")
    response = await latecomer.post("/", name="Late", action="create")
    await latecomer.close()
    if response.status_code != 503:
        tally.errors.append(f"A room past the limit was answered with {response.status_code}")
