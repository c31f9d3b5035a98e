"""How many words the lists of a language hold, by category and letter."""

from collections import defaultdict
from itertools import islice
from typing import NamedTuple

from django.core.cache import cache
from django.db.models import Count, QuerySet

from wordlists.alphabets import Alphabet
from wordlists.models import Status, Word
from wordlists.offence import is_offensive

EXAMPLES = 3
# Counting reads every word of a language, which is too much for each visit to a public page.
KEPT_FOR = 5 * 60


class Cell(NamedTuple):
    letter: str
    words: int
    examples: list[str]


def by_category(alphabet: Alphabet) -> dict[str, list[Cell]]:
    """For each category that has words, a cell for each letter that can be drawn."""
    key = f"guide-stock:{alphabet.language}"
    stock: dict[str, list[Cell]] | None = cache.get(key)
    if stock is None:
        stock = _count(alphabet)
        cache.set(key, stock, KEPT_FOR)
    return stock


def _count(alphabet: Alphabet) -> dict[str, list[Cell]]:
    listed = Word.objects.filter(
        language=alphabet.language, status=Status.LISTED, letter__in=list(alphabet.letters)
    )
    counted = listed.values_list("category", "letter").annotate(Count("pk"))
    counts = {(category, letter): count for category, letter, count in counted}
    everyday = _everyday(listed)

    def cell(category: str, letter: str) -> Cell:
        # A word that is innocent in play may still be no advertisement.
        fit = (w for w in everyday[category, letter] if not is_offensive(w, alphabet.language))
        return Cell(letter, counts.get((category, letter), 0), list(islice(fit, EXAMPLES)))

    categories = {category for category, _ in counts}
    return {slug: [cell(slug, letter) for letter in alphabet.letters] for slug in categories}


def _everyday(listed: QuerySet[Word]) -> dict[tuple[str, str], list[str]]:
    words = defaultdict(list)
    ranked = listed.filter(rank__isnull=False).order_by("rank")
    for category, letter, text in ranked.values_list("category", "letter", "text"):
        words[category, letter].append(text)
    return words
