"""`python -m wordlists.builder.lexicons`: remake the files under `wordlists/data/lexicons`."""

import argparse
from pathlib import Path

from wordlists.alphabets import ALPHABETS
from wordlists.builder.lexicons.recipes import SHARED, Lexicons
from wordlists.builder.options import add_sources, check_sources
from wordlists.lexicon import LEXICONS_DIR, LOANS

NAMES = [*SHARED, *(language for language in ALPHABETS if language not in SHARED), LOANS]
SPELLING_LISTS = ("american-english-huge", "french", "spanish")


def main() -> None:
    options = _options()
    lexicons = Lexicons(options.corpora, options.locales, options.dictionaries, options.output)
    for name in sorted(options.language or NAMES, key=NAMES.index):
        print(f"{name}: {lexicons.gather(name).write(options.output, name)} words")


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m wordlists.builder.lexicons")
    add_sources(parser)
    add = parser.add_argument
    add(
        "--dictionaries",
        type=Path,
        default=Path("/usr/share/dict"),
        help="where the spelling lists are installed (default: %(default)s)",
    )
    add("--language", nargs="+", action="extend", choices=NAMES, help="default: all")
    add("--output", type=Path, default=LEXICONS_DIR, help="default: wordlists/data/lexicons")
    options = parser.parse_args()
    check_sources(parser, options)
    if not all((options.dictionaries / name).is_file() for name in SPELLING_LISTS):
        parser.error("a spelling list is missing: install wamerican-huge, wfrench and wspanish")
    return options


if __name__ == "__main__":
    main()
