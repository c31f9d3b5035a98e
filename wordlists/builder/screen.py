"""Which spellings may appear in a list at all."""

import re

from wordlists.alphabets import Alphabet
from wordlists.builder.written import Written

MAX_LENGTH = 40
WORD_BREAK = re.compile(r"[ -]")


class Screen:
    def __init__(self, alphabet: Alphabet, written: Written) -> None:
        self._alphabet = alphabet
        self._characters = set(alphabet.letters.lower() + "0123456789")
        self._offensive = set(map(alphabet.key, written.offensive))
        self._blocked = set(map(alphabet.key, written.blocked)) | self._offensive

    def allows(self, spelling: str) -> bool:
        key = self._alphabet.key(spelling)
        return (
            len(spelling) <= MAX_LENGTH
            and len(key) >= 2
            and key[0].isalpha()
            and self._characters.issuperset(key)
            and key not in self._blocked
            and self._offensive.isdisjoint(map(self._alphabet.key, WORD_BREAK.split(spelling)))
        )
