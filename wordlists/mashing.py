"""Tell keyboard mashing from words, however outlandish: Xbox, Lynyrd Skynyrd, Krzysztof."""

import re
from itertools import pairwise

from wordlists.alphabets import ALPHABETS, is_word_like
from wordlists.lexicon import WORLD, letters, lexicon, runs

KEYBOARDS = [alphabet.keyboard for alphabet in ALPHABETS.values() if alphabet.keyboard]
ROWS = [row for keyboard in KEYBOARDS for row in keyboard]
HOME_ROWS = [set(middle) for _, middle, _ in KEYBOARDS]
NEXT_KEYS = {pair for row in ROWS for keys in (row, row[::-1]) for pair in pairwise(keys)}
SWEEPS = {keys[at : at + 4] for row in ROWS for keys in (row, row[::-1]) for at in range(len(row))}
BARE_JAMO = re.compile("[\u1100-\u11ff]")
HELD_KEY = re.compile(r"(\D)\1{3}")
DRUMMING = re.compile(r"(\D{2,4}?)\1+\D?")
VOWEL = re.compile("[aeiouyıöüаеиоуыэюя가-힣]")
# Anything shorter may be an abbreviation.
SHORTEST = 5
LEAST_SIGNS = 3


def is_mashing(language: str, key: str) -> bool:
    """For a key that no lexicon knows."""
    if any(map(str.isdigit, key)):
        return False
    if not is_word_like(key) or len(BARE_JAMO.findall(key)) > 1:
        return True
    if len(letters(key)) < SHORTEST:
        return key in SWEEPS or (len(key) > 2 and len(set(key)) == 1)
    odd = _oddness(language, key)
    is_swept = any(key[at : at + 4] in SWEEPS for at in range(len(key) - 3))
    is_drummed = bool(DRUMMING.fullmatch(key))
    is_held = bool(HELD_KEY.search(key)) or (is_drummed and any(set(key) <= r for r in HOME_ROWS))
    # Perez and typewriter also keep to a few keys, but are spelled like words.
    if not (odd or is_swept or is_held):
        return False
    walked = _share_of_next_keys(key)
    signs = [
        *(odd >= share for share in (0.25, 0.4, 0.55)),
        *(walked >= share for share in (0.5, 0.75)),
        is_swept,
        is_held or is_drummed,
        any(set(key) <= set(row) for row in ROWS),
        not VOWEL.search(key),
    ]
    return sum(signs) >= LEAST_SIGNS


def is_unpronounceable(language: str, key: str) -> bool:
    """Too odd for a word of the language, though not for a brand."""
    return len(letters(key)) >= SHORTEST and _oddness(language, key) >= 0.4


def _share_of_next_keys(key: str) -> float:
    steps = [pair in NEXT_KEYS or pair[0] == pair[1] for pair in pairwise(key)]
    return sum(steps) / max(len(steps), 1)


def _oddness(language: str, key: str) -> float:
    """The share of its runs of letters, or of its syllables, that words do not have."""
    if letters(key) != key:
        # EUC-KR gives two bytes to each of the 2,350 syllables in common use.
        return sum(len(syllable.encode("euc_kr", "replace")) > 2 for syllable in key) / len(key)
    lexicons = [lexicon(name) for name in (language, "en", WORLD)]
    own = runs(key)
    return sum(not any(known.has_run(run) for known in lexicons) for run in own) / len(own)
