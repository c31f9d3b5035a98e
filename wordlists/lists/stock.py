"""What the lists hold for each letter: the words that bots play, and how many there are."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import chain

from django.db.models import Count, QuerySet

from wordlists.categories.catalogue import everyday_lists_of, lists_of
from wordlists.languages.alphabets import ALPHABETS
from wordlists.lists import loading
from wordlists.models import Status, Word


def everyday_words(language: str, categories: Sequence[str], letter: str) -> dict[str, list[str]]:
    """Each category's everyday words for a letter, most familiar first."""
    by_key = everyday_by_key(language, categories, letter)
    return {category: list(texts.values()) for category, texts in by_key.items()}


def everyday_by_key(
    language: str, categories: Sequence[str], letter: str
) -> dict[str, dict[str, str]]:
    found = _everyday(language, categories).filter(letter=letter).order_by("rank", "category")
    rows = list(found.values_list("category", "key", "text"))
    words = {}
    for category in categories:
        lists = everyday_lists_of(category)
        texts = {key: text for its_list, key, text in rows if its_list in lists}
        if len(lists) > 1:
            kept = Word.objects.filter(Word.belongs_to(category), language=language, key__in=texts)
            keys = set(kept.filter(status=Status.LISTED).values_list("key", flat=True))
            texts = {key: text for key, text in texts.items() if key in keys}
        words[category] = texts
    return words


def listed_texts(language: str, category: str, keys: Collection[str]) -> dict[str, str]:
    """How a category's lists write those of the keys that they hold."""
    words = Word.objects.filter(language=language, category__in=lists_of(category), key__in=keys)
    found = list(words.values_list("key", "text", "status"))
    refused = {key for key, _, status in found if status != Status.LISTED}
    return {key: text for key, text, _ in found if key not in refused}


def letter_stock(language: str, categories: Sequence[str]) -> dict[str, dict[str, int]]:
    """For each letter that can be drawn, how many everyday words each category has."""
    stock: dict[str, dict[str, int]] = {letter: {} for letter in ALPHABETS[language].letters}
    served = defaultdict(set)
    for category in categories:
        for its_list in everyday_lists_of(category):
            served[its_list].add(category)
    everyday = _everyday(language, categories).filter(letter__in=stock)
    for letter, its_list, count in everyday.values_list("letter", "category").annotate(Count("pk")):
        for category in served[its_list]:
            stock[letter][category] = stock[letter].get(category, 0) + count
    return stock


def words_by_letter(language: str, category: str) -> dict[str, int]:
    """How many listed words a category has. Reads them all."""
    loading.require(language, [category])
    listed = Word.objects.filter(Word.belongs_to(category), language=language, status=Status.LISTED)
    return dict(listed.values_list("letter").annotate(Count("pk")))


def _everyday(language: str, categories: Sequence[str]) -> QuerySet[Word]:
    loading.require(language, categories)
    lists = set(chain(*map(everyday_lists_of, categories)))
    words = Word.objects.filter(language=language, category__in=lists)
    return words.filter(rank__isnull=False, status=Status.LISTED)
