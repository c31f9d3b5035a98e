"""`make bench`: rooms play real matches against a site started on loopback."""

import argparse
import asyncio
import gc
import resource
import sys
import time

import uvloop

from tests.load import floor, pest
from tests.load.site import running_site
from tests.load.table import PARTY_CATEGORIES, SEATS, Table, words_by_letter
from tests.load.tally import Tally
from tests.support.stack import MissingProgram

# About one round, so that at any moment the rooms are spread over every phase.
STAGGER = 60
LONGEST_MATCH = 1200


def prepare(site, chosen):
    """Gives each host's cookies."""
    for category in PARTY_CATEGORIES:
        words_by_letter(category)
    site.open_with_django()
    from tests.load import seeding

    if chosen.stored:
        seeding.finished_matches(chosen.stored)
    return list(seeding.hosts(chosen.rooms))


async def play(site, tally, chosen, number, host):
    """One match, or one after another until the minutes are up. Gives the finished tables."""
    until, finished = time.time() + chosen.minutes * 60, []
    await asyncio.sleep(number / chosen.rooms * STAGGER * chosen.pace)
    while not finished or time.time() < until:
        place = number + len(finished) * chosen.rooms
        table = Table(place, host, site.urls, tally, chosen.pace, chosen.rules, chosen.seats)
        try:
            async with asyncio.timeout(LONGEST_MATCH):
                await table.play()
        except Exception as error:
            tally.errors.append(f"Room {table.number} did not finish: {error!r}")
            break
        finished.append(table)
    return finished


async def measure(site, chosen, hosts):
    tally = Tally(chosen.rooms)
    before, driver_before = site.cpu_seconds(), time.process_time()
    matches = asyncio.gather(*(play(site, tally, chosen, *host) for host in enumerate(hosts)))
    if chosen.pest:
        pestering = asyncio.create_task(pest.pester(site.urls[0], tally, chosen.pace))
    while not matches.done():
        await asyncio.wait([matches], timeout=tally.SAMPLE_EVERY)
        tally.sample(site.python_megabytes())
    if chosen.pest:
        await asyncio.wait_for(pestering, LONGEST_MATCH)
    tally.cpu = {name: used - before[name] for name, used in site.cpu_seconds().items()}
    tally.driver_cpu = time.process_time() - driver_before
    for tables in matches.result():
        for table in tables:
            table.audit(site.store)
    tally.errors += [line for line in site.store.output.splitlines() if " ERROR " in line]
    return tally


def options():
    parser = argparse.ArgumentParser(prog="make bench", description=__doc__)
    parser.add_argument("--rooms", type=int, choices=range(1, 1001), metavar="1..1000", default=60)
    parser.add_argument("--stack", choices=["full", "embedded"], default="full")
    parser.add_argument("--rules", choices=["classic", "stop", "party"], default="classic")
    parser.add_argument("--seats", type=int, choices=range(4, 31), metavar="4..30", default=SEATS)
    parser.add_argument("--webs", type=int, default=2, help="web processes of the full stack")
    parser.add_argument("--floor", action="store_true", help="then replay the traffic to an echo")
    parser.add_argument("--pest", action="store_true", help="fill the site, and flood it too")
    parser.add_argument("--stored", type=int, default=0, help="finished matches to store first")
    parser.add_argument(
        "--minutes",
        type=int,
        choices=range(61),
        metavar="0..60",
        default=0,
        help="go on starting matches for this long",
    )
    parser.add_argument("--pace", type=float, default=1, help="scales all times; for a smoke test")
    chosen = parser.parse_args()
    if chosen.pest and chosen.minutes:
        parser.error("--pest leaves no room for the further matches of --minutes")
    return chosen


def main():
    chosen = options()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 20_000), most_files))
    print(
        f"Rooms: {chosen.rooms}, of {chosen.seats} seats, on the {chosen.stack} stack.", flush=True
    )
    # The pest has a room too. A finished one counts for a while beside the one that follows it.
    limit = chosen.rooms + 1 if chosen.pest else 2 * chosen.rooms
    # The pest is never made to wait, so that each of its floods reaches the site.
    env = {f"PENSDOWN_LIMIT_FLOODS_PER_{who}": "9/1s" for who in ("PLAYER", "ADDRESS")}
    env |= {
        "PENSDOWN_LIMIT_ROOMS": limit,
        "PENSDOWN_LIMIT_PEOPLE": max(SEATS, chosen.seats) * limit,
    }
    with running_site(chosen.stack, chosen.webs, chosen.pace, **env) as site:
        hosts = prepare(site, chosen)
        # The driver's own pauses would be counted against the server.
        gc.freeze()
        gc.set_threshold(700, 10, 10**6)
        tally = uvloop.run(measure(site, chosen, hosts))
    if chosen.floor:
        tally.floor_cpu = asyncio.run(floor.cpu_to_echo(tally.traffic))
    tally.report()
    return 1 if tally.errors or tally.lost_answers else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except MissingProgram as missing:
        sys.exit(str(missing))
