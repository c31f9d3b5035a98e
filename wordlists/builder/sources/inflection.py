"""Each language's plural rules, joined to the packages that they need."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from wordlists.builder.plurals import checked, english, romance, russian, turkish
from wordlists.builder.sources.dictionaries import AMERICAN, common_words
from wordlists.builder.sources.frequency import frequencies
from wordlists.builder.sources.morphology import english_plural, russian_plural
from wordlists.builder.written import Spellings


def plurals_of(
    dictionaries: Path, word: str, language: str, irregular: Mapping[str, Spellings]
) -> Iterable[str]:
    if word in irregular:
        return irregular[word]
    match language:
        case "en":
            is_word = common_words(dictionaries, AMERICAN).__contains__
            return english.plurals_of(
                word, english.checked_plural(english_plural, is_word), irregular
            )
        case "tr":
            return turkish.plurals_of(word, frequencies(language))
        case "es":  # Its spelling list has no plurals.
            return romance.plurals_of(
                word, checked(romance.spanish_plural, frequencies(language), "s", "es")
            )
        case "fr":
            is_word = common_words(dictionaries, "french").__contains__
            return romance.plurals_of(word, checked(romance.french_plural, is_word, "s", "x"))
        case "pt":
            is_word = common_words(dictionaries, "brazilian").__contains__
            return romance.plurals_of(word, romance.portuguese_plural(is_word))
        case "ru":
            return russian.plurals_of(word, russian_plural)
        case "ko":
            return [f"{word}들"]
    return ()
