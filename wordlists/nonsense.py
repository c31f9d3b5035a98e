"""Whether an answer is plainly no word, by its shape and a general dictionary but by no list."""

from wordlists import inflection
from wordlists.alphabets import ENGLISH, Alphabet, is_word_like
from wordlists.grammar import GRAMMARS
from wordlists.lexicon import WORLD, Standing, letters, lexicon
from wordlists.mashing import is_mashing
from wordlists.reading import Reading
from wordlists.shapes import shapes

# Up to this length, dictionaries and running text hold most strings as some abbreviation.
LONGEST_ABBREVIATION = 3


def is_nonsense(reading: Reading) -> bool:
    alphabet, words = reading.alphabet, reading.words
    known, whole = shapes(alphabet.language), "".join(words)
    has_digit = any(map(str.isdigit, whole))
    # R2D2 and U2 may be anything but a noun of a built-in category.
    if has_digit and not reading.is_common:
        return False
    if not (has_digit or reading.is_word_like):
        return True
    if known.excuses(reading.spelling) or known.excuses(whole, as_a_name=reading.is_proper):
        return False
    keys = ("".join(filter(str.isalpha, key)) for key in {whole, *words})
    return all(is_no_word(alphabet, key) for key in keys)


def is_no_word(alphabet: Alphabet, key: str) -> bool:
    language = alphabet.language
    if not is_word_like(key):
        return True
    if key in GRAMMARS[language].two_letter_words or shapes(language).excuses(key):
        return False
    is_odd = alphabet.is_in_script(key) and shapes(language).is_odd(key)
    return (is_odd or is_mashing(language, key)) and not _is_in_a_dictionary(alphabet, key)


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
