import asyncio
import statistics
from argparse import ArgumentParser
from typing import Any

from django.conf import settings

from config.management import options, words
from game.checking.answer_table import AnswerTable
from game.checking.checker import Checker
from game.checking.trial import Trial
from game.rules import timing
from wordlists.exchange.files import decode, read_within_limit


class Command(words.WordsCommand):
    help = (
        "Tell how the game would treat answers. Reads TSV or CSV with the columns language, "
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
        parser.add_argument(
            "--judge", action="store_true", help="ask the judge on duty: adds verdict and reason"
        )
        parser.add_argument(
            "--judge-timeout",
            type=options.seconds,
            default=timing.JUDGE,
            metavar="SECONDS",
            help="for each round of answers (default: %(default)g, as in a match)",
        )

    def handle(self, *args: Any, file: str, **chosen: Any) -> None:
        with words.reading(file) as source:
            text, _ = decode(read_within_limit(source), chosen["encoding"])
            table = AnswerTable(text)
        self.prepare()
        checker = Checker(table.questions)
        for name in checker.typed_names():
            self.say(f"“{name}” has no list, so nothing is listed in it.")
        names, cells = ["status", "key"], list(map(list, checker.check()))
        if chosen["judge"]:
            trial = Trial(checker.categories, chosen["judge_timeout"])
            verdicts = asyncio.run(trial.run(table.questions, [status for status, _ in cells]))
            names += ["verdict", "reason"]
            cells = [[*row, *verdict] for row, verdict in zip(cells, verdicts, strict=True)]
            self._sum_up(trial)
        words.write_output("".join(table.with_columns(names, cells)).encode())

    def _sum_up(self, trial: Trial) -> None:
        if trial.seconds:
            rounds = "requests" if settings.JUDGE else "rounds"
            judge = f"AI judge ({settings.JUDGE.model})" if settings.JUDGE else "Built-in judge"
            self.say(
                f"{judge}: {trial.failures} of {len(trial.seconds)} {rounds} failed. One took "
                f"{statistics.median(trial.seconds):.3f} s, and {max(trial.seconds):.3f} s at most."
            )
        elif settings.JUDGE:
            self.say("The lists settled every answer, so the AI judge was never asked.")
