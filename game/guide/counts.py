"""How many words the lists of a language hold, by category and letter."""

from collections import defaultdict
from itertools import islice
from typing import NamedTuple, cast

from django.core.cache import cache

from wordlists.answers.offence import is_offensive
from wordlists.categories.catalogue import everyday_lists_of, shipped_in
from wordlists.languages.alphabets import Alphabet
from wordlists.lists import loading, stock
from wordlists.models import Status, Word

EXAMPLES = 3
# Counting reads every word, which is too much for each visit to a public page.
KEPT_FOR = 5 * 60


class Cell(NamedTuple):
    letter: str
    words: int
    examples: list[str]


def of_language(alphabet: Alphabet) -> int:
    """A word counts once for each list that has it, and not again for a category made of those."""

    def count() -> int:
        loading.require(alphabet.language, shipped_in(alphabet.language))
        listed = Word.objects.filter(language=alphabet.language, status=Status.LISTED)
        return listed.filter(letter__in=list(alphabet.letters)).count()

    return cast(int, cache.get_or_set(f"guide-stock:{alphabet.language}", count, KEPT_FOR))


def of_category(alphabet: Alphabet, slug: str) -> list[Cell]:
    """A cell for each letter that can be drawn."""
    key = f"guide-stock:{alphabet.language}:{slug}"
    return cast(list[Cell], cache.get_or_set(key, lambda: _cells(alphabet, slug), KEPT_FOR))


def _cells(alphabet: Alphabet, slug: str) -> list[Cell]:
    counts = stock.words_by_letter(alphabet.language, slug)
    ranked = Word.objects.filter(
        language=alphabet.language,
        category__in=everyday_lists_of(slug),
        status=Status.LISTED,
        rank__isnull=False,
    )
    everyday = defaultdict(list)
    for letter, text in dict.fromkeys(ranked.order_by("rank").values_list("letter", "text")):
        everyday[letter].append(text)

    def cell(letter: str) -> Cell:
        # A listed word can also be rude, and should not be shown as an example.
        fit = (word for word in everyday[letter] if not is_offensive(word, alphabet.language))
        return Cell(letter, counts.get(letter, 0), list(islice(fit, EXAMPLES)))

    return list(map(cell, alphabet.letters))
