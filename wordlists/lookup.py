"""The questions that the game asks of the lists. Each takes a few indexed queries at most."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import NamedTuple

from django.db import connection
from django.db.models import Count, QuerySet

from wordlists.alphabets import ALPHABETS, Alphabet
from wordlists.kinds import NAMING
from wordlists.lexicon import WORLD, lexicon
from wordlists.models import Removal, Status, Word
from wordlists.reading import Reading, read, with_and_written_out
from wordlists.respelling import respellings, turned_round

# SQLite may take no more than 999 values in one statement.
KEYS_A_QUERY = 490
# Written out, since the ORM would take longer to build it than the database takes to answer.
FIND_SPELLINGS = """
    WITH asked (category, plain) AS (VALUES {})
    SELECT s.category, s.plain, s.key, s.text, w.key, w.rank, w.status
    FROM asked CROSS JOIN wordlists_spelling s CROSS JOIN wordlists_word w
    WHERE s.language = %s AND s.category = asked.category AND s.plain = asked.plain
        AND w.id = s.word_id"""
SIGN_FOR_A_WORD = re.compile(r"[&\d]")


@dataclass(frozen=True, slots=True)
class Facts:
    key: str
    """Equal for answers that count as the same."""
    starts: bool
    plausible: bool
    listed: bool
    rank: int | None = None


class Match(NamedTuple):
    """A spelling in a list that an answer may be."""

    key: str
    text: str
    word_key: str
    rank: int | None
    status: str


Asked = tuple[str, str]
"""A category and a key."""


def check_answers(language: str, letter: str, answers: Sequence[tuple[str, str]]) -> list[Facts]:
    """The facts about each (category, text)."""
    readings = {box: read(language, box[1], box[0]) for box in answers}
    meant = _look_up(ALPHABETS[language], readings.values())
    facts = {reading: _facts(reading, letter, meant[reading]) for reading in readings.values()}
    facts = _joined_by_spelling(facts)
    return [facts[readings[box]] for box in answers]


def _look_up(alphabet: Alphabet, readings: Collection[Reading]) -> dict[Reading, list[Match]]:
    """The spellings of the one word that each stands for: as it was typed, or else respelled."""
    typed = _find(alphabet, {(reading.slug, reading.spelling) for reading in readings})
    meant = {reading: _meant(reading, reading.spelling, typed) for reading in readings}
    others = {r: respellings(r) for r in readings if r.slug and not _is_settled(r, meant[r])}
    found = _find(alphabet, {(r.slug, key) for r, keys in others.items() for key in keys})
    passed_over = {}
    for reading, keys in others.items():
        for at, key in enumerate(keys):
            matches = (reading.slug, alphabet.plain(key)) in found and _meant(reading, key, found)
            if matches and _is_it(reading, key, matches[0]):
                passed_over[reading] = [] if meant[reading] else keys[:at]
                meant[reading] = matches
                break
    for reading in _taken_out(alphabet, passed_over):
        meant[reading] = [match._replace(status=Status.UNLISTED) for match in meant[reading]]
    return meant


def _is_it(reading: Reading, key: str, match: Match) -> bool:
    listed = read(reading.alphabet.language, match.text, reading.slug)
    return key == turned_round(reading) or reading.is_same(listed)


def _is_settled(reading: Reading, matches: Sequence[Match]) -> bool:
    """The French l'arme is spelled like larme, and a list may hold a name with & and without."""
    if not matches or matches[0].status != Status.LISTED or reading.note:
        return bool(matches)
    may_be_another = reading.has_article and not reading.is_proper
    return not (may_be_another or SIGN_FOR_A_WORD.search(reading.text))


def _taken_out(alphabet: Alphabet, passed_over: Mapping[Reading, Sequence[str]]) -> list[Reading]:
    """Those that are nearer to a spelling that a curator removed than to the one found."""
    if not (keys := set(chain(*passed_over.values()))):
        return []
    slugs = {reading.slug for reading in passed_over}
    removals = Removal.objects.filter(language=alphabet.language, category__in=slugs, key__in=keys)
    removed = set(removals.values_list("category", "key"))
    return [r for r, its in passed_over.items() if any((r.slug, key) in removed for key in its)]


def _find(alphabet: Alphabet, asked: Collection[Asked]) -> dict[Asked, list[Match]]:
    """By category and plain key."""
    plains = sorted(
        {(category, alphabet.plain(key)) for category, key in asked if category and key}
    )
    matches = defaultdict(list)
    for start in range(0, len(plains), KEYS_A_QUERY):
        some = plains[start : start + KEYS_A_QUERY]
        with connection.cursor() as cursor:
            sql = FIND_SPELLINGS.format(", ".join(["(%s, %s)"] * len(some)))
            cursor.execute(sql, [*chain(*some), alphabet.language])
            for category, plain, *match in cursor.fetchall():
                matches[category, plain].append(Match(*match))
    return matches


def _meant(reading: Reading, key: str, found: Mapping[Asked, list[Match]]) -> list[Match]:
    """The spellings that a key may stand for, all of one word: istakoz is also ıstakoz."""
    matches = found.get((reading.slug, reading.alphabet.plain(key)), [])
    exact = [match for match in matches if match.key == key]
    words = {match.word_key for match in exact or matches if match.status == Status.LISTED}
    if len(words) == 1 and reading.alphabet.is_typed_plain(reading.text):
        return [match for match in matches if match.word_key in words]
    return exact


def _facts(reading: Reading, letter: str, meant: Sequence[Match]) -> Facts:
    is_listed = bool(meant) and meant[0].status == Status.LISTED
    starts = letter in (_letters_as_listed(reading, meant) if is_listed else reading.own_letters)
    if is_listed and not starts and _may_be_another_name(reading, letter, meant[0]):
        is_listed, starts = False, True
    plausible = starts and reading.is_word_like
    if is_listed:
        return Facts(meant[0].word_key, starts, plausible, True, meant[0].rank)
    # What was refused as a listed word must not share that word's key, and so its verdict.
    return Facts(reading.spelling if meant else reading.key, starts, plausible, False)


def _letters_as_listed(reading: Reading, meant: Sequence[Match]) -> set[str]:
    """The list tells that "cilek" is a Ç word, and that The Hague begins with its article."""
    alphabet = reading.alphabet
    if [match.key for match in meant] == [reading.spelling] and not reading.has_article:
        return {reading.initial}
    spellings = [read(alphabet.language, match.text) for match in meant]
    listed = {letter for each in spellings for letter in (each.initial, each.article_letter)}
    return (reading.letters | {reading.article_letter}) & listed - {""} or {reading.initial}


def _may_be_another_name(reading: Reading, letter: str, match: Match) -> bool:
    """La Victoria may be a town of its own. "The London" is only London."""
    if not (reading.slug in NAMING and letter and letter == reading.article_letter):
        return False
    return match.rank is None or bool(lexicon(WORLD).look_up(reading.spelling).kinds)


def _joined_by_spelling(facts: Mapping[Reading, Facts]) -> dict[Reading, Facts]:
    """The same letters are one answer, though only one of them has a comma: Monsters, Inc."""
    unlisted = {reading: its for reading, its in facts.items() if not its.listed}
    # Such answers take the key that most others have, so that none is parted from its like.
    uses = Counter(its.key for its in unlisted.values())
    ranks = {r: (uses[its.key], len(its.key), its.key) for r, its in unlisted.items()}
    keys = {_all_letters(r): facts[r].key for r in sorted(ranks, key=ranks.__getitem__)}
    joined = {r: replace(its, key=keys[_all_letters(r)]) for r, its in unlisted.items()}
    return {**facts, **joined}


def _all_letters(reading: Reading) -> Asked:
    return reading.slug, reading.alphabet.key(with_and_written_out(reading.grammar, reading.text))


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
