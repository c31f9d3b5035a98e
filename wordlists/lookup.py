"""The questions that the game asks of the lists. Each takes one indexed query."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Count, QuerySet

from wordlists.alphabets import ALPHABETS
from wordlists.models import Spelling, Word


@dataclass(frozen=True, slots=True)
class Facts:
    key: str
    """Equal for answers that count as the same."""
    starts: bool
    plausible: bool
    listed: bool


def check_answers(language: str, letter: str, answers: Sequence[tuple[str, str]]) -> list[Facts]:
    """The facts about each (category, text)."""
    alphabet = ALPHABETS[language]
    keys = [alphabet.key(text) for _, text in answers]
    found = Spelling.objects.filter(language=language, key__in=set(keys))
    entries = {
        (category, key): entry
        for category, key, entry in found.values_list("category", "key", "word__key")
    }
    return [
        Facts(
            key=entries.get((category, key), key),
            starts=alphabet.initial(text) == letter,
            plausible=alphabet.is_plausible(text, letter),
            listed=(category, key) in entries,
        )
        for (category, text), key in zip(answers, keys, strict=True)
    ]


def everyday_words(language: str, categories: Sequence[str], letter: str) -> dict[str, list[str]]:
    """Each category's everyday words for a letter, most familiar first."""
    words: dict[str, list[str]] = {category: [] for category in categories}
    found = _everyday(language, categories).filter(letter=letter).order_by("rank")
    for category, text in found.values_list("category", "text"):
        words[category].append(text)
    return words


def letter_stock(language: str, categories: Sequence[str]) -> dict[str, dict[str, int]]:
    """For each letter that can be drawn, how many everyday words each category has."""
    stock: dict[str, dict[str, int]] = {letter: {} for letter in ALPHABETS[language].letters}
    counts = _everyday(language, categories).values_list("letter", "category").annotate(Count("pk"))
    for letter, category, count in counts:
        if letter in stock:
            stock[letter][category] = count
    return stock


def _everyday(language: str, categories: Sequence[str]) -> QuerySet[Word]:
    return Word.objects.filter(language=language, category__in=categories, rank__isnull=False)
