"""Rooms of socket clients that keep a judge busy, and random searches. Both settings run these."""

import asyncio
from collections import Counter
from contextlib import asynccontextmanager

from tests.support.client import Client
from tests.support.endpoint import FAULTS
from tests.support.server import wait_until


@asynccontextmanager
async def clients(urls, count):
    people = [Client(urls[n % len(urls)]) for n in range(count)]
    try:
        yield people
    finally:
        await asyncio.gather(*(person.close() for person in people))


async def dispute(host, guest, word, once=lambda: True):
    """Play one round up to the end of its review. The guest has challenged the host's `word`."""
    await host.create_room()
    await guest.join(host.code)
    await host.send("options", rule_set="stop", rounds=1, seconds=180, categories=["A", "B"])
    await host.send("start")
    await host.reach("writing")
    await host.send_sheet("stop", [host.pulse["letter"] + f"x word {word}"] * 2)
    await guest.reach("review")
    await guest.send("challenge", claim=0)
    await guest.send("done")
    await host.reach("review")
    await asyncio.to_thread(wait_until, once)
    await host.send("done")


async def outcome(guest):
    """The score table, and the guest's total."""
    await guest.until(lambda: any('class="scores' in frame for frame in guest.frames))
    table = next(frame for frame in guest.frames if 'class="scores' in frame)
    return table, int(table.partition('data-seat="2" data-score="')[2].partition('"')[0])


async def assert_faults_hold_up_no_other_room(urls, model):
    """More hearings hang than any pool has threads, and a sound one is still heard at once."""
    words = [*FAULTS, *["hang"] * 5]
    async with clients(urls, 2 * len(words) + 2) as people:
        *faulty, sound = zip(people[::2], people[1::2], strict=True)
        playing = [
            dispute(*room, f"{w}{n}") for n, (room, w) in enumerate(zip(faulty, words, strict=True))
        ]
        await asyncio.gather(
            *playing, dispute(*sound, "yes", once=lambda: _are_heard(model, words))
        )
        table, total = await outcome(sound[1])
        assert ("judged valid" in table, total) == (True, -5)
        for (_, guest), word in zip(faulty, words, strict=True):
            table, total = await outcome(guest)
            why = "judge failed" if word in ("busy", "babble") else "judge timed out"
            assert (why in table, total) == (True, 0)


def _are_heard(model, words):
    heard = {answer.split()[-1] for answer in model.asked}
    return heard >= {f"{word}{n}" for n, word in enumerate(words)}


async def assert_fifty_searchers_are_seated_once(urls):
    async with clients(urls, 55) as people:
        leavers, searchers = people[:5], people[5:]
        for leaver in leavers:
            await leaver.search("fr")
            await leaver.post("/", to="/random/fr/leave/")
        await asyncio.gather(*(person.prepare_search("fr") for person in searchers))
        await asyncio.gather(*(person.connect() for person in searchers))

        def are_playing():
            """On a slow machine a room may start with three, which leaves one person over."""
            return sum(person.pulse["phase"] == "lobby" for person in searchers) <= 1

        await asyncio.to_thread(wait_until, are_playing)
        seats = {(person.pulse["code"], person.pulse["seat"]) for person in searchers}
        assert len(seats) == 50
        sizes = Counter(code for code, _ in seats)
        assert all(sizes[p.pulse["code"]] == len(p.pulse["dots"]) <= 4 for p in searchers)
