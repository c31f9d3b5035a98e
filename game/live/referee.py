"""The word lists, in the shape that the rules ask for."""

from collections.abc import Mapping, Sequence

from game.rules.options import Options
from game.rules.sheet import Answer, Sheet
from game.text import ANSWER_LENGTH, tidy
from wordlists import lookup


class ListReferee:
    def letter_stock(self, options: Options) -> Mapping[str, Mapping[str, int]]:
        return lookup.letter_stock(options.language, options.categories)

    def everyday_words(self, options: Options, letter: str) -> Mapping[str, Sequence[str]]:
        return lookup.everyday_words(options.language, options.categories, letter)

    def check(self, options: Options, letter: str, sheets: Sequence[Sequence[str]]) -> list[Sheet]:
        boxes = [
            # Normalising makes a few rare characters longer.
            (category, tidy(word)[:ANSWER_LENGTH])
            for sheet in sheets
            for category, word in zip(options.categories, sheet, strict=True)
        ]
        facts = lookup.check_answers(options.language, letter, boxes)
        answers = (
            Answer(text, fact.key, fact.starts, fact.plausible, fact.listed)
            for (_, text), fact in zip(boxes, facts, strict=True)
        )
        return [tuple(next(answers) for _ in sheet) for sheet in sheets]
