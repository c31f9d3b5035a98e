"""`python -m wordlists.builder`: remake the files under `wordlists/data`."""

import argparse
from pathlib import Path

from wordlists.builder import english
from wordlists.builder.wordnet import read_wordnet
from wordlists.shipped import DATA_DIR, write_entries


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m wordlists.builder")
    parser.add_argument(
        "--wordnet",
        type=Path,
        default=Path("/usr/share/wordnet"),
        help="the folder of the WordNet 3.0 database (default: %(default)s)",
    )
    parser.add_argument(
        "--output", type=Path, default=DATA_DIR, help="where to write (default: wordlists/data)"
    )
    options = parser.parse_args()
    if not (options.wordnet / "data.noun").is_file():
        parser.error(f"no WordNet in {options.wordnet}: install wordnet-base or pass --wordnet")
    for category, entries in english.build(read_wordnet(options.wordnet)):
        write_entries(options.output / "en" / f"{category}.tsv", entries)
        everyday = sum(entry.rank is not None for entry in entries)
        print(f"en/{category}: {len(entries)} entries, {everyday} everyday")


if __name__ == "__main__":
    main()
