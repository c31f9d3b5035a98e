"""What the curators' commands share."""

import os
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from django.core.management import BaseCommand, CommandError

from config import startup
from config.management import options
from wordlists.exchange.files import UnclearFile
from wordlists.languages.alphabets import ALPHABETS
from wordlists.models import Category
from wordlists.text import likeliest

STANDARD_STREAM = "-"


class WordsCommand(BaseCommand):
    """Works on a new data folder, and beside a running server."""

    requires_system_checks = []

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> Any:
        parser = super().create_parser(prog_name, subcommand, **kwargs)
        options.add_data_dir(parser)
        return parser

    def prepare(self) -> None:
        startup.prepare(self.say)

    def say(self, text: str) -> None:
        """Write to standard error, without the colour that Django gives errors."""
        self.stderr.write(text, style_func=str)


def add_list(parser: ArgumentParser) -> None:
    parser.add_argument("--language", choices=ALPHABETS, default="")
    parser.add_argument("--category", default="", help="a slug, such as animal or body-part")


def require_category(slug: str) -> None:
    slugs = sorted(Category.objects.values_list("slug", flat=True))
    if slug and slug not in slugs:
        advice = f"Add it in the admin, or use one of: {likeliest(slug, slugs)}"
        raise CommandError(f"There is no category “{slug}”. {advice}")


@contextmanager
def reading(name: str) -> Iterator[IO[bytes]]:
    """The file, or standard input. What is wrong with it becomes a message of one line."""
    try:
        file = sys.stdin.buffer if name == STANDARD_STREAM else Path(name).open("rb")  # noqa: SIM115
    except OSError as error:
        raise CommandError(f"Cannot read {name} ({error.strerror}).") from None
    try:
        with file:
            yield file
    except UnclearFile as error:
        raise CommandError(f"{'Input' if name == STANDARD_STREAM else name}: {error}") from None


def write_output(data: bytes) -> None:
    """As bytes, since the terminal's own encoding may lack Turkish or Korean."""
    try:
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()
    except BrokenPipeError:  # Its reader, such as `head`, has seen enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
