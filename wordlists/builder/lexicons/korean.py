"""The nouns of mecab-ko-dic."""

import struct
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from wordlists.builder.lexicons.senses import Found
from wordlists.categories.kinds import Kind
from wordlists.languages.lexicon import Lexeme, Standing

HEADER = struct.Struct("<6I2I40x")
PERSON, PLACE = "인명", "지명"
FULL_NAME = 3
LEAST_BEARERS = 3
# The judge takes a longer compound apart, and finds its parts.
LONGEST_COMPOUND = 3


def korean_words(path: Path) -> Iterator[Found]:
    given_names: Counter[str] = Counter()
    for tag, sort, _, word, form, *_ in _features(path):
        if sort == PERSON:
            given_names[word[1:]] += len(word) == FULL_NAME
        elif sort == PLACE and form == "*":
            yield word, Lexeme(Standing.SEEN, frozenset({Kind.PLACE}))
        elif tag in {"NNG", "NNP"} and (form == "*" or len(word) <= LONGEST_COMPOUND):
            yield word, Lexeme(Standing.WORD)
    name = frozenset({Kind.NAME})
    for word, bearers in given_names.items():
        if bearers >= LEAST_BEARERS:
            yield word, Lexeme(Standing.SEEN, name, name)


def _features(path: Path) -> Iterator[list[str]]:
    """A compiled dictionary ends with its entries as text, after a trie and a table of tokens."""
    data = path.read_bytes()
    *_, trie_size, tokens_size = HEADER.unpack_from(data)
    text = data[HEADER.size + trie_size + tokens_size :].decode()
    return (entry.split(",") for entry in text.split("\0") if entry)
