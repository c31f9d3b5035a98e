"""Whether an answer is plainly no word, by its shape and a general dictionary but by no list."""

from collections.abc import Sequence

from wordlists import inflection
from wordlists.alphabets import ENGLISH, Alphabet, is_word_like
from wordlists.categories import Nature
from wordlists.grammar import GRAMMARS
from wordlists.kinds import Kind
from wordlists.lexicon import WORLD, Standing, letters, lexicon
from wordlists.mashing import is_mashing
from wordlists.reading import Reading
from wordlists.shapes import shapes

# Up to this length, dictionaries and running text hold most strings as some abbreviation.
LONGEST_ABBREVIATION = 3
# Their names may be a few letters and a number: F-16, PS5.
NUMBERED = frozenset({Kind.OBJECT, Kind.VEHICLE, Kind.SPORT})


def is_nonsense(reading: Reading) -> bool:
    alphabet, words = reading.alphabet, reading.words
    known, whole = shapes(alphabet.language), "".join(words)
    if _is_a_code(reading, whole):
        return False
    if not reading.is_word_like:
        return True
    among = reading.category.nature if reading.category and reading.is_proper else ""
    if known.excuses(reading.spelling) or known.excuses(whole, among):
        return False
    first, *rest = (word for word in words if not word.isdigit())
    if not rest or not is_no_word(alphabet, first):
        return is_no_word(alphabet, first)
    return _is_only_padding(reading, first, rest) and not _is_in_a_dictionary(alphabet, whole)


def _is_a_code(reading: Reading, whole: str) -> bool:
    category = reading.category
    may_be_one = not category or category.nature is Nature.OPEN or bool(category.within & NUMBERED)
    is_short = sum(map(str.isalpha, whole)) <= LONGEST_ABBREVIATION
    return may_be_one and is_short and any(map(str.isdigit, whole))


def _is_only_padding(reading: Reading, first: str, rest: Sequence[str]) -> bool:
    """The first word is no word. A real one after it may yet make a name, as in JK Rowling."""
    if reading.is_common and len(letters(first)) >= LONGEST_ABBREVIATION:
        return True
    shortest = LONGEST_ABBREVIATION + 1 if is_word_like(first) else 0
    words = (word for word in rest if len(letters(word)) >= shortest)
    return all(is_no_word(reading.alphabet, word) for word in words)


def is_no_word(alphabet: Alphabet, word: str) -> bool:
    """Digits and letters of another script do not count, unless they are all that it has."""
    language = alphabet.language
    key = "".join(c for c in word if c.isalpha() and alphabet.is_in_script(c))
    if not is_word_like(key):
        return bool(key) or not is_word_like(word)
    if key in GRAMMARS[language].two_letter_words or shapes(language).excuses(key):
        return False
    is_odd = shapes(language).is_odd(key) or is_mashing(language, key)
    return is_odd and not _is_in_a_dictionary(alphabet, key)


def _is_in_a_dictionary(alphabet: Alphabet, key: str) -> bool:
    if len(letters(key)) <= LONGEST_ABBREVIATION:
        return False
    own = lexicon(alphabet.language)
    singular = inflection.singular(alphabet.language, key, is_alone=True)
    lexemes = [own.look_up(key), own.look_up(singular)]
    if (in_english := ENGLISH.key(key)).isascii():
        lexemes += [lexicon(name).look_up(in_english) for name in ("en", WORLD)]
    # Running text holds "asdf" too.
    least = Standing.WORD if is_mashing(alphabet.language, key) else Standing.SEEN
    return any(lexeme.standing >= least or lexeme.kinds for lexeme in lexemes)
