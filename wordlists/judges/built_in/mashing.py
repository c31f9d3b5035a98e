"""Tell keyboard mashing from words, however outlandish: Xbox, Lynyrd Skynyrd, Krzysztof."""

import re
from itertools import pairwise

from wordlists.alphabets import is_word_like
from wordlists.lexicon import WORLD, letters, lexicon, runs

KEYBOARDS = (
    ("qwertyuiop", "asdfghjklñ", "zxcvbnm"),
    ("qwertyuıopğü", "asdfghjklşi", "zxcvbnmöç"),
    ("azertyuiop", "qsdfghjklm", "wxcvbn"),
    ("йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"),
)
ROWS = [row for keyboard in KEYBOARDS for row in keyboard]
NEXT_KEYS = {pair for row in ROWS for keys in (row, row[::-1]) for pair in pairwise(keys)}
SWEEPS = {keys[at : at + 4] for row in ROWS for keys in (row, row[::-1]) for at in range(len(row))}
BARE_JAMO = re.compile("[\u1100-\u11ff]")
HELD_KEY = re.compile(r"(\D)\1{3}")
DRUMMING = re.compile(r"(\D{2,4}?)\1+\D?")
VOWEL = re.compile("[aeiouyıöüаеиоуыэюя가-힣]")
# Anything shorter may be an abbreviation.
SHORTEST = 5


def is_mashing(language: str, key: str) -> bool:
    """For a key that no lexicon knows."""
    if any(map(str.isdigit, key)):
        return False
    if not is_word_like(key) or len(BARE_JAMO.findall(key)) > 1:
        return True
    if len(letters(key)) < SHORTEST:
        return key in SWEEPS or (len(key) > 2 and len(set(key)) == 1)
    odd = _share_of_odd_runs(language, key)
    next_keys = sum(pair in NEXT_KEYS or pair[0] == pair[1] for pair in pairwise(key))
    walked = next_keys / max(len(key) - 1, 1)
    signs = [
        walked >= 0.5,
        walked >= 0.75,
        any(key[at : at + 4] in SWEEPS for at in range(len(key) - 3)),
        any(set(key) <= set(row) for row in ROWS),
        bool(HELD_KEY.search(key) or DRUMMING.fullmatch(key)),
        not VOWEL.search(key),
        odd >= 0.25,
        odd >= 0.4,
        odd >= 0.55,
    ]
    return sum(signs) >= 3


def is_unpronounceable(language: str, key: str) -> bool:
    """Too odd for a word of the language, though not for a brand."""
    return len(letters(key)) >= SHORTEST and _share_of_odd_runs(language, key) >= 0.4


def _share_of_odd_runs(language: str, key: str) -> float:
    lexicons = [lexicon(name) for name in (language, "en", WORLD)]
    own = runs(key)
    return sum(not any(known.has_run(run) for known in lexicons) for run in own) / len(own)
