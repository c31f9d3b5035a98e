"""Whether an answer is plainly no word, by its shape and a general dictionary but by no list."""

import re
from collections.abc import Sequence
from itertools import pairwise

from wordlists.answers.reading import Reading
from wordlists.categories.catalogue import Nature
from wordlists.categories.kinds import Kind
from wordlists.languages import OTHER, inflection
from wordlists.languages.alphabets import ALPHABETS, ENGLISH, Alphabet, is_word_like
from wordlists.languages.grammar import GRAMMARS
from wordlists.languages.lexicon import WORLD, Standing, letters, lexicon, runs
from wordlists.languages.shapes import shapes

# Up to this length, dictionaries and running text hold most strings as some abbreviation.
LONGEST_ABBREVIATION = 3
# Their names may be a few letters and a number: F-16, PS5.
NUMBERED = frozenset({Kind.OBJECT, Kind.VEHICLE, Kind.SPORT})

KEYBOARDS = [alphabet.keyboard for alphabet in ALPHABETS.values() if alphabet.keyboard]
ROWS = [row for keyboard in KEYBOARDS for row in keyboard]
HOME_ROWS = [set(middle) for _, middle, _ in KEYBOARDS]
NEXT_KEYS = {pair for row in ROWS for keys in (row, row[::-1]) for pair in pairwise(keys)}
SWEEPS = {keys[at : at + 4] for row in ROWS for keys in (row, row[::-1]) for at in range(len(row))}
BARE_JAMO = re.compile("[\u1100-\u11ff]")
HELD_KEY = re.compile(r"(\D)\1{3}")
DRUMMING = re.compile(r"(\D{2,4}?)\1+\D?")
VOWEL = re.compile("[aeiouyıöüаеиоуыэюя가-힣]")
# Anything shorter may be an abbreviation.
SHORTEST = 5
LEAST_SIGNS = 3


def is_nonsense(reading: Reading) -> bool:
    alphabet, words = reading.alphabet, reading.words
    if alphabet.language == OTHER:
        return False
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


def is_mashing(language: str, key: str) -> bool:
    """Tells mashed keys from outlandish words such as Krzysztof. For a key in no lexicon."""
    if any(map(str.isdigit, key)):
        return False
    if not is_word_like(key) or len(BARE_JAMO.findall(key)) > 1:
        return True
    if len(letters(key)) < SHORTEST:
        return key in SWEEPS or (len(key) > 2 and len(set(key)) == 1)
    odd = _oddness(language, key)
    is_swept = any(key[at : at + 4] in SWEEPS for at in range(len(key) - 3))
    is_drummed = bool(DRUMMING.fullmatch(key))
    is_held = bool(HELD_KEY.search(key)) or (is_drummed and any(set(key) <= r for r in HOME_ROWS))
    # Perez and typewriter also keep to a few keys, but are spelled like words.
    if not (odd or is_swept or is_held):
        return False
    walked = _share_of_next_keys(key)
    signs = [
        *(odd >= share for share in (0.25, 0.4, 0.55)),
        *(walked >= share for share in (0.5, 0.75)),
        is_swept,
        is_held or is_drummed,
        any(set(key) <= set(row) for row in ROWS),
        not VOWEL.search(key),
    ]
    return sum(signs) >= LEAST_SIGNS


def is_unpronounceable(language: str, key: str) -> bool:
    """Too odd for a word of the language, though not for a brand."""
    return len(letters(key)) >= SHORTEST and _oddness(language, key) >= 0.4


def _share_of_next_keys(key: str) -> float:
    steps = [pair in NEXT_KEYS or pair[0] == pair[1] for pair in pairwise(key)]
    return sum(steps) / max(len(steps), 1)


def _oddness(language: str, key: str) -> float:
    """The share of its runs of letters, or of its syllables, that words do not have."""
    if letters(key) != key:
        # EUC-KR gives two bytes to each of the 2,350 syllables in common use.
        return sum(len(syllable.encode("euc_kr", "replace")) > 2 for syllable in key) / len(key)
    lexicons = [lexicon(name) for name in (language, "en", WORLD)]
    own = runs(key)
    return sum(not any(known.has_run(run) for known in lexicons) for run in own) / len(own)
