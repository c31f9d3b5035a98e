"""The words that a language's shapes are learnt from, and those that must pass whatever theirs."""

from collections.abc import Iterator

from wordlists.answers.nonsense import LONGEST_ABBREVIATION
from wordlists.answers.reading import Reading, read
from wordlists.builder.lexicons.shapes import Samples
from wordlists.builder.sources.frequency import commonest_words, frequencies
from wordlists.builder.written import INPUTS_DIR, read_items
from wordlists.categories.catalogue import CATEGORIES
from wordlists.languages.alphabets import ALPHABETS, ENGLISH, Alphabet
from wordlists.languages.lexicon import letters
from wordlists.lists.shipped import main_lists, read_entries

COMMONEST = 60_000
# On the Zipf scale. Any lower, and too many strings of three letters would be some abbreviation.
USUAL_ABBREVIATION = 3.0
USUAL_ABROAD = 3.4
USUAL_NAME = 2.4


def samples(language: str) -> Samples:
    alphabet = ALPHABETS[language]
    listed = list(_listed(language))
    names = (r for r in listed if r.is_proper and _is_short(r.spelling))
    short_names = {(CATEGORIES[r.slug].nature, r.spelling) for r in names}
    real = {reading.spelling for reading in listed if _passes_anywhere(reading)}
    real |= {"".join(reading.words) for reading in listed if reading.has_article}
    real |= _written_names(language, alphabet)
    real |= _short_words(language, USUAL_ABBREVIATION)
    if alphabet.is_in_script("a"):
        real |= _short_words(ENGLISH.language, USUAL_ABROAD) | _written_names("en", alphabet)
    words = {word for reading in listed for word in reading.words}
    words |= set(map(alphabet.key, commonest_words(language, COMMONEST)))
    ordinary = {
        key for key in words if not _is_short(key) and key.isalpha() and alphabet.is_in_script(key)
    }
    with_article = {r.spelling for r in listed if r.has_article and r.is_common}
    phrases = {r.spelling: r.words[0] for r in listed if len(r.words) > 1}
    short_names = {(nature, key) for nature, key in short_names if key not in real}
    return Samples(ordinary, real, phrases, short_names, with_article)


def _is_short(key: str) -> bool:
    return len(letters(key)) <= LONGEST_ABBREVIATION


def _passes_anywhere(reading: Reading) -> bool:
    """Of two letters, a name or an abbreviation passes only if the language's file has it."""
    key, alphabet = reading.spelling, reading.alphabet
    if alphabet.is_hangul or not _is_short(key):
        return True
    if reading.is_proper:
        return len(key) > 2 and frequencies(alphabet.language)(key) >= USUAL_NAME
    return len(key) > 2 or not reading.text.isupper()


def _written_names(language: str, alphabet: Alphabet) -> set[str]:
    names = [name for name, *_ in read_items(INPUTS_DIR / language / "names.txt")]
    # On a plain keyboard, the I of IKEA is another letter than the i of ikea.
    return {alphabet.key(text) for name in names for text in (name, name.lower())}


def _listed(language: str) -> Iterator[Reading]:
    for category, path in main_lists(language).items():
        for entry in read_entries(path):
            for text in (entry.word, *entry.aliases, *entry.plurals):
                yield read(language, text, category)


def _short_words(language: str, least: float) -> set[str]:
    frequency, key = frequencies(language), ALPHABETS[language].key
    common = (word for word in commonest_words(language, COMMONEST) if frequency(word) >= least)
    # A Korean word of one syllable may be of two letters.
    shortest = 2 if ALPHABETS[language].is_hangul else LONGEST_ABBREVIATION
    return {k for k in map(key, common) if shortest <= len(letters(k)) <= LONGEST_ABBREVIATION}
