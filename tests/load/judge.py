"""How often the built-in judge rejects random strings, and real answers: `make judge-figures`."""

import argparse
import csv
from collections import Counter
from pathlib import Path

from tests.load.site import running_site
from tests.support.random_strings import random_strings
from wordlists.categories.catalogue import shipped_in
from wordlists.judges.rulings import Case, Finding
from wordlists.languages.alphabets import ALPHABETS

STRINGS = 2000


def is_rejected(language, slug, text):
    from wordlists.judges import built_in

    [ruling] = built_in.rule(language, [Case(text, slug, "" if slug else "Anything")])
    return ruling.finding is Finding.INVALID


def on_random_strings(language):
    strings, slugs = random_strings(language, STRINGS), sorted(shipped_in(language))
    listed = sum(is_rejected(language, slugs[n % len(slugs)], s) for n, s in enumerate(strings))
    typed = sum(is_rejected(language, "", string) for string in strings)
    return f"listed {listed / STRINGS:.1%}, typed {typed / STRINGS:.1%}"


def on_real_answers(language, rows):
    counts = Counter()
    for row in (row for row in rows if row["language"] == language):
        count = int(row.get("count", 1))
        counts["all"] += count
        counts["listed"] += count * is_rejected(language, row["category"], row["answer"])
        counts["typed"] += count * is_rejected(language, "", row["answer"])
    return "listed {listed}, typed {typed} of {all}".format_map(counts)


def main():
    parser = argparse.ArgumentParser(prog="make judge-figures", description=__doc__)
    parser.add_argument("answers", nargs="*", type=Path, help="language, category, answer, count")
    rows = [
        row
        for path in parser.parse_args().answers
        for row in csv.DictReader(path.read_text("utf-8").splitlines(), delimiter="\t")
    ]
    with running_site("embedded") as site:
        site.open_with_django()
        for language in ALPHABETS:
            random, real = on_random_strings(language), on_real_answers(language, rows)
            print(f"{language}: random strings: {random}; real answers: {real}")


if __name__ == "__main__":
    main()
