"""Text that people type, made fit to store and show."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from itertools import groupby

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from wordlists.languages.alphabets import HANGUL_FILLERS, Alphabet

CATEGORY_LENGTH = 60
WORD_LENGTH = 40
SPELLING_LENGTH = 60
KEY_LENGTH = 120
LONGEST_MESSAGE = 300
MOST_CHOICES = 12
MOST_MARKS = 2
BLANK_GLYPHS = HANGUL_FILLERS | {"\N{BRAILLE PATTERN BLANK}"}
# Control characters and halves of surrogate pairs, which databases refuse.
UNSTORABLE = ("Cc", "Cs")


def tidy(text: str) -> str:
    """Drop what draws nothing or turns text around, and even out the spaces."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    visible = "".join(c for c in text if c.isspace() or not _is_invisible(c))
    tidied = " ".join(_unstack(unicodedata.normalize("NFC", visible)).split())
    return "" if all(unicodedata.category(c)[0] in "MZ" for c in tidied) else tidied


def clean_spelling(alphabet: Alphabet, typed: str, longest: int = WORD_LENGTH) -> str:
    """A spelling as a list keeps it. Raises `ValidationError` if no list could."""
    text = tidy(typed)
    key = alphabet.key(text)
    if len(text) > longest or len(key) > KEY_LENGTH:
        problem = _("“%(text)s” is longer than %(longest)d characters.")
    elif not any(c.isalpha() and alphabet.is_in_script(c) for c in key):
        problem = _("“%(text)s” has no letter of the %(language)s alphabet.")
    else:
        return text
    shown = text if len(text) <= longest else f"{text[:longest]}…"
    raise ValidationError(
        problem, params={"text": shown, "longest": longest, "language": alphabet.name}
    )


def split_lines(typed: str) -> list[str]:
    """A bar counts as a line break. A comma may be part of a spelling."""
    return [part for part in re.split(r"[|\r\n]", typed) if tidy(part)]


def fit_to_show(message: str) -> str:
    """One short line. What it quotes from a file could otherwise flood or steer a terminal."""
    if len(message) > LONGEST_MESSAGE:
        message = f"{message[: LONGEST_MESSAGE - 1]}…"
    line = re.sub(r"[\t\r\n]+", " ", message)
    return "".join(c if c.isprintable() or c == "\xa0" else "\ufffd" for c in line)


def likeliest(typed: str, choices: Iterable[str]) -> str:
    """For a message: all the choices or, if they are many, those nearest to what was typed."""
    each_once = list(dict.fromkeys(choices))
    if len(each_once) <= MOST_CHOICES:
        return ", ".join(each_once)
    nearest = get_close_matches(typed[:WORD_LENGTH].lower(), each_once, MOST_CHOICES, cutoff=0)
    return ", ".join([*nearest, "…"])


def _unstack(text: str) -> str:
    """A tower of accents would be drawn over other players' words."""
    runs = groupby(text, key=lambda character: unicodedata.category(character)[0] == "M")
    return "".join("".join(run)[: MOST_MARKS if is_marks else None] for is_marks, run in runs)


def _is_invisible(character: str) -> bool:
    return character in BLANK_GLYPHS or unicodedata.category(character) in (*UNSTORABLE, "Cf")
