"""How common a word is, and how it inflects."""

import math
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

import wordfreq


@cache
def frequencies(language: str) -> Callable[[str], float]:
    """On the Zipf scale; 0 for a phrase or an unknown word."""
    # The plain table, as wordfreq's own look-up needs a tokeniser for Korean.
    is_known = language in wordfreq.available_languages()
    table = wordfreq.get_frequency_dict(language) if is_known else {}

    def frequency(word: str) -> float:
        share = min(table.get(part, 0) for part in word.lower().split("-"))
        return math.log10(share) + 9 if share else 0

    return frequency


def commonest_words(language: str, count: int) -> list[str]:
    return list(wordfreq.top_n_list(language, count))


@cache
def english_plural(noun: str) -> str:
    return str(_inflect().plural_noun(noun))


@cache
def russian_readings(word: str) -> list[Any]:
    """pymorphy3's analyses, the likeliest first."""
    return list(_morphology().parse(word))


def russian_lemmas() -> Iterator[tuple[str, frozenset[str]]]:
    """The dictionary form of every noun, adjective and verb, with its grammemes."""
    dictionary = _morphology().dictionary
    for word, (paradigm, form) in dictionary.words.iteritems():
        if form == 0:
            tag = dictionary.build_tag_info(paradigm, form)
            if tag.POS in {"NOUN", "ADJF", "INFN"}:
                yield word, tag.grammemes


def is_ordinary_russian(word: str) -> bool:
    """Long enough not to match by chance, and in the dictionary only as something else."""
    readings = russian_readings(word.lower())
    is_proper = any({"Geox", "Name", "Surn"} & reading.tag.grammemes for reading in readings)
    return len(word) > 3 and readings[0].is_known and not is_proper


@cache
def russian_plural(word: str, part_of_speech: str) -> str | None:
    """None unless the word can be that part of speech in the nominative singular."""
    readings = [r for r in russian_readings(word) if {part_of_speech, "nomn", "sing"} in r.tag]
    # The likeliest reading may be a name, which has no plural: вена is also Vienna.
    plurals = (
        reading.inflect({"plur", "nomn"}) for reading in readings if "Sgtm" not in reading.tag
    )
    return next((str(plural.word) for plural in plurals if plural), word if readings else None)


@cache
def _inflect() -> Any:
    import inflect  # Takes seconds, and only English needs it.

    return inflect.engine()


@cache
def _morphology() -> Any:
    import pymorphy3

    return pymorphy3.MorphAnalyzer()
