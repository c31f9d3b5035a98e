"""Trying the judge on duty, as rooms would use it but with nothing remembered or rationed."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from django.utils.translation import gettext as _

from game.checking.answer_table import Question
from game.live import judges
from game.rules.options import Category
from game.text import clean_answer
from wordlists.exchange.escaping import escape_formula
from wordlists.judges.model import ModelJudge, settles
from wordlists.judges.rulings import Case, Finding, JudgeFailed, Ruling
from wordlists.judges.wording import reason

DISPUTES_A_ROUND = 6

Cells = tuple[str, str]
"""The verdict and the reason."""


class Trial:
    def __init__(self, categories: Mapping[tuple[str, str], Category], patience: float) -> None:
        self._categories, self._patience = categories, patience
        self._judge = judges.on_duty(rationed=False)
        self.seconds: list[float] = []
        """How long each round took. A model is timed only on those that it was asked about."""
        self.failures = 0

    async def run(self, questions: Sequence[Question], statuses: Sequence[str]) -> list[Cells]:
        pairs = zip(questions, statuses, strict=True)
        cells = {q: known for q, status in pairs if (known := _without_judge(q, status))}
        if isinstance(self._judge, ModelJudge):
            for round in _rounds(questions, cells):
                ruled = await self._judge.built_in.rule(round[0].language, self._cases(round))
                rulings = zip(round, ruled, strict=True)
                cells |= {question: _cells(r) for question, r in rulings if settles(r)}
        for round in _rounds(questions, cells):
            cells |= zip(round, await self._hear(round), strict=True)
        return [cells[question] for question in questions]

    async def _hear(self, round: Sequence[Question]) -> list[Cells]:
        began, cases = time.monotonic(), self._cases(round)
        so_far: dict[Case, Ruling] = {}

        async def keep(rulings: Mapping[Case, Ruling]) -> None:
            so_far.update(rulings)

        try:
            async with asyncio.timeout(self._patience):
                return list(map(_cells, await self._judge.rule(round[0].language, cases, keep)))
        except (JudgeFailed, TimeoutError) as failure:
            self.failures += 1
            why = f"judge failed: {failure}" if str(failure) else "judge timed out"
            return [_cells(so_far[c]) if c in so_far else (Finding.UNSURE, why) for c in cases]
        finally:
            self.seconds.append(time.monotonic() - began)

    def _cases(self, round: Sequence[Question]) -> list[Case]:
        return [
            judges.as_case(self._categories[q.language, q.category], clean_answer(q.text), q.letter)
            for q in round
        ]


def _rounds(questions: Sequence[Question], done: Collection[Question]) -> list[list[Question]]:
    languages = defaultdict(list)
    for question in dict.fromkeys(questions):
        if question not in done:
            languages[question.language].append(question)
    return [
        asked[start : start + DISPUTES_A_ROUND]
        for asked in languages.values()
        for start in range(0, len(asked), DISPUTES_A_ROUND)
    ]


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
