from argparse import ArgumentParser
from typing import Any

from config.management import words
from wordlists.exchange.importing import Plan
from wordlists.exchange.reading import read_file

MOST_NOTES = 20


class Command(words.WordsCommand):
    help = (
        "Add the words of a TXT, CSV, TSV or XLSX file to a list. "
        "The language and category may be left to columns of the file."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", help="- for standard input")
        words.add_list(parser)
        parser.add_argument("--encoding", default="", help="only if the words come out garbled")
        parser.add_argument("--dry-run", action="store_true", help="say what would change")

    def handle(self, *args: Any, file: str, language: str, category: str, **chosen: Any) -> None:
        with words.reading(file) as source:
            self.prepare()
            words.require_category(category)
            read = read_file(source, language, category, chosen["encoding"])
        plan = Plan(read.rows)
        if not chosen["dry_run"]:
            plan.apply()
        notes = [f"Row {o.row.number}: {o.note}" for o in plan.outcomes if o.note]
        for note in [*read.notes, *notes[:MOST_NOTES]]:
            self.say(note)
        if len(notes) > MOST_NOTES:
            self.say(f"There are {len(notes) - MOST_NOTES} more such rows.")
        self.stdout.write(f"{'Would import' if chosen['dry_run'] else 'Imported'}: {plan.summary}")
