"""How the game would treat answers: `pensdown checkwords`."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.live.referee import check_boxes
from game.rules.sheet import Answer
from wordlists.alphabets import ALPHABETS, Alphabet
from wordlists.exchange.decoding import LINE_END
from wordlists.exchange.limits import UnclearFile
from wordlists.models import Category

REQUIRED = ("language", "answer")
BATCH = 200


@dataclass(frozen=True)
class Question:
    language: str
    letter: str
    category: str
    text: str


class AnswerTable:
    """Unquoted TSV. Its cells are written back exactly as they came."""

    def __init__(self, text: str) -> None:
        lines = [
            (n, line.split("\t")) for n, line in enumerate(LINE_END.split(text), 1) if line.strip()
        ]
        self._header = lines[0][1] if lines else []
        self._names = [name.strip().lower() for name in self._header]
        if missing := [name for name in REQUIRED if name not in self._names]:
            raise UnclearFile(
                f"The header has no column “{missing[0]}”. Tabs separate the columns.", 1
            )
        self._rows = [self._padded(*line) for line in lines[1:]]
        self.questions = [
            self._question(n, row) for (n, _), row in zip(lines[1:], self._rows, strict=True)
        ]

    def with_columns(self, names: Sequence[str], cells: Sequence[Sequence[str]]) -> Iterator[str]:
        for row, added in zip([self._header, *self._rows], [names, *cells], strict=True):
            yield "\t".join([*row, *added]) + "\n"

    def _padded(self, number: int, cells: list[str]) -> list[str]:
        width = len(self._header)
        if any(cells[width:]):
            raise UnclearFile("There are more cells than headings.", number)
        return (cells + [""] * width)[:width]

    def _question(self, number: int, row: Sequence[str]) -> Question:
        cells = dict(zip(self._names, row, strict=True))
        language = cells["language"].strip().lower()
        if language not in ALPHABETS:
            raise UnclearFile(
                f"“{language}” is no language. Use one of: {', '.join(ALPHABETS)}.", number
            )
        letter = _letter(ALPHABETS[language], cells.get("letter", "").strip(), number)
        return Question(language, letter, cells.get("category", "").strip(), cells["answer"])


def _letter(alphabet: Alphabet, cell: str, number: int) -> str:
    if cell and len(alphabet.key(cell)) != 1:
        raise UnclearFile(f"“{cell}” is not one letter.", number)
    return alphabet.initial(cell)


class Checker:
    def __init__(self) -> None:
        self._slugs = {
            slug.lower(): slug
            for slug in Category.objects.order_by("pk").values_list("pk", flat=True)
        }

    def has_list(self, category: str) -> bool:
        return category.lower() in self._slugs

    def check(self, questions: Sequence[Question]) -> list[tuple[str, str]]:
        """The status and the key of each answer."""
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
        """An answer with no category is tried in each, and fares as it does in its best."""
        tries = [(question, slug) for question in questions for slug in self._categories(question)]
        checked = check_boxes(language, letter, [(slug, question.text) for question, slug in tries])
        answers = defaultdict(list)
        for (question, _), answer in zip(tries, checked, strict=True):
            answers[question].append(answer)
        return {q: max(its, key=lambda a: (a.starts, a.listed)) for q, its in answers.items()}

    def _categories(self, question: Question) -> list[str]:
        if question.category:
            return [self._slugs.get(question.category.lower(), "")]
        return list(self._slugs.values())


def _status(question: Question, answer: Answer) -> str:
    if not answer.text:
        return "blank"
    if question.letter and not answer.starts:
        return "wrong-letter"
    return "listed" if answer.listed else "unlisted"
