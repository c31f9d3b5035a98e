"""`make ai-figures`: how well and how fast the real local model rules.

It runs the file in PENSDOWN_JUDGE_FILE, or else fetches the default model.
"""

import argparse
import asyncio
import csv
import os
import subprocess
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random

from config import data_folder
from tests.load import bench
from tests.load.site import running_site
from tests.load.table import words_by_letter
from tests.load.tally import percentile_ms
from tests.support import disputes
from tests.support.local_model import READY
from tests.support.server import PENSDOWN, environment, wait_until
from wordlists.languages.alphabets import ALPHABETS

SAMPLES = Path(__file__).parents[1] / "wordlists" / "samples"
MODEL = {name: value for name, value in os.environ.items() if name.startswith("PENSDOWN_JUDGE_")}
# Names that the library does not know, and the lists that the players' answers are taken from.
TYPED = {
    "Feathered creatures": "bird",
    "Workshop gear": "tool",
    "Garden blooms": "flower",
    "Sweet treats to bake": "dessert",
    "Wardrobe contents": "clothing",
}
CHALLENGES, OTHER_ROOMS = 8, 10
# The letter of each round, and the seconds over which its challenges come. A review lasts 30.
ROUNDS = (("B", 29), ("C", 29), ("S", 29), ("P", 8))


def rows_of(text):
    return list(csv.DictReader(text.splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE))


def judged(samples, languages):
    columns = ("sample", "language", "category", "answer", "valid")
    lines = ["\t".join(columns)]
    for sample in samples:
        for row in rows_of(sample.read_text("utf-8")):
            if row["language"] in languages:
                lines.append(
                    "\t".join({"sample": sample.name, "valid": "", **row}[c] for c in columns)
                )
    with tempfile.TemporaryDirectory() as folder:
        data_folder.remember_ai(Path(folder), True)
        env = environment(**MODEL, PENSDOWN_DATA_DIR=folder)
        command = [PENSDOWN, "checkwords", "--judge", "--judge-timeout", "60"]
        return rows_of(subprocess.check_output(command, input="\n".join(lines), env=env, text=True))


def report_accuracy(chosen):
    rows = judged(chosen.samples, chosen.languages)
    for sample, language in dict.fromkeys((row["sample"], row["language"]) for row in rows):
        its = [row for row in rows if (row["sample"], row["language"]) == (sample, language)]
        print(f"{sample}, {language}, {len(its)} answers: {accuracy(its)}")


def accuracy(rows):
    if not rows[0]["valid"]:
        return dict(Counter(row["verdict"] for row in rows))
    count = Counter((row["valid"], row["verdict"]) for row in rows)
    right = count["1", "valid"] + count["0", "invalid"]
    decided = right + count["1", "invalid"] + count["0", "valid"]
    return (
        f"{decided / len(rows):.1%} decided, {right / max(decided, 1):.1%} right, "
        f"{count['1', 'invalid']} of {sum(row['valid'] == '1' for row in rows)} valid ones rejected"
    )


def sheets(letter, rng):
    """Six, with no answer twice. Two of them are bluffs, taken from the next category's list."""
    lists = list(TYPED.values())
    words = [rng.sample(words_by_letter(each)[letter], 6) for each in lists]
    return [
        [words[(n + (seat < 2)) % len(lists)][seat] for n in range(len(lists))] for seat in range(6)
    ]


async def play_round(site, letter, spread):
    rng = Random(letter)
    async with disputes.clients(site.urls, 6) as people:
        host = people[0]
        await host.sign_up(f"judged{letter}")
        await host.create_room()
        await asyncio.gather(*(guest.join(host.code) for guest in people[1:]))
        await host.send("options", rule_set="stop", rounds=1, categories=list(TYPED))
        await host.send("letters", on=False)
        await host.send("letters", on=True, letters=letter)
        await host.send("start")
        await asyncio.gather(*(person.reach("writing") for person in people))
        for person, words in zip(people, sheets(letter, rng), strict=True):
            await person.save(words)
        await people[-1].send_sheet("stop", words)
        await asyncio.gather(*(person.reach("review") for person in people))
        rivals = [n for n in range(30) if f'is-mine" data-claim="{n}"' not in "".join(host.frames)]
        for claim in rng.sample(rivals, CHALLENGES):
            await asyncio.sleep(spread / CHALLENGES - 0.1)
            await host.send("challenge", claim=claim)
        await asyncio.gather(*(person.send("done") for person in people))
        closed_at = time.monotonic()
        await host.reach("scores")
        waited, table = time.monotonic() - closed_at, (await disputes.outcome(host))[0]
    endings = ("judged valid", "judged invalid", "judge unsure", "judge timed out", "judge failed")
    counts = {ending: table.count(ending) for ending in endings if ending in table}
    print(f"{CHALLENGES} challenges in {spread} s: the table waited {waited:.1f} s for {counts}")


async def play_beside_other_rooms(site, others, hosts):
    async def rounds():
        await asyncio.sleep(20)
        for letter, spread in ROUNDS:
            await play_round(site, letter, spread)

    tally, _ = await asyncio.gather(bench.measure(site, others, hosts), rounds())
    print(f"{OTHER_ROOMS} other rooms: {len(tally.commands)} commands,", end=" ")
    print(f"p99 {percentile_ms(tally.commands, 0.99)} ms, errors {tally.errors}")


def report_speed(chosen):
    others = argparse.Namespace(
        rooms=OTHER_ROOMS, pace=1, rules="classic", seats=6, minutes=0, pest=False, stored=0
    )
    with running_site(chosen.stack, has_ai=True, **MODEL) as site:
        wait_until(lambda: READY in site.store.output, 3600, "the model")
        asyncio.run(play_beside_other_rooms(site, others, bench.prepare(site, others)))


def main():
    parser = argparse.ArgumentParser(prog="make ai-figures", description=__doc__)
    parser.add_argument("what", choices=["accuracy", "speed"])
    held_out = [
        SAMPLES / f"{name}.tsv"
        for name in ("typed-unseen", "typed-everyday", "typed-disputes", "orders")
    ]
    parser.add_argument("--samples", nargs="+", type=Path, default=held_out)
    parser.add_argument("--languages", nargs="+", choices=ALPHABETS, default=list(ALPHABETS))
    parser.add_argument("--stack", choices=["full", "embedded"], default="embedded")
    chosen = parser.parse_args()
    {"accuracy": report_accuracy, "speed": report_speed}[chosen.what](chosen)


if __name__ == "__main__":
    main()
