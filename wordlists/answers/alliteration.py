"""How many words of an answer, after the first, start with the round's letter."""

from wordlists.answers.nonsense import is_nonsense
from wordlists.answers.reading import Reading, article_keys, read


def further_words(reading: Reading, letter: str) -> int:
    """Articles, "and", repeats and random letters earn nothing, nor does a note in brackets."""
    language = reading.alphabet.language
    free = {*reading.words[:1], *article_keys(language), *reading.grammar.and_words}
    words = (read(language, word) for word in set(reading.words) - free)
    return sum(letter in w.own_letters and w.is_word_like and not is_nonsense(w) for w in words)
