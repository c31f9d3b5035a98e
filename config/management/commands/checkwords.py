from argparse import ArgumentParser
from typing import Any

from config.management import words
from game.checking import AnswerTable, Checker
from wordlists.exchange.decoding import decode
from wordlists.exchange.limits import read_within_limit


class Command(words.WordsCommand):
    help = (
        "Tell how the game would treat answers. Reads unquoted TSV with the columns language, "
        "answer and optionally category and letter, and adds the columns status and key."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file",
            metavar="FILE",
            nargs="?",
            default=words.STANDARD_STREAM,
            help="default: standard input",
        )
        parser.add_argument("--encoding", default="", help="if the file is not Unicode")

    def handle(self, *args: Any, file: str, **chosen: Any) -> None:
        with words.reading(file) as source:
            text, _ = decode(read_within_limit(source), None, chosen["encoding"])
            table = AnswerTable(text)
        self.prepare()
        checker = Checker()
        for category in sorted({question.category for question in table.questions} - {""}):
            if not checker.has_list(category):
                self.say(f"“{category}” has no list, so nothing is listed in it.")
        lines = table.with_columns(["status", "key"], checker.check(table.questions))
        words.write_output("".join(lines).encode())
