"""Turkish plurals: vowel harmony, and compounds whose last word has a possessive ending."""

from collections.abc import Callable, Iterator

BACK_VOWELS = "aıouâû"
VOWELS = BACK_VOWELS + "eiöüî"
HIGH_VOWELS = "ıiuü"
# A stem's last consonant softens before the possessive: bardak, bardağı.
HARDENED = {"ğ": "k", "g": "k", "c": "ç", "b": "p", "d": "t"}

Frequency = Callable[[str], float]


def plurals_of(word: str, frequency: Frequency) -> list[str]:
    before, space, last = word.rpartition(" ")
    if last.endswith(("lar", "ler", "ları", "leri")) or not set(last) & set(VOWELS):
        return []
    plural = _plural_of_compound(last, frequency) if space else _plural(last, frequency)
    return [before + space + plural]


def _plural(noun: str, frequency: Frequency) -> str:
    last_vowel = next((c for c in reversed(noun.lower()) if c in VOWELS), "e")
    endings = ("lar", "ler") if last_vowel in BACK_VOWELS else ("ler", "lar")
    # Usage overrules harmony in loans: saatler, ampuller.
    return max((noun + ending for ending in endings), key=frequency)


def _plural_of_compound(last: str, frequency: Frequency) -> str:
    """Only usage tells "çay bardağı" (bardakları) from "kara kedi" (kediler)."""
    readings = [(_plural(last, frequency), last, "")]
    for stem in _possessed_stems(last):
        plural = _plural(stem, frequency)
        readings.append((plural, stem, "ı" if plural.endswith("lar") else "i"))
    plural, _, possessive = max(readings, key=lambda r: (frequency(r[0]), frequency(r[1])))
    return plural + possessive


def _possessed_stems(word: str) -> Iterator[str]:
    if len(word) < 3 or word[-1] not in HIGH_VOWELS:
        return
    stem = word[:-1]
    if stem[-1] in "sy" and stem[-2] in VOWELS and (stem[-1] == "s" or stem.endswith("suy")):
        yield stem[:-1]
    if stem[-1] in HARDENED:
        yield stem[:-1] + HARDENED[stem[-1]]
    yield stem
