import statistics
from argparse import ArgumentParser
from typing import Any

from config.management import ai, options, words
from game.checking.answer_table import AnswerTable
from game.checking.checker import Checker
from game.checking.trial import Trial
from game.live.refereeing import judges
from game.rules import timing
from wordlists.exchange.files import decode, read_within_limit
from wordlists.judges.ai.model import Model, ModelFailed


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
            help="for each answer (default: %(default)g, as in a match)",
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
            trial = Trial(checker.categories, self._model(), chosen["judge_timeout"])
            verdicts = trial.run(table.questions, [status for status, _ in cells])
            names += ["verdict", "reason"]
            cells = [[*row, *verdict] for row, verdict in zip(cells, verdicts, strict=True)]
            self._sum_up(trial)
        words.write_output("".join(table.with_columns(names, cells)).encode())

    def _model(self) -> Model | None:
        local = ai.local_model()
        if local is None:
            return judges.endpoint()
        try:
            local.process.start(self.say)
        except ModelFailed as failure:
            self.say(judges.CANNOT_START % failure)
            return None
        return local

    def _sum_up(self, trial: Trial) -> None:
        if trial.model is None:
            self.say("The built-in judge ruled.")
            return
        for language in sorted(trial.languages_left_out):
            self.say(f"The AI judge does not rule in “{language}”, so the built-in one did.")
        if trial.seconds:
            self.say(
                f"AI judge ({trial.model.name}): {trial.failures} of {len(trial.seconds)} requests "
                f"failed. One took {statistics.median(trial.seconds):.3f} s, and "
                f"{max(trial.seconds):.3f} s at most."
            )
        elif not trial.languages_left_out:
            self.say("The lists settled every answer, so the AI judge was never asked.")
