"""Text that players type: names, categories, letters and answers."""

import unicodedata
from collections.abc import Sequence

from accounts.models import NAME_LENGTH
from game.rules.options import Options
from game.rules.refusal import Reason, require
from wordlists.answers.offence import is_offensive
from wordlists.languages.alphabets import ALPHABETS
from wordlists.text import CATEGORY_LENGTH, UNSTORABLE, WORD_LENGTH, tidy

ANSWER_LENGTH = WORD_LENGTH
NOTE_LENGTH = 200
MOST_LETTERS = 80


def clean_name(text: str) -> str:
    name = tidy(text)
    require(0 < len(name) <= NAME_LENGTH, Reason.BAD_NAME)
    return name


def clean_category(text: str) -> str:
    name = tidy(text)
    require(0 < len(name) <= CATEGORY_LENGTH, Reason.BAD_CATEGORY)
    return name


def clean_note(text: str) -> str:
    note = tidy(text)
    require(len(note) <= NOTE_LENGTH, Reason.BAD_NOTE)
    return note


def letter_board(options: Options) -> str:
    """The letters that a host can switch: the alphabet's, and any that they have typed."""
    own = ALPHABETS[options.language].letters
    return own + "".join(sorted({*options.letters_on, *options.letters_off} - set(own)))


def clean_letters(text: str, board: str) -> str:
    """The capitals of the letters in a text, whatever is between them."""
    capitals = "".join(filter(str.isalpha, unicodedata.normalize("NFKC", text).upper()))
    require(capitals and len({*capitals, *board}) <= MOST_LETTERS, Reason.BAD_LETTERS)
    return capitals


def require_inoffensive(name: str, language: str) -> None:
    require(not is_offensive(name, language), Reason.OFFENSIVE_NAME)


def require_answers(words: Sequence[str]) -> None:
    for word in words:
        is_storable = not any(unicodedata.category(c) in UNSTORABLE for c in word)
        require(is_storable and len(word) <= ANSWER_LENGTH, Reason.BAD_ANSWER)


def clean_answer(text: str) -> str:
    # Normalising makes a few rare characters longer.
    return tidy(text)[:ANSWER_LENGTH]


def count_filled(words: Sequence[str]) -> int:
    return sum(bool(tidy(word)) for word in words)
