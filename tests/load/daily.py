"""`make daily-figures`: strangers play the daily sheet, and one opens a crowded day's result."""

import argparse
import asyncio
import gc
import json
import re
import resource
import sys
import time
from collections import Counter, defaultdict
from functools import cache
from random import Random

import uvloop

from tests.load.site import running_site
from tests.load.tally import percentile_ms
from tests.support.client import Client
from wordlists.languages.alphabets import ENGLISH
from wordlists.lists.shipped import DATA_DIR, read_entries

THINKING = (3.0, 13.0)
# A page saves when the typing pauses, so about twice for each word.
BETWEEN_DRAFTS = 1.2
SLIPS, RARE_WORDS = 0.15, 0.25
VISITS = 40


@cache
def words_for(category, letter):
    entries = read_entries(DATA_DIR / "en" / f"{category}.tsv")
    its = [entry for entry in entries if ENGLISH.initial(entry.word) == letter]
    everyday = [entry.word for entry in sorted(its, key=lambda e: e.rank or 0) if entry.rank]
    return everyday, [entry.word for entry in its]


class Stranger(Client):
    """A new browser at an address of its own."""

    def __init__(self, site, number, took):
        super().__init__(site.urls[0], f"127.1.{number // 250}.{number % 250 + 1}")
        self.site, self.rng, self.took = site, Random(number), took

    async def timed(self, kind, step):
        began = time.time()
        outcome = await step
        self.took[kind].append(time.time() - began)
        return outcome

    async def play(self, pace):
        await self.timed("first page", self.http.get("/daily/"))
        form = {"csrfmiddlewaretoken": self.http.cookies["pensdown_csrf"]}
        begun = await self.timed("start", self.http.post("/daily/", data=form))
        self.page = begun.headers["location"]
        sheet = await self.timed("sheet page", self.http.get(self.page))
        self.code = re.search(r'"code": "(\w+)"', sheet.text)[1]
        await self.timed("socket", self.connect())
        words = await self._write(pace)
        await self.timed("stop", self._stop(words))
        result = await self.timed("result", self.http.get(self.page))
        await self.close()
        assert "data-score" in result.text
        return self.page.split("/")[2], words

    async def _write(self, pace):
        categories = categories_of(self.site.store, self.pulse["letter"])
        words = [""] * len(categories)
        for column, category in enumerate(categories):
            word = self._word(*words_for(category, self.pulse["letter"]))
            for wait, text in (self.rng.uniform(*THINKING), word[:1]), (BETWEEN_DRAFTS, word):
                await asyncio.sleep(wait * pace)
                words[column] = text
                await self.timed("draft", self.save(list(words)))
        return words

    def _word(self, everyday, every):
        roll = self.rng.random()
        if roll < RARE_WORDS:
            return self.rng.choice(every)
        word = everyday[int(len(everyday) * self.rng.random() ** 2)]
        return word[:-2] + word[-1] + word[-2] if roll > 1 - SLIPS else word

    async def _stop(self, words):
        await self.send_sheet("stop", words)
        assert await self.ending() == "closed"


@cache
def categories_of(store, letter):
    """A page has only their names. Midnight may bring a second day, on another letter."""
    [(its,)] = store.query(f"SELECT categories FROM game_day WHERE letter = '{letter}'")
    return json.loads(its) if isinstance(its, str) else its


def lost_words(sheets):
    from game.models import PlayedAnswer

    boxes = PlayedAnswer.objects.values_list("round__match__token", "column", "text")
    stored = {(token, column): text for token, column, text in boxes}
    return sum(stored.get((t, n)) != word for t, words in sheets for n, word in enumerate(words))


def store_sheets(total):
    """Copies of the sheets that were played, each with a player and a match of its own."""
    from django.db import transaction

    from game.models import PlayedAnswer, SoloSheet

    played = list(SoloSheet.objects.select_related("player", "match", "day"))
    boxes = defaultdict(list)
    for box in PlayedAnswer.objects.select_related("round", "participant"):
        boxes[box.round.match_id].append(box)
    with transaction.atomic():
        for stored in range(len(played), total, len(played)):
            _copy(played[: total - stored], boxes, stored)
        _count_again()
    return SoloSheet.objects.count()


def _copy(sheets, boxes, offset):
    def copies(rows, changes):
        rows = list(rows)
        model, fields = type(rows[0]), [f.attname for f in rows[0]._meta.fields if f.name != "id"]
        made = (model(**{f: getattr(r, f) for f in fields} | changes(r)) for r in rows)
        return dict(
            zip((r.pk for r in rows), (r.pk for r in model.objects.bulk_create(made)), strict=True)
        )

    its = [box for sheet in sheets for box in boxes[sheet.match_id]]
    players = copies((s.player for s in sheets), lambda row: {})
    matches = copies((s.match for s in sheets), lambda row: {"token": f"{offset}-{row.pk}"})

    def owned(row):
        return {"player_id": players[row.player_id], "match_id": matches[row.match_id]}

    copies(sheets, owned)
    seats = copies({box.participant for box in its}, owned)
    rounds = copies({box.round for box in its}, lambda row: {"match_id": matches[row.match_id]})
    copies(
        its, lambda b: {"round_id": rounds[b.round_id], "participant_id": seats[b.participant_id]}
    )


def _count_again():
    from game.models import Day, ScoreCount, SoloSheet, WordCount

    for day in Day.objects.all():
        scores = Counter(SoloSheet.objects.filter(day=day).values_list("score", flat=True))
        day.scores.all().delete()
        ScoreCount.objects.bulk_create(
            ScoreCount(day=day, score=s, times=n) for s, n in scores.items()
        )
        factor = scores.total() // day.voices
        words = list(day.words.all())
        for word in words:
            word.times *= factor
        WordCount.objects.bulk_update(words, ["times"])
        Day.objects.filter(pk=day.pk).update(voices=day.voices * factor)


async def result_ms(stranger):
    visitor = Client(stranger.url)
    visitor.http.cookies = stranger.http.cookies
    visits = [(await visitor.http.get(stranger.page)).raise_for_status() for _ in range(VISITS)]
    await visitor.close()
    return percentile_ms([visit.elapsed.total_seconds() for visit in visits], 0.5)


async def measure(site, chosen):
    took, before = defaultdict(list), sum(site.cpu_seconds().values())
    strangers = [Stranger(site, number, took) for number in range(chosen.sheets)]
    gc.freeze()  # The driver's own pauses would be counted against the server.

    async def arrive(number):
        await asyncio.sleep(number / chosen.sheets * chosen.seconds)
        return await strangers[number].play(chosen.pace)

    outcomes = await asyncio.gather(*map(arrive, range(chosen.sheets)), return_exceptions=True)
    errors = [repr(each) for each in outcomes if isinstance(each, Exception)]
    errors += [line for line in site.store.output.splitlines() if " ERROR " in line]
    print(*list(dict.fromkeys(errors))[:20], sep="\n")
    sheets = [each for each in outcomes if not isinstance(each, Exception)]
    return {
        "sheets": len(sheets),
        "p99_ms": {kind: percentile_ms(its, 0.99) for kind, its in took.items()},
        "cpu_ms_per_sheet": round((sum(site.cpu_seconds().values()) - before) * 1000 / len(sheets)),
        "rss_mb": round(site.python_megabytes()),
        "lost_answers": await asyncio.to_thread(lost_words, sheets),
        "errors": len(errors),
        "result_median_ms": await result_ms(strangers[0]),
        "stored": await asyncio.to_thread(store_sheets, chosen.stored),
        "result_median_ms_when_stored": await result_ms(strangers[0]),
    }


def main():
    parser = argparse.ArgumentParser(prog="make daily-figures", description=__doc__)
    parser.add_argument(
        "--sheets", type=int, choices=range(1, 5001), metavar="1..5000", default=2000
    )
    parser.add_argument("--seconds", type=float, default=300, help="over which they begin")
    parser.add_argument("--stored", type=int, default=100_000, help="sheets of the day, afterwards")
    parser.add_argument("--stack", choices=["full", "embedded"], default="embedded")
    parser.add_argument("--pace", type=float, default=1, help="scales typing; for a smoke test")
    chosen = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 20_000), most_files))
    with running_site(chosen.stack) as site:
        site.open_with_django()
        figures = uvloop.run(measure(site, chosen))
    print(json.dumps(figures))
    return 1 if figures["errors"] or figures["lost_answers"] else 0


if __name__ == "__main__":
    sys.exit(main())
