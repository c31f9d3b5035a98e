"""Which spellings may appear in a list at all."""

import re
import unicodedata
from functools import cache

from wordlists.builder.written import Written
from wordlists.languages.alphabets import Alphabet, is_word_like

MAX_LENGTH = 40
WORD_BREAK = re.compile(r"[ -]")
PUNCTUATION = " -.'’‘&!?:"


class Sieve:
    def __init__(self, alphabet: Alphabet, written: Written) -> None:
        self.key = cache(alphabet.key)
        self._alphabet = alphabet
        self._is_allowed_character = cache(self._check_character)
        self._offensive = set(map(alphabet.key, written.offensive))
        self._blocked = set(map(alphabet.key, written.blocked)) | self._offensive

    def allows(self, spelling: str) -> bool:
        return self.is_well_formed(spelling) and not self.is_blocked(spelling)

    def is_well_formed(self, spelling: str) -> bool:
        key = self.key(spelling)
        return (
            len(spelling) <= MAX_LENGTH
            and spelling == spelling.strip()
            and key[:1].isalpha()
            and all(map(self._is_allowed_character, spelling))
            and ((len(key) > 1 and key[:2].isalpha()) or is_word_like(key))
        )

    def is_blocked(self, spelling: str) -> bool:
        words = map(self.key, WORD_BREAK.split(spelling))
        return self.key(spelling) in self._blocked or not self._offensive.isdisjoint(words)

    def _check_character(self, character: str) -> bool:
        # Looked at alone, a Latin look-alike cannot hide inside a Cyrillic word.
        is_spelling = unicodedata.category(character)[0] in "LMN"
        in_script = is_spelling and self._alphabet.is_in_script(self.key(character))
        return in_script or character in PUNCTUATION
