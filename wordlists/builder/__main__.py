"""`python -m wordlists.builder`: remake the files under `wordlists/data`."""

import argparse
import sys
from functools import partial
from pathlib import Path

from wordlists.builder.british import write_spellings
from wordlists.builder.options import add_sources, check_sources
from wordlists.builder.output import write_kept_out, write_list
from wordlists.builder.pipeline import Pipeline, with_wholes
from wordlists.builder.recipes import RECIPES, Recipe
from wordlists.builder.sources.frequency import frequencies
from wordlists.builder.sources.inflection import plurals_of
from wordlists.builder.sources.library import Library
from wordlists.builder.written import INPUTS_DIR, InputError
from wordlists.categories.catalogue import CATEGORIES
from wordlists.languages.alphabets import ALPHABETS
from wordlists.lists.shipped import DATA_DIR


def main() -> int:
    options = _options()
    library = Library(options.corpora, options.locales)
    plurals = partial(plurals_of, options.dictionaries)
    write_spellings(
        options.output / "en" / "spellings.txt", options.dictionaries, frequencies("en")
    )
    built = []
    for language in options.language or ALPHABETS:
        recipe = RECIPES.get(language, Recipe())
        inputs = INPUTS_DIR / language
        pipeline = Pipeline(ALPHABETS[language], recipe, inputs, library.entries, plurals)
        wanted = with_wholes(options.category or CATEGORIES)
        for category in (slug for slug in pipeline.categories if slug in wanted):
            built.append(_build(pipeline, category, options.output))
    return 0 if all(built) else 1


def _build(pipeline: Pipeline, category: str, output: Path) -> bool:
    """A faulty input stops only its own list, so that one run shows every fault."""
    language = pipeline.alphabet.language
    try:
        built = pipeline.build(category)
    except InputError as error:
        print(f"error: {language}/{category} was not built: {error}", file=sys.stderr)
        return False
    write_list(output / language, category, built.entries)
    write_kept_out(output / language, category, built.kept_out)
    everyday = sum(entry.rank is not None for entry in built.entries)
    print(f"{language}/{category}: {len(built.entries)} entries, {everyday} everyday")
    for warning in built.warnings:
        print(f"warning: {language}/{category}: {warning}", file=sys.stderr)
    return True


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m wordlists.builder")
    add_sources(parser)
    add = parser.add_argument
    add("--language", nargs="+", action="extend", choices=ALPHABETS, help="default: all")
    add(
        "--category",
        nargs="+",
        action="extend",
        choices=CATEGORIES,
        metavar="SLUG",
        help="the lists that include it are rebuilt too (default: all)",
    )
    add("--output", type=Path, default=DATA_DIR, help="where to write (default: wordlists/data)")
    options = parser.parse_args()
    check_sources(parser, options)
    return options


if __name__ == "__main__":
    sys.exit(main())
