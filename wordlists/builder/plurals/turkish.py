"""Turkish plurals: vowel harmony, and compounds whose last word has a possessive ending."""

from collections.abc import Callable, Iterator

BACK_VOWELS = "aıouâû"
VOWELS = BACK_VOWELS + "eiöüî"
HIGH_VOWELS = "ıiuü"
# A stem's last consonant softens before the possessive: bardak, bardağı.
HARDENED = {"ğ": "k", "g": "k", "c": "ç", "b": "p", "d": "t"}
SHORTEST_JOINED = 7

Frequency = Callable[[str], float]


def plurals_of(word: str, frequency: Frequency) -> list[str]:
    before, space, last = word.rpartition(" ")
    if last.endswith(("lar", "ler", "ları", "leri")) or not set(last) & set(VOWELS):
        return []
    plural = _plural_of_compound(last, frequency) if space else _plural_of_one(last, frequency)
    return [before + space + plural]


def _plural_of_one(word: str, frequency: Frequency) -> str:
    """A long word may be a compound written as one: buzdolabı, buzdolapları."""
    stems = _possessed_stems(word) if len(word) >= SHORTEST_JOINED else ()
    forms = [_plural(word, frequency), *(_possessed(_plural(stem, frequency)) for stem in stems)]
    return max(forms, key=frequency)


def _possessed(plural: str) -> str:
    return plural + ("ı" if plural.endswith("lar") else "i")


def _plural(noun: str, frequency: Frequency) -> str:
    last_vowel = next((c for c in reversed(noun.lower()) if c in VOWELS), "e")
    endings = ("lar", "ler") if last_vowel in BACK_VOWELS else ("ler", "lar")
    # Usage overrules harmony in loans: saatler, ampuller.
    return max((noun + ending for ending in endings), key=frequency)


def _plural_of_compound(last: str, frequency: Frequency) -> str:
    """Only usage tells "çay bardağı" (bardakları) from "kara kedi" (kediler)."""

    def evidence(stem: str) -> tuple[float, float]:
        # With no plural in use, any known stem wins: most compounds are possessive.
        return frequency(_plural(stem, frequency)), 0 if stem == last else frequency(stem)

    stem = max([last, *_possessed_stems(last)], key=evidence)
    plural = _plural(stem, frequency)
    return plural if stem == last else _possessed(plural)


def _possessed_stems(word: str) -> Iterator[str]:
    if len(word) < 3 or word[-1] not in HIGH_VOWELS:
        return
    stem = word[:-1]
    if stem[-1] in "sy" and stem[-2] in VOWELS and (stem[-1] == "s" or stem.endswith("suy")):
        yield stem[:-1]
    if stem[-1] in HARDENED:
        yield stem[:-1] + HARDENED[stem[-1]]
    yield stem
