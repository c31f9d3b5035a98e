"""How common a word is."""

import math
from collections.abc import Callable
from functools import cache

import wordfreq


@cache
def frequencies(language: str) -> Callable[[str], float]:
    """On the Zipf scale; 0 for a phrase or an unknown word."""
    # The plain table, as wordfreq's own look-up needs a tokeniser for Korean.
    is_known = language in wordfreq.available_languages()
    table = wordfreq.get_frequency_dict(language) if is_known else {}

    def frequency(word: str) -> float:
        share = min(table.get(part, 0) for part in word.casefold().split("-"))
        return math.log10(share) + 9 if share else 0

    return frequency


def commonest_words(language: str, count: int) -> list[str]:
    return list(wordfreq.top_n_list(language, count))
