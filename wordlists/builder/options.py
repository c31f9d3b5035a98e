"""The options by which both builders find their sources."""

import argparse
from pathlib import Path

from wordlists.builder.sources.dictionaries import PACKAGES


def add_sources(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--corpora", type=Path, required=True, help="the corpora folder of nltk_data")
    add(
        "--locales",
        type=Path,
        default=Path("/usr/share/locale"),
        help="where libgeonames-common is installed (default: %(default)s)",
    )
    add(
        "--dictionaries",
        type=Path,
        default=Path("/usr/share/dict"),
        help="where the spelling lists are installed (default: %(default)s)",
    )


def check_sources(parser: argparse.ArgumentParser, options: argparse.Namespace) -> None:
    if not (options.corpora / "wordnet/data.noun").is_file():
        parser.error(f"no wordnet folder in {options.corpora}: see docs/building-word-lists.md")
    if not (options.locales / "en/LC_MESSAGES/geonames.mo").is_file():
        parser.error(f"no GeoNames names in {options.locales}: install libgeonames-common")
    if missing := [
        p for name, p in PACKAGES.items() if not (options.dictionaries / name).is_file()
    ]:
        parser.error(f"a spelling list is missing: install {', '.join(missing)}")
