"""How fast the word lists are with all of them loaded: `make word-figures`."""

import argparse
import asyncio
import json
import time
from collections import defaultdict
from random import Random
from statistics import median, quantiles

from game.rules.options import CLASSIC_CATEGORIES
from tests.load.site import running_site
from tests.support.client import Client
from tests.support.server import run_pensdown
from wordlists.categories.kinds import BEST_KNOWN
from wordlists.judges.rulings import Case
from wordlists.languages.alphabets import ALPHABETS
from wordlists.lists.shipped import DATA_DIR, read_entries

ROUNDS_A_LANGUAGE = 50
VISITS = 5
WORDS = "/admin/wordlists/word/"
QUERIES = [
    "",
    "p=4000",
    "q=a",
    "category=food",
    "q=cat",
    "q=ова",
    "q=사자",
    "q=zzzz",
    "language=ko",
    "letter=S",
]
QUERIES += [
    "category=city",
    "tier=wide",
    "tier=everyday",
    "source=model",
    "o=5",
    "curated__exact=1",
]
QUERIES += ["language=en&category=city&letter=S", "status__exact=offensive"]
PAGES = [f"{WORDS}?{query}" for query in QUERIES]
PAGES += [WORDS + page for page in ("1/change/", "add/", "coverage/", "import/", "export/")]
PAGES += [f"/admin/wordlists/{model}/" for model in ("category", "suggestion", "report")]


async def page_times(url, env):
    curator = Client(url)
    await curator.sign_up("curator")
    run_pensdown("addcurator", "curator", **env).check_returncode()
    times = {}
    for page in PAGES:
        visits = [(await curator.http.get(page)).raise_for_status() for _ in range(VISITS)]
        times[page] = median(visit.elapsed.total_seconds() * 1000 for visit in visits)
    await curator.close()
    return times


def round_times(language):
    """Six sheets of Classic, with one word in five unlisted."""
    from game.live.refereeing.referee import check_boxes

    rng = Random(language)
    files = {c: DATA_DIR / language / f"{c}.tsv" for c in CLASSIC_CATEGORIES}
    words = {c: [entry.word for entry in read_entries(path)] for c, path in files.items()}
    for _ in range(ROUNDS_A_LANGUAGE):
        boxes = [(c, rng.choice(words[c])) for c in CLASSIC_CATEGORIES * 6]
        boxes = [(c, text * (1 + (rng.random() < 0.2))) for c, text in boxes]
        began = time.perf_counter()
        check_boxes(language, ALPHABETS[language].letters[0], boxes)
        yield (time.perf_counter() - began) * 1000


def judge_times(language, unlisted):
    """For each letter, a round of twelve categories with so many spoilt words to rule on."""
    from wordlists.judges import built_in

    rng, alphabet = Random(language), ALPHABETS[language]
    words = defaultdict(list)
    for slug in BEST_KNOWN[:12]:
        for entry in read_entries(DATA_DIR / language / f"{slug}.tsv"):
            words[alphabet.initial(entry.word), slug].append(entry.word)
    for letter in alphabet.letters:
        lists = {slug: its for (initial, slug), its in words.items() if initial == letter}
        cases = []
        for slug in rng.choices(list(lists), k=unlisted):
            # From a slip of one letter to an invented word.
            text, other = rng.choices(lists[slug], k=2)
            cases.append(
                Case(text[: rng.randint(1, len(text))] + other[-rng.randint(1, 4) :], slug)
            )
        began = time.perf_counter()
        built_in.rule(language, cases)
        yield (time.perf_counter() - began) * 1000


def main():
    parser = argparse.ArgumentParser(prog="make word-figures", description=__doc__)
    parser.add_argument("--stack", choices=["full", "embedded"], default="full")
    kind, began = parser.parse_args().stack, time.perf_counter()
    with running_site(kind) as site:
        first_start = time.perf_counter() - began
        pages = asyncio.run(page_times(site.urls[0], site.env))
        site.open_with_django()
        rounds = [ms for language in ALPHABETS for ms in round_times(language)]
        judged = {n: [ms for each in ALPHABETS for ms in judge_times(each, n)] for n in (6, 20)}
    for page, milliseconds in pages.items():
        print(f"{milliseconds:5.0f} ms  {page}")
    figures = {
        "first_start_s": first_start,
        "median_round_ms": median(rounds),
        "p95_round_ms": quantiles(rounds, n=20)[-1],
        "median_page_ms": median(pages.values()),
        "slowest_page_ms": max(pages.values()),
    }
    for unlisted, times in judged.items():
        figures[f"median_judging_{unlisted}_ms"] = median(times)
        figures[f"p95_judging_{unlisted}_ms"] = quantiles(times, n=20)[-1]
        figures[f"slowest_judging_{unlisted}_ms"] = max(times)
    print(json.dumps({name: round(value, 1) for name, value in figures.items()}))


if __name__ == "__main__":
    main()
