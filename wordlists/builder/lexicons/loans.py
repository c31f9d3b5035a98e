"""The sounds of the English words that other languages borrow more often than they translate."""

from collections.abc import Iterator, Mapping

from wordlists.builder.lexicons.senses import Found, Meaning
from wordlists.builder.sources.wordnet import WordNet
from wordlists.categories.kinds import Kind
from wordlists.languages.alphabets import ENGLISH
from wordlists.languages.lexicon import Lexeme, Standing
from wordlists.languages.sounds import sound
from wordlists.lists.shipped import DATA_DIR, read_entries

BORROWED = "animal plant food produce sport instrument clothing city"


def loans(wordnet: WordNet, meanings: Mapping[str, Meaning]) -> Iterator[Found]:
    for kind in map(Kind, BORROWED.split()):
        for entry in read_entries(DATA_DIR / "en" / f"{kind}.tsv"):
            if " " not in entry.word or kind is Kind.SPORT:
                yield _loan(entry.word, kind)
    # Gardeners everywhere call a plant by its genus.
    for lemma, offsets in wordnet.senses.items():
        if lemma.startswith("genus ") and Kind.PLANT in meanings[offsets[0]].kinds:
            yield _loan(lemma.removeprefix("genus "), Kind.PLANT)


def _loan(word: str, kind: Kind) -> Found:
    return sound(ENGLISH.key(word)), Lexeme(Standing.FAMILIAR, frozenset({kind}))
