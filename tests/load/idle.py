"""Start-up time, command latency and memory of one idle embedded server: `make figures`."""

import asyncio
import json
import tempfile
import time
from pathlib import Path
from statistics import median
from urllib.request import urlopen

import psutil

from tests.support.client import Client
from tests.support.server import Server, wait_until

RESTARTS = 5


def seconds_to_start(server):
    began = time.perf_counter()
    server.start()
    return time.perf_counter() - began


def seconds_from_empty(server):
    began, seconds = time.perf_counter(), {}
    urlopen(server.start().url).close()
    seconds["home_page_s"] = time.perf_counter() - began
    asyncio.run(start_a_match(server.url))
    seconds["first_match_s"] = time.perf_counter() - began
    wait_until(lambda: "lists are loaded" in server.output, 300)
    return seconds | {"all_lists_s": time.perf_counter() - began}


async def start_a_match(url):
    host = Client(url)
    await host.create_room()
    await host.send("add_bot", level="easy")
    await host.send("start")
    await host.reach("reel")
    await host.close()


async def reach_everyone(table, sending, has_arrived):
    """Milliseconds from a command to the last screen that shows it."""
    await asyncio.sleep(0.05)
    began = time.perf_counter()
    await sending
    await asyncio.gather(*(p.until(lambda p=p: has_arrived(p.pulse)) for p in table))
    return (time.perf_counter() - began) * 1000


async def play_round(table):
    await asyncio.gather(*(player.reach("writing") for player in table))
    letter = table[0].pulse["letter"]
    for seat, player in enumerate(table, 1):
        sheet = [f"{letter}{seat}unlisted", "Ж", "Ж", "Ж", "Ж"]
        sending = player.send_sheet("draft", sheet)
        yield await reach_everyone(table, sending, lambda p, s=seat: p["dots"][str(s)] == 5)
    for player in table:
        sheet = [f"{letter}unlisted", "Ж", "Ж", "Ж", "Ж"] if player is table[0] else ["Ж"] * 5
        shown = [other.pulse for other in table]
        sending = player.send_sheet("stop", sheet)
        yield await reach_everyone(
            table, sending, lambda p, old=shown: all(p is not o for o in old)
        )
    for ups, player in enumerate(table[1:], 1):
        yield await reach_everyone(
            table,
            player.send("vote", ballot=0, up=True),
            lambda p, n=ups: p["phase"] == "scores" or p["ballots"]["0"][0] == n,
        )


async def play_match(url):
    table = [Client(url) for _ in range(6)]
    await table[0].sign_up("host")
    await table[0].create_room()
    for player in table[1:]:
        await player.join(table[0].code)
    await table[0].send("options", rounds=8)
    times = [await reach_everyone(table, table[0].send("start"), lambda p: p["phase"] == "reel")]
    for _ in range(8):
        times += [milliseconds async for milliseconds in play_round(table)]
    await asyncio.gather(*(player.close() for player in table))
    return times


def peak_megabytes(server):
    status = Path(f"/proc/{server.child.pid}/status")
    if status.exists():
        return int(status.read_text().split("VmHWM:")[1].split()[0]) / 1024
    return psutil.Process(server.child.pid).memory_info().rss / 2**20


def main():
    with tempfile.TemporaryDirectory() as folder:
        server = Server(folder, time_scale=0.25)
        try:
            first_start = seconds_from_empty(server)
            times = asyncio.run(play_match(server.url))
            peak = peak_megabytes(server)
            restarts = []
            for _ in range(RESTARTS):
                server.stop()
                restarts.append(seconds_to_start(server))
        finally:
            server.stop()
    figures = {
        **first_start,
        "slowest_restart_s": max(restarts),
        "commands": len(times),
        "median_command_ms": median(times),
        "slowest_command_ms": max(times),
        "peak_rss_mb": peak,
    }
    print(json.dumps({name: round(value, 1) for name, value in figures.items()}))


if __name__ == "__main__":
    main()
