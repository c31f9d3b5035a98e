"""`python -m wordlists.builder.lexicons`: remake the files under `wordlists/data/lexicons`."""

import argparse
from pathlib import Path

from wordlists.builder.lexicons.real_words import samples
from wordlists.builder.lexicons.recipes import SHARED, Lexicons
from wordlists.builder.lexicons.shapes import write_shapes
from wordlists.builder.options import add_sources, check_sources
from wordlists.languages.alphabets import ALPHABETS
from wordlists.languages.lexicon import LEXICONS_DIR, LOANS
from wordlists.languages.shapes import shapes_path

NAMES = [*SHARED, *(language for language in ALPHABETS if language not in SHARED), LOANS]


def main() -> None:
    options = _options()
    lexicons = Lexicons(options.corpora, options.locales, options.dictionaries, options.output)
    for name in sorted(options.language or NAMES, key=NAMES.index):
        print(f"{name}: {lexicons.gather(name).write(options.output, name)} words")
        if name in ALPHABETS:
            odd = write_shapes(shapes_path(name, options.output), ALPHABETS[name], samples(name))
            print(f"{name}: {odd} real words are oddly shaped")


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m wordlists.builder.lexicons")
    add_sources(parser)
    add = parser.add_argument
    add("--language", nargs="+", action="extend", choices=NAMES, help="default: all")
    add("--output", type=Path, default=LEXICONS_DIR, help="default: wordlists/data/lexicons")
    options = parser.parse_args()
    check_sources(parser, options)
    return options


if __name__ == "__main__":
    main()
