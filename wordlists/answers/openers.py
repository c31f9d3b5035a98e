"""The characters that may begin an answer, so that a page can flag most wrong letters at once.

They let through all that `reading` could accept. Its verdict follows with each saved draft.
"""

from collections import defaultdict
from functools import cache
from itertools import chain
from string import digits

from wordlists.languages import OTHER
from wordlists.languages.alphabets import ALPHABETS
from wordlists.languages.grammar import GRAMMARS

# Latin, Cyrillic, and the initial consonants that Korean syllables decompose to.
CANDIDATES = (range(0x41, 0x250), range(0x400, 0x460), range(0x1100, 0x1113), range(0x1E00, 0x1F00))


def openers(language: str, letter: str) -> str:
    """From the alphabet alone, so they tell nothing of what is listed. Empty if any may."""
    if language == OTHER:
        return ""
    articles = {article[0] for article in GRAMMARS[language].articles}
    initials = sorted({letter, *map(ALPHABETS[language].initial, articles)})
    return "".join(_by_letter(language)[initial] for initial in initials) + digits


@cache
def _by_letter(language: str) -> dict[str, str]:
    alphabet = ALPHABETS[language]
    found: dict[str, str] = defaultdict(str)
    for character in map(chr, chain(*CANDIDATES)):
        # A Latin look-alike passes once the language's own letters follow it.
        text = character + (alphabet.letters[0] if alphabet.look_alikes else "")
        for letter in alphabet.letters_for(text) if alphabet.key(character) else ():
            found[letter] += character
    return found
