"""The questions that the game asks of the lists. Each takes one indexed query."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Count, QuerySet

from wordlists.alphabets import ALPHABETS, Alphabet, is_word_like
from wordlists.models import Spelling, Status, Word


@dataclass(frozen=True, slots=True)
class Facts:
    key: str
    """Equal for answers that count as the same."""
    starts: bool
    plausible: bool
    listed: bool
    rank: int | None = None


class Match(NamedTuple):
    """A listed spelling that an answer may be."""

    key: str
    word_key: str
    rank: int | None


def check_answers(language: str, letter: str, answers: Sequence[tuple[str, str]]) -> list[Facts]:
    """The facts about each (category, text)."""
    alphabet = ALPHABETS[language]
    keys = [alphabet.key(text) for _, text in answers]
    matches = _matches(alphabet, {category for category, _ in answers}, keys)
    facts = []
    for (category, text), key in zip(answers, keys, strict=True):
        meant = _meant(alphabet, text, key, matches[category, alphabet.plain(key)])
        # The list comes first, since it tells that "cilek" is a Ç word.
        starts = letter in map(alphabet.initial_of_key, [match.key for match in meant] or [key])
        entry, rank = (meant[0].word_key, meant[0].rank) if meant else (key, None)
        facts.append(Facts(entry, starts, starts and is_word_like(key), bool(meant), rank))
    return facts


def _matches(
    alphabet: Alphabet, categories: set[str], keys: Sequence[str]
) -> dict[tuple[str, str], list[Match]]:
    """By category and plain key."""
    found = Spelling.objects.filter(
        language=alphabet.language,
        category__in=categories,
        plain__in=set(map(alphabet.plain, keys)),
        word__status=Status.LISTED,
    )
    matches = defaultdict(list)
    columns = ("category", "plain", "key", "word__key", "word__rank")
    for category, plain, key, word, rank in found.values_list(*columns):
        matches[category, plain].append(Match(key, word, rank))
    return matches


def _meant(alphabet: Alphabet, text: str, key: str, matches: Sequence[Match]) -> list[Match]:
    """The spellings that a text may stand for, all of one word: istakoz is also ıstakoz."""
    exact = [match for match in matches if match.key == key]
    words = {match.word_key for match in exact or matches}
    if len(words) == 1 and alphabet.is_typed_plain(text):
        return [match for match in matches if match.word_key in words]
    return exact


def everyday_words(language: str, categories: Sequence[str], letter: str) -> dict[str, list[str]]:
    """Each category's everyday words for a letter, most familiar first."""
    words: dict[str, list[str]] = {category: [] for category in categories}
    found = _everyday(language).filter(letter=letter).order_by("rank")
    for category, text in found.values_list("category", "text"):
        if category in words:
            words[category].append(text)
    return words


def letter_stock(language: str, categories: Sequence[str]) -> dict[str, dict[str, int]]:
    """For each letter that can be drawn, how many everyday words each category has."""
    stock: dict[str, dict[str, int]] = {letter: {} for letter in ALPHABETS[language].letters}
    everyday = _everyday(language).filter(letter__in=stock, category__in=categories)
    for letter, category, count in everyday.values_list("letter", "category").annotate(Count("pk")):
        stock[letter][category] = count
    return stock


def _everyday(language: str) -> QuerySet[Word]:
    return Word.objects.filter(language=language, rank__isnull=False, status=Status.LISTED)
