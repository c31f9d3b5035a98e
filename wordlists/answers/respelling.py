"""The keys by which a list might hold an answer that it does not hold as it was typed."""

from itertools import islice, product

from wordlists.answers.reading import Reading, article_keys
from wordlists.categories.kinds import Kind
from wordlists.languages import inflection
from wordlists.languages.numbers import NUMBERS, ROMAN_IN_DIGITS

MOST_WORDINGS = 32
DIGITS_IN_ROMAN = {digits: numeral for numeral, digits in ROMAN_IN_DIGITS.items()}


def respellings(reading: Reading) -> list[str]:
    """The nearest first. Spaces leave no trace in a key, so check a find with `Reading.is_same`."""
    grammar, articles = reading.grammar, reading.articles
    choices = product(*(_ways_to_write(reading, word) for word in reading.words))
    bare = [*map("".join, islice(choices, MOST_WORDINGS)), reading.key]
    keys = ["".join(articles[at:]) + key for at in range(len(articles) + 1) for key in bare]
    if not reading.is_proper:
        keys += grammar.plurals.added(reading.key)
    keys += [article + bare[0] for article in article_keys(reading.alphabet.language)]
    return [*filter(None, dict.fromkeys([turned_round(reading), *keys]))] if reading.key else []


def turned_round(reading: Reading) -> str:
    """What follows the comma of "Korea, North" is no note. Only countries are listed that way."""
    is_turned = reading.note and reading.slug == Kind.COUNTRY
    return reading.alphabet.key(reading.note + reading.bare) if is_turned else ""


def _ways_to_write(reading: Reading, word: str) -> list[str]:
    """Words come before digits and signs, so that & and "and" find the same entry first."""
    language, and_words = reading.alphabet.language, reading.grammar.and_words
    if word in and_words and len(reading.words) > 2:
        return [*and_words, ""]
    numbers = NUMBERS[language]
    digits = ROMAN_IN_DIGITS.get(word) or numbers.in_digits([word])[0]
    if digits.isdigit():
        ways = [numbers.in_words(word), word, numbers.in_words(digits), digits]
        return [*dict.fromkeys([*ways, DIGITS_IN_ROMAN.get(digits, word)])]
    singular = inflection.singular(language, word, is_alone=len(reading.words) == 1)
    ways = [word] if reading.is_proper else [word, singular]
    standards = [inflection.standard_spelling(language, way) for way in ways]
    others = [other for way in standards for other in inflection.other_spellings(language, way)]
    return [*dict.fromkeys([*ways, *standards, *others])]
