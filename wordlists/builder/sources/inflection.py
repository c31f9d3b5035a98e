"""Each language's plural rules, joined to the packages that they need."""

from collections.abc import Iterable, Mapping

from wordlists.builder.plurals import english, romance, russian, turkish
from wordlists.builder.sources.frequency import frequencies
from wordlists.builder.sources.morphology import english_plural, russian_plural
from wordlists.builder.written import Spellings


def plurals_of(word: str, language: str, irregular: Mapping[str, Spellings]) -> Iterable[str]:
    if word in irregular:
        return irregular[word]
    match language:
        case "en":
            return english.plurals_of(word, english_plural, irregular)
        case "tr":
            return turkish.plurals_of(word, frequencies(language))
        case "es":
            return romance.plurals_of(word, romance.spanish_plural)
        case "fr":
            return romance.plurals_of(word, romance.french_plural)
        case "ru":
            return russian.plurals_of(word, russian_plural)
        case "ko":
            return [f"{word}들"]
    return ()
