"""Running the configured judge as a room would, but with no cache and no limit on requests."""

import asyncio
import time
from collections.abc import Mapping, Sequence

from django.utils.translation import gettext as _
from tqdm import tqdm

from game.checking.answer_table import Question
from game.live.refereeing import judges
from game.rules.options import Category
from game.text import clean_answer
from wordlists.exchange.escaping import escape_formula
from wordlists.judges import built_in
from wordlists.judges.ai import model as ai
from wordlists.judges.ai.consultation import is_for_the_model, stronger
from wordlists.judges.rulings import Finding, Ruling
from wordlists.judges.wording import reason

Cells = tuple[str, str]
"""The verdict and the reason."""


class Trial:
    """Each answer is ruled on alone, so that the order of the rows changes nothing."""

    def __init__(
        self,
        categories: Mapping[tuple[str, str], Category],
        model: ai.Model | None,
        patience: float,
    ) -> None:
        self._categories, self.model, self._patience = categories, model, patience
        self.seconds: list[float] = []
        """How long the model took over each answer."""
        self.failures = 0
        self.languages_left_out: set[str] = set()

    def run(self, questions: Sequence[Question], statuses: Sequence[str]) -> list[Cells]:
        rows = dict(zip(questions, statuses, strict=True)).items()
        shown = tqdm(rows, unit=" answers", leave=False, disable=None if self.model else True)
        cells = {q: _without_judge(q, status) or self._rule(q) for q, status in shown}
        return [cells[question] for question in questions]

    def _rule(self, question: Question) -> Cells:
        language = question.language
        category = self._categories[language, question.category]
        case = judges.as_case(category, clean_answer(question.text), question.letter)
        [by_lists] = built_in.rule(language, [case])
        if self.model is None or not is_for_the_model(by_lists):
            return _cells(by_lists)
        if language not in self.model.languages:
            self.languages_left_out.add(language)
            return _cells(by_lists)
        by_model, why_not = asyncio.run(self._ask(self.model, ai.Question.about(language, case)))
        ruling = stronger(by_lists, by_model)
        return _cells(ruling) if ruling else (Finding.UNSURE, why_not)

    async def _ask(self, model: ai.Model, question: ai.Question) -> tuple[Ruling | None, str]:
        """As in a match, an "unsure" stands if the model's next attempt takes too long."""
        began, ruling = time.monotonic(), None
        try:
            async with asyncio.timeout(self._patience):
                for look in model.looks:
                    if (ruling := await look(question)).finding is not Finding.UNSURE:
                        break
            return ruling, ""
        except (ai.ModelFailed, TimeoutError) as failure:
            self.failures += 1
            return ruling, f"judge failed: {failure}" if str(failure) else "judge timed out"
        finally:
            self.seconds.append(time.monotonic() - began)


def _cells(ruling: Ruling) -> Cells:
    return ruling.finding, escape_formula(reason(ruling.ground, ruling.detail))


def _without_judge(question: Question, status: str) -> Cells | None:
    if status == "blank":
        return Finding.INVALID, _("blank")
    if status == "wrong-letter":
        return Finding.INVALID, _("wrong letter")
    if not question.category:
        return Finding.UNSURE, _("no category was given")
    return None
