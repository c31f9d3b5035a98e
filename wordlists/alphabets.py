"""What counts as a letter in each word language, and when two spellings are the same."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from string import ascii_uppercase

# Unicode files these under "letter", but they draw nothing.
HANGUL_FILLERS = frozenset("\u115f\u1160\u3164\uffa0")

# No Unicode decomposition leads from these to a plain letter.
LATIN_FOLDS = {
    "œ": "oe",
    "æ": "ae",
    "ł": "l",
    "ø": "o",
    "đ": "d",
    "ð": "d",
    "þ": "th",
    "ħ": "h",
    "\N{LATIN SMALL LETTER DOTLESS I}": "i",
}


@dataclass(frozen=True)
class Alphabet:
    language: str
    name: str
    """The language's own name for itself."""
    letters: str
    """The capitals that can be drawn. Any accent that is not among them is folded away."""
    folds: Mapping[str, str]

    def key(self, text: str) -> str:
        """Reduce a spelling to what tells it from other words."""
        lowered = unicodedata.normalize("NFKC", text).casefold()
        return "".join(map(self._fold, unicodedata.normalize("NFC", lowered)))

    def initial(self, text: str) -> str:
        """The capital that a spelling files under, or "" if it has none."""
        return self.key(text)[:1].upper()

    def is_plausible(self, text: str, letter: str) -> bool:
        return self.initial(text) == letter and sum(map(str.isalpha, self.key(text))) >= 2

    def _fold(self, character: str) -> str:
        if character in self.letters.lower():
            return character
        parts = unicodedata.normalize("NFD", character)
        return "".join(self.folds.get(part, part) for part in parts if _is_spelling(part))


def _is_spelling(character: str) -> bool:
    # Modifier letters (Lm) are the apostrophes of names such as Hawai'i.
    is_modifier = unicodedata.category(character) == "Lm"
    return character.isalnum() and not is_modifier and character not in HANGUL_FILLERS


ENGLISH = Alphabet("en", "English", ascii_uppercase, LATIN_FOLDS)

ALPHABETS = {alphabet.language: alphabet for alphabet in [ENGLISH]}
