"""Text that players type: names and answers."""

import unicodedata
from collections.abc import Sequence
from itertools import groupby

from accounts.models import NAME_LENGTH
from game.rules.refusal import Reason, require
from wordlists.alphabets import HANGUL_FILLERS

ANSWER_LENGTH = 40
MOST_MARKS = 2
BLANK_GLYPHS = HANGUL_FILLERS | {"\N{BRAILLE PATTERN BLANK}"}
# Control characters and halves of surrogate pairs, which databases refuse.
UNSTORABLE = ("Cc", "Cs")


def tidy(text: str) -> str:
    """Drop what draws nothing or turns text around, and even out the spaces."""
    visible = "".join(c for c in text if c.isspace() or not _is_invisible(c))
    tidied = " ".join(_unstack(unicodedata.normalize("NFC", visible)).split())
    return "" if all(unicodedata.category(c)[0] in "MZ" for c in tidied) else tidied


def clean_name(text: str) -> str:
    name = tidy(text)
    require(0 < len(name) <= NAME_LENGTH, Reason.BAD_NAME)
    return name


def require_answers(words: Sequence[str]) -> None:
    for word in words:
        is_storable = not any(unicodedata.category(c) in UNSTORABLE for c in word)
        require(is_storable and len(word) <= ANSWER_LENGTH, Reason.BAD_ANSWER)


def count_filled(words: Sequence[str]) -> int:
    return sum(bool(tidy(word)) for word in words)


def _unstack(text: str) -> str:
    """A tower of accents would be drawn over other players' words."""
    runs = groupby(text, key=lambda character: unicodedata.category(character)[0] == "M")
    return "".join("".join(run)[: MOST_MARKS if is_marks else None] for is_marks, run in runs)


def _is_invisible(character: str) -> bool:
    return character in BLANK_GLYPHS or unicodedata.category(character) in (*UNSTORABLE, "Cf")
