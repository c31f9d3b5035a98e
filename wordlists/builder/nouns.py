"""The words of a lexicon that a player would read as belonging to a category."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass

from wordlists.lists.shipped import Entry

# On the Zipf scale, where 3 is once in a million words.
FAMILIAR = 3.0
# The inputs hold the words this common that belong; the rest have a main sense the lexicon lacks.
COMMON = 4.0
MOST_WORDS = 3


@dataclass(frozen=True, slots=True)
class Sense:
    word: str
    categories: Collection[str]


def lexicon_entries(
    senses: Iterable[Sense],
    category: str,
    source: str,
    frequency: Callable[[str], float],
    *,
    capitalised: bool = False,
) -> Iterator[Entry]:
    fits: dict[str, list[bool]] = defaultdict(list)
    for sense in senses:
        fits[sense.word].append(category in sense.categories)
    for word in sorted(word for word in fits if any(fits[word])):
        share = sum(fits[word]) / len(fits[word])
        as_written_elsewhere = word[0].lower() + word[1:] if capitalised else word
        if _is_plain_noun(as_written_elsewhere) and _is_read_so(frequency(word), share):
            yield Entry(word, source=source)


def _is_read_so(frequency: float, share_of_senses: float) -> bool:
    if frequency >= COMMON:
        return False
    return share_of_senses > 0.5 if frequency >= FAMILIAR else share_of_senses >= 1 / 3


def _is_plain_noun(word: str) -> bool:
    """Capitals mark taxa and brands, and a long phrase explains a thing instead of naming it."""
    letters = word.replace(" ", "").replace("-", "").replace("'", "")
    return letters.isalpha() and word == word.lower() and len(word.split()) <= MOST_WORDS
