import codecs
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from config.management import words
from wordlists.exchange.exporting import WRITERS, export
from wordlists.models import Word


class Command(words.WordsCommand):
    help = "Write word lists to a file that a spreadsheet opens and `importwords` reads."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file",
            metavar="FILE",
            nargs="?",
            default=words.STANDARD_STREAM,
            help="default: standard output",
        )
        words.add_list(parser)
        parser.add_argument(
            "--format", choices=WRITERS, help="default: the file's extension, or csv"
        )

    def handle(self, *args: Any, file: str, **chosen: Any) -> None:
        kind = chosen["format"] or Path(file).suffix.lower().removeprefix(".") or "csv"
        if kind not in WRITERS:
            raise CommandError(f"Cannot write .{kind} files. Use one of: {', '.join(WRITERS)}.")
        self.prepare()
        words.require_category(chosen["category"])
        language, category = chosen["language"], chosen["category"]
        found = Word.objects.filter(language=language) if language else Word.objects.all()
        data = export(
            found.filter(Word.belongs_to(category)) if category else found, kind, category
        )
        if file == words.STANDARD_STREAM:
            words.write_output(data.removeprefix(codecs.BOM_UTF8))
            return
        try:
            Path(file).write_bytes(data)
        except OSError as error:
            raise CommandError(f"Cannot write {file} ({error.strerror}).") from None
        self.say(f"Wrote {file}")
