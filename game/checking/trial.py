"""Trying the judge on duty, as rooms would use it but with nothing remembered or rationed."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Mapping, Sequence

from django.utils.translation import gettext as _

from game.checking.table import Question
from game.live import judges
from game.rules.options import Category
from game.text import clean_answer
from wordlists.exchange import formulas
from wordlists.judges.rulings import Case, Finding, JudgeFailed
from wordlists.judges.wording import reason

DISPUTES_A_ROUND = 6

Cells = tuple[str, str]
"""The verdict and the reason."""


class Trial:
    def __init__(self, categories: Mapping[str, Category], patience: float) -> None:
        self._categories, self._patience = categories, patience
        self._judge = judges.on_duty(rationed=False)
        self.seconds: list[float] = []
        """How long each round took."""
        self.failures = 0

    async def run(self, questions: Sequence[Question], statuses: Sequence[str]) -> list[Cells]:
        cells = {
            q: _without_judge(q, status) for q, status in zip(questions, statuses, strict=True)
        }
        languages = defaultdict(list)
        for question in [question for question, held in cells.items() if held is None]:
            languages[question.language].append(question)
        heard: dict[Question, Cells] = {}
        for language, asked in languages.items():
            for start in range(0, len(asked), DISPUTES_A_ROUND):
                round = asked[start : start + DISPUTES_A_ROUND]
                heard |= zip(round, await self._hear(language, round), strict=True)
        return [cells[question] or heard[question] for question in questions]

    async def _hear(self, language: str, round: Sequence[Question]) -> list[Cells]:
        began = time.monotonic()
        try:
            async with asyncio.timeout(self._patience):
                rulings = await self._judge.rule(language, list(map(self._case, round)))
        except (JudgeFailed, TimeoutError) as failure:
            self.failures += 1
            why = f"judge failed: {failure}" if str(failure) else "judge timed out"
            return [(Finding.UNSURE, why)] * len(round)
        finally:
            self.seconds.append(time.monotonic() - began)
        return [(r.finding, formulas.escape(reason(r.ground, r.detail))) for r in rulings]

    def _case(self, question: Question) -> Case:
        return judges.as_case(self._categories[question.category], clean_answer(question.text))


def _without_judge(question: Question, status: str) -> Cells | None:
    if status == "blank":
        return Finding.INVALID, _("blank")
    if status == "wrong-letter":
        return Finding.INVALID, _("wrong letter")
    if not question.category:
        return Finding.UNSURE, _("no category was given")
    return None
