"""`make soak`: rooms play on while every process of the full stack is killed at random.

It fails if a confirmed answer was not scored, a total is wrong, or a match never ends.
"""

import argparse
import asyncio
import json
import sys
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from random import Random

import httpx
import psycopg

from tests.load import bench
from tests.load.robot import NO_CONNECTION
from tests.load.site import running_site
from tests.load.table import Table
from tests.load.tally import Tally
from tests.support.server import crash

PACE = 0.2
# Seconds for which a process lives once it is ready, and then stays dead.
UP, DOWN = (0.5, 8.0), (0.0, 1.0)
LONGEST_GATHERING, LONGEST_MATCH = 15, 1200
# Each room plays these in turn. Eight seats are a crowd.
GAMES = (
    ("classic", 6),
    ("stop", 6),
    ("party", 6),
    ("classic", 8),
    ("stop", 6),
    ("stop", 8),
    ("party", 8),
)
COULD_NOT_GATHER = (*NO_CONNECTION, TimeoutError, httpx.HTTPError, KeyError)


class Killer:
    """Each process has its own seeded run of lifetimes, so several are often down at once."""

    def __init__(self, processes, kills, seed):
        self.kills, self._left, self._lock = Counter(), kills, threading.Lock()
        self._lives = [(name, each, Random(f"{seed} {name}")) for name, each in processes.items()]
        self.is_done = False

    async def run(self):
        await asyncio.gather(*(asyncio.to_thread(self._torment, *life) for life in self._lives))
        self.is_done = True

    def _torment(self, name, process, rng):
        while self._take_a_turn(name):
            time.sleep(rng.uniform(*UP))
            crash(process)
            time.sleep(rng.uniform(*DOWN))
            while not _starts(process):
                time.sleep(0.2)

    def _take_a_turn(self, name):
        with self._lock:
            if self._left == 0:
                return False
            self._left -= 1
            self.kills[name] += 1
            if self._left % 100 == 0:
                print(f"{self._left} kills to go", flush=True)
            return True


def _starts(process):
    """One that finds the database down ends at once, and Compose would start it again."""
    with suppress(AssertionError):
        return process.start()
    return False


async def play(site, tally, killer, numbers, host):
    while not killer.is_done:
        number = next(numbers)
        table = Table(number, host, site.urls, tally, PACE, *GAMES[number % len(GAMES)])
        try:
            if await gathers(table):
                await asyncio.wait_for(table.play_match(), LONGEST_MATCH)
                await audit(table, site)
        except TimeoutError:
            tally.errors.append(f"The match in room {table.host.code} never ended")
        finally:
            await table.leave()


async def gathers(table):
    """A page that fails to load is tried again by its player. Here they open a new room."""
    with suppress(*COULD_NOT_GATHER):
        async with asyncio.timeout(LONGEST_GATHERING):
            await table.gather()
            return True
    await asyncio.sleep(1)
    return False


async def audit(table, site):
    while True:
        with suppress(psycopg.OperationalError):
            return await asyncio.to_thread(table.audit, site.store)
        await asyncio.sleep(0.5)


async def soak(site, chosen, hosts):
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(len(site.processes) + 2))
    tally, killer, numbers = (
        Tally(chosen.rooms),
        Killer(site.processes, chosen.kills, chosen.seed),
        count(),
    )
    await asyncio.gather(killer.run(), *(play(site, tally, killer, numbers, h) for h in hosts))
    return tally, killer.kills


def main():
    parser = argparse.ArgumentParser(prog="make soak", description=__doc__)
    parser.add_argument(
        "--kills", type=int, choices=range(1, 10_001), metavar="1..10000", default=1000
    )
    parser.add_argument("--rooms", type=int, choices=range(1, 51), metavar="1..50", default=8)
    parser.add_argument("--seed", type=int, default=1)
    chosen = parser.parse_args(namespace=argparse.Namespace(stored=0))
    with running_site("full", 2, PACE, PENSDOWN_LIMIT_ROOMS_PER_PLAYER="9999/h") as site:
        tally, kills = asyncio.run(soak(site, chosen, bench.prepare(site, chosen)))
    print(*tally.evidence.items(), *tally.errors, sep="\n")
    figures = {"kills": kills, "rounds": tally.rounds, "answers": tally.answers}
    print(json.dumps(figures | {"typed_too_late": tally.lost_answers, "errors": len(tally.errors)}))
    return 1 if tally.errors else 0


if __name__ == "__main__":
    sys.exit(main())
