"""How English and Russian words inflect, by the packages that know."""

from collections.abc import Iterator
from functools import cache
from typing import Any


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
