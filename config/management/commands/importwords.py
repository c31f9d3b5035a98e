from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from config.management import words
from wordlists.curating import bulk
from wordlists.exchange import importing
from wordlists.exchange.columns import WhichColumn
from wordlists.exchange.files import read_within_limit
from wordlists.exchange.reading import Row, WordFile
from wordlists.text import fit_to_show


class Command(words.WordsCommand):
    help = (
        "Add the words of a TXT, CSV, TSV or XLSX file to a list. "
        "The language and category may be left to columns of the file."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", nargs="?", help="- for standard input")
        words.add_list(parser)
        parser.add_argument("--column", default="", help="the words' column: its heading or number")
        parser.add_argument("--encoding", default="", help="only if the words come out garbled")
        parser.add_argument("--dry-run", action="store_true", help="list what would change")
        parser.add_argument("--undo", action="store_true", help="take back the last import")

    def handle(self, *args: Any, file: str | None, dry_run: bool, **chosen: Any) -> None:
        if chosen["undo"] == (file is not None):
            raise CommandError("Give either a FILE or --undo.")
        if file is None:
            self._undo(dry_run)
            return
        read = self._read(str(file), chosen)
        for note in read.notes:
            self.say(note)
        if dry_run:
            importing.preview(read.rows)
        else:
            self._apply(read.rows, fit_to_show(Path(file).name))
        for note in importing.notes(read.rows):
            self.say(note)
        if all(row.effect == "left_out" for row in read.rows):
            raise CommandError("Every row was left out, so nothing was imported.")
        summary = f"{'Would import' if dry_run else 'Imported'}: {importing.summary(read.rows)}"
        if dry_run:
            changing = (row for row in read.rows if row.effect in ("new", "changed"))
            words.write_output("".join(map(_described, changing)).encode())
        self.stdout.write(summary)

    def _read(self, file: str, chosen: dict[str, Any]) -> WordFile:
        with words.reading(file) as source:
            data = read_within_limit(source)
            self.prepare()
            words.require_category(chosen["category"])
            try:
                options = (chosen[name] for name in ("language", "category", "encoding", "column"))
                return WordFile(data, *options)
            except WhichColumn as question:
                listed = [f"  {n}  {heading}: {sample}" for n, heading, sample in question.columns]
                advice = "Give --column its heading, or its number if it has no heading."
                raise CommandError("\n".join([f"{question} {advice}", *listed])) from None

    def _apply(self, rows: list[Row], name: str) -> None:
        try:
            importing.apply(rows, name)
        except KeyboardInterrupt:
            self.say("Interrupted. Run it again to finish it, or with --undo to take it back.")
            raise

    def _undo(self, dry_run: bool) -> None:
        self.prepare()
        if (last := bulk.last_import()) is None:
            raise CommandError("There is no import to undo.")
        which = f"the import of {last.file_name} ({last.created_at:%Y-%m-%d %H:%M} UTC)"
        if dry_run:
            self.say(f"Would undo {which}.")
            return
        self.say(f"Undoing {which}.")
        undone = bulk.undo(last.digest)
        for text in undone.kept.values():
            self.say(f"“{text}” was edited since, and stays as it is.")
        self.stdout.write(f"Undone: {undone}")


def _described(row: Row) -> str:
    parts = {"aliases": "|".join(row.aliases), "plurals": "|".join(row.plurals)}
    parts |= {"rank": str(row.rank or ""), "status": row.status}
    details = "".join(f"  {name}: {value}" for name, value in parts.items() if value)
    return f"{row.effect:8}{row.language}/{row.category}  {row.word}{details}\n"
