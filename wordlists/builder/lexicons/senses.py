"""From the senses that one source gives a word to what a lexicon says of it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from wordlists.categories.kinds import Kind
from wordlists.languages.lexicon import Lexeme, Standing

# On the Zipf scale, where 3 is once in a million words.
FAMILIAR = 3.3
# Even the usual misspellings are rarer than this.
ESTABLISHED = 2.8

Found = tuple[str, Lexeme]
"""A spelling, and what a source knows of it."""


@dataclass(frozen=True, slots=True)
class Meaning:
    kinds: frozenset[Kind] = frozenset()
    proves: frozenset[Kind] = frozenset()
    """The categories that it plainly belongs to. A game may be a sport; a race is one."""

    def __or__(self, other: "Meaning") -> "Meaning":
        return Meaning(self.kinds | other.kinds, self.proves | other.proves)


Sense = tuple[str, Meaning]


def plainly(*kinds: Kind) -> Meaning:
    return Meaning(frozenset(kinds), frozenset(kinds))


def perhaps(*kinds: Kind) -> Meaning:
    return Meaning(frozenset(kinds))


def from_senses(senses: Iterable[Sense], frequency: Callable[[str], float]) -> Iterator[Found]:
    meanings: dict[str, list[Meaning]] = defaultdict(list)
    for word, meaning in senses:
        meanings[word].append(meaning)
    for word, own in meanings.items():
        # A familiar word is read in its main sense: "soldier" is no animal, though an ant is one.
        share = 0.6 if frequency(word) >= FAMILIAR else 0.3
        proofs = [kind for meaning in own for kind in meaning.proves]
        proven = frozenset(kind for kind in proofs if proofs.count(kind) >= share * len(own))
        kinds = frozenset(kind for meaning in own for kind in meaning.kinds)
        yield word, Lexeme(Standing.WORD, kinds, proven)


def from_spellings(words: Iterable[str]) -> Iterator[Found]:
    return ((word, Lexeme(Standing.WORD)) for word in words)


def standing_at(frequency: float) -> Standing:
    if frequency >= FAMILIAR:
        return Standing.FAMILIAR
    return Standing.WORD if frequency >= ESTABLISHED else Standing.SEEN
