"""How long matches wait while the largest file is imported and undone, in each of the two ways."""

import argparse
import asyncio
import csv
import gc
import json
import re
import tempfile
import time
from itertools import count
from pathlib import Path
from random import Random
from string import ascii_lowercase

import openpyxl

from tests.load import bench
from tests.load.site import running_site
from tests.load.table import Table
from tests.load.tally import Tally, percentile_ms
from tests.support.client import Client
from tests.support.server import PENSDOWN, environment, run_pensdown

IMPORT = "/admin/wordlists/word/import/"
LIST = {"language": "en", "category": "animal"}
PACE = 0.5
WAITS = ("commands", "stops", "timers")


def write_file(path, rows):
    """In no order, which is the worst for the indexes. Every fourth word has an alias."""
    rng = Random(1)
    words = ("".join(rng.choices(ascii_lowercase, k=10)) for _ in range(rows))
    table = [("word", "aliases"), *((w, "" if n % 4 else w + "s") for n, w in enumerate(words))]
    if path.suffix == ".xlsx":
        book = openpyxl.Workbook(write_only=True)
        sheet = book.create_sheet()
        for row in table:
            sheet.append(row)
        book.save(path)
    else:
        with path.open("w", newline="") as file:
            csv.writer(file).writerows(table)


class Curator(Client):
    def __init__(self, site, file):
        super().__init__(site.urls[0])
        self.http.timeout, self.site, self.file = 3600, site, file

    async def submit(self, expected, files=None, **form):
        form["csrfmiddlewaretoken"] = self.http.cookies["pensdown_csrf"]
        page = await self.http.post(IMPORT, data=form, files=files, follow_redirects=True)
        assert expected in page.text, page.text
        return page.text

    async def admin_preview(self):
        page = await self.submit(" new, ", {"import_file": self.file.read_bytes()}, **LIST)
        self.upload = re.search(r'name="upload" value="(\w+)', page)[1]

    async def admin_import(self):
        await self.submit("Imported: ", upload=self.upload, confirm="1")

    async def admin_undo(self):
        page = (await self.http.get(IMPORT)).text
        await self.submit("Undone: ", undo=re.search(r'name="undo" value="(\w+)', page)[1])

    async def command(self, *arguments):
        child = await asyncio.create_subprocess_exec(
            PENSDOWN, "importwords", *arguments, env=environment(**self.site.env)
        )
        assert await child.wait() == 0

    async def command_import(self):
        await self.command(self.file, *(f"--{name}={value}" for name, value in LIST.items()))

    async def command_undo(self):
        await self.command("--undo")

    async def nothing(self):
        await asyncio.sleep(30)


async def play(site, tally, done, number, host):
    await asyncio.sleep(number / tally.rooms * bench.STAGGER * PACE)
    for match in count():
        table = Table(number + match * tally.rooms, host, site.urls, tally, PACE)
        await table.play()
        await asyncio.to_thread(table.audit, site.store)
        if done.is_set():
            return


async def measure(site, file, hosts):
    curator, tally, done = Curator(site, file), Tally(len(hosts)), asyncio.Event()
    await curator.sign_up("curator")
    run_pensdown("addcurator", "curator", **site.env).check_returncode()
    steps = [curator.nothing, curator.admin_preview, curator.admin_import, curator.admin_undo]
    async with asyncio.TaskGroup() as rooms:
        for host in enumerate(hosts):
            rooms.create_task(play(site, tally, done, *host))
        for step in [*steps, curator.command_import, curator.command_undo]:
            began, before = time.time(), [len(getattr(tally, kind)) for kind in WAITS]
            await step()
            seconds = round(time.time() - began)
            await asyncio.sleep(1)
            waits = [
                s for kind, n in zip(WAITS, before, strict=True) for s in getattr(tally, kind)[n:]
            ]
            figures = {"step": step.__name__, "seconds": seconds, "waits": len(waits)}
            figures |= {"p99_ms": percentile_ms(waits, 0.99), "slowest_ms": percentile_ms(waits, 1)}
            print(json.dumps(figures | {"rss_mb": round(site.python_megabytes())}), flush=True)
        done.set()
    await curator.close()
    errors = tally.errors + [line for line in site.store.output.splitlines() if " ERROR " in line]
    print(json.dumps({"lost_answers": tally.lost_answers, "errors": errors}))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stack", choices=["full", "embedded"], default="embedded")
    parser.add_argument("--format", choices=["csv", "xlsx"], default="csv")
    parser.add_argument("--rows", type=int, default=500_000)
    parser.add_argument("--rooms", type=int, default=10)
    chosen = parser.parse_args(namespace=argparse.Namespace(stored=0))
    with tempfile.TemporaryDirectory() as folder, running_site(chosen.stack, pace=PACE) as site:
        write_file(file := Path(folder, f"words.{chosen.format}"), chosen.rows)
        hosts = bench.prepare(site, chosen)
        gc.freeze()  # The driver's own pauses would be counted against the server.
        asyncio.run(measure(site, file, hosts))


if __name__ == "__main__":
    main()
