"""Many of GeoNames' Russian names for foreign towns came from a machine translator."""

import re
from collections.abc import Callable

from wordlists.builder.cities import likeness

# A name that ends in one of these consonants cannot end in a vowel sound, as Angers does.
SOUNDED_END = re.compile(r"[bfgklmnpv]$")
LEAST_LIKENESS = 0.6


def mended(
    russian: str, latin: str, is_ordinary: Callable[[str], bool], romanise: Callable[[str], str]
) -> str:
    """Empty if the name was translated rather than spelt: Утро for Morgen."""
    if russian.endswith("е") and "-на-" not in russian and SOUNDED_END.search(latin):
        return russian[:-1]  # It was taken from a sentence, in the prepositional case.
    is_translated = is_ordinary(russian) and likeness(romanise(russian), latin) < LEAST_LIKENESS
    return "" if is_translated else russian
