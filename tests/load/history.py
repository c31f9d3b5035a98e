"""How fast a long history opens: `make history-figures`."""

import argparse
import asyncio
import json
from statistics import median

from tests.load.site import running_site
from tests.support.client import Client

MATCHES = 5000
VISITS = 9


def play_for_years():
    from django.db import connection

    from accounts.models import Player
    from tests.support.history import add_matches

    add_matches(Player.objects.get(user__username="veteran"), MATCHES)
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":  # As its autovacuum would have, over the years.
            cursor.execute("ANALYZE")


async def page_times(url):
    veteran = Client(url)
    await veteran.sign_up("veteran")
    await veteran.http.get("/")
    await asyncio.to_thread(play_for_years)
    times = {}
    for page in ("/history/", "/history/?page=250"):
        visits = [(await veteran.http.get(page)).raise_for_status() for _ in range(VISITS)]
        assert "/ 250" in visits[0].text
        took = [round(visit.elapsed.total_seconds() * 1000) for visit in visits]
        times[page] = {"median_ms": median(took), "slowest_ms": max(took)}
    await veteran.close()
    return times


def main():
    parser = argparse.ArgumentParser(prog="make history-figures", description=__doc__)
    parser.add_argument("--stack", choices=["full", "embedded"], default="full")
    kind = parser.parse_args().stack
    with running_site(kind) as site:
        site.open_with_django()
        print(json.dumps(asyncio.run(page_times(site.urls[0]))))


if __name__ == "__main__":
    main()
