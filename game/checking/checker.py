"""What the alphabet and the lists say of each answer."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from game.checking.answer_table import Question
from game.live import categories
from game.live.refereeing.referee import check_boxes
from game.rules.options import Category
from game.rules.sheet import Answer
from wordlists import models
from wordlists.categories.catalogue import CATEGORIES
from wordlists.categories.kinds import BEST_KNOWN
from wordlists.lists import lookup

BATCH = 200


class Checker:
    def __init__(self, questions: Sequence[Question]) -> None:
        self._questions = questions
        own = models.Category.objects.exclude(pk__in=CATEGORIES).values_list("pk", flat=True)
        self._always_tried = [*BEST_KNOWN, *own]
        self.categories: dict[tuple[str, str], Category] = {}
        """By language and name: what a room would make of it, had its host typed it."""
        for language in sorted({question.language for question in questions}):
            names = sorted({q.category for q in questions if q.language == language} - {""})
            for name, category in zip(names, categories.called(names, language), strict=True):
                self.categories[language, name] = category

    def typed_names(self) -> list[str]:
        own = ((name, c) for (_, name), c in self.categories.items() if not isinstance(c, str))
        return sorted({name for name, category in own if not category.slug})

    def check(self) -> list[tuple[str, str]]:
        """The status and the key of each answer."""
        questions = self._questions
        rounds = defaultdict(list)
        for question in dict.fromkeys(questions):
            rounds[question.language, question.letter].append(question)
        answers: dict[Question, Answer] = {}
        for (language, letter), asked in rounds.items():
            for start in range(0, len(asked), BATCH):
                answers |= self._answers(language, letter, asked[start : start + BATCH])
        return [
            (_status(question, answers[question]), answers[question].key) for question in questions
        ]

    def _answers(
        self, language: str, letter: str, questions: Sequence[Question]
    ) -> dict[Question, Answer]:
        """An answer with no category is tried in every category, and gets its best result."""
        loose = {question.text for question in questions if not question.category}
        holders = lookup.lists_spelling(language, loose) if loose else {}
        tries = [
            (question, c) for question in questions for c in self._categories(question, holders)
        ]
        checked = check_boxes(language, letter, [(c, question.text) for question, c in tries])
        answers = defaultdict(list)
        for (question, _), answer in zip(tries, checked, strict=True):
            answers[question].append(answer)
        return {q: max(its, key=lambda a: (a.starts, a.listed)) for q, its in answers.items()}

    def _categories(self, question: Question, holders: Mapping[str, set[str]]) -> list[Category]:
        if question.category:
            return [self.categories[question.language, question.category]]
        # Trying every list of the library would take twenty times as long.
        return [*self._always_tried, *sorted(holders[question.text])]


def _status(question: Question, answer: Answer) -> str:
    if not answer.text:
        return "blank"
    if question.letter and not answer.starts:
        return "wrong-letter"
    return "listed" if answer.listed else "unlisted"
