"""`make bench`: six-seat rooms play real matches against a site started on loopback."""

import argparse
import asyncio
import gc
import json
import math
import resource
import sys
import tempfile
import time
from contextlib import contextmanager

import psutil

from game.rules.options import CLASSIC_CATEGORIES
from tests.load.table import Table, Tally, words_by_letter
from tests.support.server import Server
from tests.support.stack import MissingProgram, Stack

# About one round, so that at any moment the rooms are spread over every phase.
STAGGER = 60
LONGEST_MATCH = 240


@contextmanager
def running_site(kind, webs, pace):
    """Gives the site, its addresses, and its processes by name."""
    if kind == "embedded":
        with tempfile.TemporaryDirectory() as folder, Server(folder, time_scale=pace) as server:
            yield server, [server.url], {"web": server}
    else:
        with Stack(PENSDOWN_TIME_SCALE=pace) as stack:
            stack.start(webs)
            yield stack, [web.url for web in stack.webs], stack.processes


def cpu_seconds(process):
    """With its children, living or ended: PostgreSQL has one for each connection."""
    parent = psutil.Process(process.child.pid)
    return sum(sum(each.cpu_times()[:4]) for each in [parent, *parent.children()])


def python_megabytes(processes):
    ours = [p for name, p in processes.items() if name not in ("postgres", "redis")]
    return sum(psutil.Process(p.child.pid).memory_info().rss for p in ours) / 2**20


def p99_ms(seconds):
    return round(sorted(seconds)[math.ceil(len(seconds) * 0.99) - 1] * 1000, 1) if seconds else None


async def play(table, delay):
    await asyncio.sleep(delay)
    try:
        async with asyncio.timeout(LONGEST_MATCH):
            await table.play()
    except Exception as error:
        table.tally.errors.append(f"Room {table.number} did not finish: {error!r}")
        return None
    return table


async def measure(site, urls, processes, rooms, pace):
    tally = Tally()
    tables = [Table(number, urls, tally, pace) for number in range(rooms)]
    for category in CLASSIC_CATEGORIES:
        words_by_letter(category)
    for table in tables:
        await table.register()

    gc.freeze()  # The driver's own pauses would be counted against the server.
    before, driver_before = {n: cpu_seconds(p) for n, p in processes.items()}, time.process_time()
    matches = asyncio.gather(*(play(t, t.number / rooms * STAGGER * pace) for t in tables))
    memory = []
    while not matches.done():
        await asyncio.wait([matches], timeout=2)
        memory.append(python_megabytes(processes))
    cpu = {name: cpu_seconds(process) - before[name] for name, process in processes.items()}
    driver = time.process_time() - driver_before

    for table in filter(None, matches.result()):
        table.audit(site)
    tally.errors += [line for line in site.output.splitlines() if " ERROR " in line]
    return tally, cpu, driver, max(memory)


def report(rooms, tally, cpu, driver, memory):
    def per_round(seconds):
        return round(seconds * 1000 / max(tally.rounds, 1), 1)

    for error in tally.errors[:20]:
        print(error)
    print("Samples:", {kind: len(getattr(tally, kind)) for kind in ("stops", "commands", "timers")})
    print("CPU ms a round:", ", ".join(f"{name} {per_round(used)}" for name, used in cpu.items()))
    figures = {
        "rooms": rooms,
        "stop_p99_ms": p99_ms(tally.stops),
        "command_p99_ms": p99_ms(tally.commands),
        "timer_p99_ms": p99_ms(tally.timers),
        "cpu_ms_per_round": per_round(sum(cpu.values())),
        "driver_cpu_ms_per_round": per_round(driver),
        "rss_mb": round(memory),
        "lost_answers": tally.lost_answers,
        "errors": len(tally.errors),
    }
    print(json.dumps(figures))


def main():
    parser = argparse.ArgumentParser(prog="make bench", description=__doc__)
    parser.add_argument("--rooms", type=int, choices=range(1, 1001), metavar="1..1000", default=60)
    parser.add_argument("--stack", choices=["full", "embedded"], default="full")
    parser.add_argument("--webs", type=int, default=1, help="web processes of the full stack")
    parser.add_argument("--pace", type=float, default=1, help="scales all times; for a smoke test")
    chosen = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 10_240), most_files))
    print(
        f"Rooms: {chosen.rooms}, on the {chosen.stack} stack. It takes up to 5 minutes.", flush=True
    )
    with running_site(chosen.stack, chosen.webs, chosen.pace) as running:
        measured = asyncio.run(measure(*running, chosen.rooms, chosen.pace))
    report(chosen.rooms, *measured)
    tally = measured[0]
    return 1 if tally.errors or tally.lost_answers else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except MissingProgram as missing:
        sys.exit(str(missing))
