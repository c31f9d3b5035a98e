"""How a small model on this computer rules: by the chance that its next word is Yes.

A first look costs a few tokens, and settles the clear cases. A second has the model say what the
answer is before it says Yes or No. The two err differently, so their mean is better than either.
"""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

import msgspec
from django.conf.locale import LANG_INFO

from wordlists.answers.reading import read
from wordlists.judges.ai import default_model
from wordlists.judges.ai.local_prompt import (
    BELONGS,
    DESCRIBE,
    PROPOSE,
    RESPELL,
    Prompt,
    odds_of_yes,
    text_of,
)
from wordlists.judges.ai.model import RULINGS, WORDS_PROPOSED, Look, Question, is_slip
from wordlists.judges.ai.process import ModelProcess
from wordlists.judges.rulings import Finding, Ruling
from wordlists.languages import section
from wordlists.languages.lexicon import Standing, lexicon

TOKENS_OF_A_PHRASE = 10
TOKENS_OF_A_PROPOSAL = 20


@dataclass(frozen=True)
class Thresholds:
    """Between these two chances of Yes, the model is unsure."""

    invalid_below: float
    valid_above: float

    def finding(self, odds: float) -> Finding:
        chance = 1 / (1 + math.exp(-odds))
        if chance > self.valid_above:
            return Finding.VALID
        return Finding.INVALID if chance < self.invalid_below else Finding.UNSURE


# docs/judge.md says how these were set, and how they measure.
AT_FIRST_LOOK = Thresholds(0.05, 0.92)
AFTER_BOTH_LOOKS = Thresholds(0.2, 0.85)
WHERE_IT_ONLY_REJECTS = Thresholds(0.1, 1.0)


class Trust(msgspec.Struct, forbid_unknown_fields=True):
    """A language's `[local_model]`: which verdicts a local model may give in it."""

    rejects: bool = False
    accepts: bool = False


TRUST = section("local_model", Trust)


class LocalModel:
    at_once = 1

    def __init__(self, file: Path | None, languages: Collection[str] = ()) -> None:
        """Without a file, it is the default model. In `languages`, if given, it rules in full."""
        self.name = file.stem if file else default_model.NAME
        self.languages = languages or [each for each, its in TRUST.items() if its.rejects]
        self.accepts_in = languages or [each for each, its in TRUST.items() if its.accepts]
        self.process = ModelProcess(file)
        self._odds_at_first_look = lru_cache(maxsize=1024)(self._ask_if_it_belongs)

    @property
    def looks(self) -> Sequence[Look]:
        return (
            lambda question: self.process.run(lambda: self._first_look(question)),
            lambda question: self.process.run(lambda: self._second_look(question)),
        )

    async def propose(self, language: str, category: str, letter: str) -> list[str]:
        request = PROPOSE.request(
            category, LANG_INFO[language]["name"], letter, most_tokens=TOKENS_OF_A_PROPOSAL
        )
        reply = await self.process.run(lambda: self.process.complete(request))
        words = text_of(reply).split(",")
        is_cut_short = reply["choices"][0]["finish_reason"] == "length"
        return (words[:-1] if is_cut_short else words)[:WORDS_PROPOSED]

    def _first_look(self, question: Question) -> Ruling:
        finding = self._at_first_look(question)
        may_be_a_typo = finding is Finding.INVALID and _has_unknown_word(question)
        return RULINGS[Finding.UNSURE if may_be_a_typo else finding]

    def _second_look(self, question: Question) -> Ruling:
        finding = self._at_first_look(question)
        if finding is Finding.UNSURE and question.language in self.accepts_in:
            odds = self._odds_at_first_look(question), self._odds_once_described(question)
            finding = AFTER_BOTH_LOOKS.finding(sum(odds) / len(odds))
        if finding is Finding.INVALID and _has_unknown_word(question):
            return self._as_a_typo(question)
        return RULINGS[finding]

    def _at_first_look(self, question: Question) -> Finding:
        thresholds = self._unless_it_only_rejects(question, AT_FIRST_LOOK)
        return thresholds.finding(self._odds_at_first_look(question))

    def _as_a_typo(self, question: Question) -> Ruling:
        """The model holds a typo against an answer, whatever it is told."""
        meant = self._continue(RESPELL, question, '"').strip()
        if not is_slip(question, meant):
            return RULINGS[Finding.INVALID]
        odds = self._odds_at_first_look(replace(question, answer=meant))
        finding = self._unless_it_only_rejects(question, AFTER_BOTH_LOOKS).finding(odds)
        return replace(RULINGS[finding], respelled=meant if finding is Finding.VALID else "")

    def _unless_it_only_rejects(self, question: Question, usual: Thresholds) -> Thresholds:
        return usual if question.language in self.accepts_in else WHERE_IT_ONLY_REJECTS

    def _odds_once_described(self, question: Question) -> float:
        description = self._continue(DESCRIBE, question, ".")
        request = DESCRIBE.request(question.category, question.answer, then=f"{description}.")
        return odds_of_yes(self.process.complete(request))

    def _ask_if_it_belongs(self, question: Question) -> float:
        self._forget_last_question(BELONGS)
        request = BELONGS.request(question.category, question.answer)
        return odds_of_yes(self.process.complete(request))

    def _continue(self, prompt: Prompt, question: Question, up_to: str) -> str:
        self._forget_last_question(prompt)
        texts = question.category, question.answer
        request = prompt.request(*texts, most_tokens=TOKENS_OF_A_PHRASE, up_to=up_to)
        return text_of(self.process.complete(request))

    def _forget_last_question(self, prompt: Prompt) -> None:
        """Reusing what two questions share rounds the sums otherwise, which can tip a verdict."""
        self.process.complete(prompt.request())


def _has_unknown_word(question: Question) -> bool:
    words, known = read(question.language, question.answer).words, lexicon(question.language)
    return any(known.look_up(word).standing < Standing.WORD for word in words)
