"""What any language model is asked, and what it answers."""

from collections.abc import Awaitable, Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Protocol

from wordlists.categories.names import Title
from wordlists.judges.built_in import slips
from wordlists.judges.rulings import Case, Finding, Ground, Ruling
from wordlists.languages.alphabets import ALPHABETS, ENGLISH

RULINGS = {
    Finding.VALID: Ruling(Finding.VALID, Ground.FITS),
    Finding.INVALID: Ruling(Finding.INVALID, Ground.DOES_NOT_FIT),
    Finding.UNSURE: Ruling(Finding.UNSURE, Ground.CANNOT_TELL),
}
WORDS_PROPOSED = 3


@dataclass(frozen=True, slots=True)
class Question:
    """All that a model is told. It holds one answer, so that no answer can sway another."""

    language: str
    category: str
    answer: str

    @classmethod
    def about(cls, language: str, case: Case) -> "Question":
        if case.category:
            return cls(language, case.category, case.text)
        wording = Title(case.slug).wording(ENGLISH.language)
        definition = f" ({wording.definition})" if wording.definition else ""
        return cls(language, wording.name + definition, case.text)


TEST_QUESTION = Question(ENGLISH.language, "Farm animals", "Goat")

Look = Callable[[Question], Awaitable[Ruling]]
"""One request for a ruling. Raises `ModelFailed`."""


class ModelFailed(Exception):
    """Its message is the cause, fit for a log."""


class Model(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def languages(self) -> Collection[str]:
        """The word languages in which it rules."""

    @property
    def accepts_in(self) -> Collection[str]:
        """Those of them in which it may find an answer valid. In the rest it only rejects."""

    @property
    def at_once(self) -> int:
        """How many requests it can work on together."""

    @property
    def looks(self) -> Sequence[Look]:
        """The quickest first. Each is taken only if the one before was unsure."""

    async def propose(self, language: str, category: str, letter: str) -> list[str]:
        """Words for bots, which nothing has checked. Raises `ModelFailed`."""


def is_slip(question: Question, meant: str) -> bool:
    """Only then is a model believed about what an answer was meant to be."""
    alphabet = ALPHABETS[question.language]
    return slips.nearest_case(alphabet, Case(question.answer), [Case(meant)]) is not None
