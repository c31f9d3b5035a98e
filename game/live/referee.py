"""The word lists, in the shape that the rules ask for."""

from collections.abc import Mapping, Sequence

from game.rules.options import Options
from game.rules.sheet import Answer, Sheet
from game.text import clean_answer
from wordlists import lookup
from wordlists.alphabets import ALPHABETS


class ListReferee:
    def letter_stock(self, options: Options) -> Mapping[str, Mapping[str, int]]:
        return lookup.letter_stock(options.language, options.categories)

    def everyday_words(self, options: Options, letter: str) -> Mapping[str, Sequence[str]]:
        # People's keyboards capitalise the first letter, and a bot's sheet should look the same.
        capitalised = ALPHABETS[options.language].capitalised
        known = lookup.everyday_words(options.language, options.categories, letter)
        return {category: list(map(capitalised, words)) for category, words in known.items()}

    def check(self, options: Options, letter: str, sheets: Sequence[Sequence[str]]) -> list[Sheet]:
        boxes = [box for sheet in sheets for box in zip(options.categories, sheet, strict=True)]
        answers = iter(check_boxes(options.language, letter, boxes))
        return [tuple(next(answers) for _ in sheet) for sheet in sheets]


def check_boxes(language: str, letter: str, typed: Sequence[tuple[str, str]]) -> list[Answer]:
    """The answer that each (category, text) gives."""
    boxes = [(category, clean_answer(text)) for category, text in typed]
    facts = lookup.check_answers(language, letter, boxes)
    return [
        Answer(text, fact.key, fact.starts, fact.plausible, fact.listed)
        for (_, text), fact in zip(boxes, facts, strict=True)
    ]
