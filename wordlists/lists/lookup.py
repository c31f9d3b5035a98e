"""What the lists say of a round's answers, in a few indexed queries."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any, NamedTuple

from django.db import connection

from wordlists.answers.reading import Reading, read, with_and_written_out
from wordlists.answers.respelling import respellings, turned_round
from wordlists.categories.catalogue import (
    Nature,
    everyday_lists_of,
    lists_of,
    shipped_in,
    takes,
    wholes_between,
)
from wordlists.languages.alphabets import ALPHABETS, Alphabet
from wordlists.languages.lexicon import WORLD, lexicon
from wordlists.lists import loading
from wordlists.models import Removal, Spelling, Status

# From one JSON array, since a driver takes longer over hundreds of values than the look-up does.
ROWS_OF_JSON = {
    "postgresql": "SELECT value->>0, value->>1, value->>2 FROM json_array_elements(%s::json)",
    "sqlite": """SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]'),
        json_extract(value, '$[2]') FROM json_each(%s)""",
}
# Written out, since the ORM would take longer to build it than the database takes to answer.
FIND_SPELLINGS = """
    WITH asked (category, list, plain) AS ({})
    SELECT asked.category, s.category, r.category, s.plain, s.key, s.text, w.key, w.rank, w.status
    FROM asked CROSS JOIN wordlists_spelling s CROSS JOIN wordlists_word w
    LEFT JOIN wordlists_removal r
        ON r.language = s.language AND r.key = s.key AND r.category IN ({})
    WHERE s.language = %s AND s.category = asked.list AND s.plain = asked.plain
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
    loading.require(language, {category for category, _ in answers})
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
    """By category and plain key. What its own list says of a spelling overrules its parts."""
    plains = {(category, alphabet.plain(key)) for category, key in asked if category and key}
    lists: dict[tuple[str, str, str], dict[str, Match]] = defaultdict(dict)
    removed_from = defaultdict(set)
    for category, its_list, whole, plain, *row in _spellings(alphabet.language, plains):
        match = lists[category, plain, row[0]][its_list] = Match(*row)
        removed_from[match.key].add(whole)
    matches = defaultdict(list)
    for (category, plain, key), its in sorted(lists.items()):
        if found := its.get(category) or _lent(alphabet, category, its, removed_from[key]):
            matches[category, plain].append(found)
    return matches


def _lent(
    alphabet: Alphabet, category: str, matches: Mapping[str, Match], removed_from: set[str]
) -> Match | None:
    """The first of one spelling's matches, by list, that comes through to the category."""
    refusing = removed_from | {name for name, its in matches.items() if its.status != Status.LISTED}
    for part in (part for part in lists_of(category) if part in matches):
        match = matches[part]
        is_refused = match.status != Status.LISTED or refusing & {*wholes_between(category, part)}
        if not is_refused and takes(alphabet.language, category, part, match.key):
            return match if part in everyday_lists_of(category) else match._replace(rank=None)
    return None


def _spellings(language: str, asked: Collection[Asked]) -> list[tuple[Any, ...]]:
    probes = [(slug, its_list, plain) for slug, plain in asked for its_list in lists_of(slug)]
    if not probes:
        return []
    wholes = sorted({its_list for _, its_list, _ in probes if lists_of(its_list)[1:]}) or [""]
    sql = FIND_SPELLINGS.format(ROWS_OF_JSON[connection.vendor], ", ".join(["%s"] * len(wholes)))
    with connection.cursor() as cursor:
        cursor.execute(sql, [json.dumps(probes), *wholes, language])
        return list(cursor.fetchall())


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
    """La Victoria may be a town of its own, and The Batman a film. "The London" is only London."""
    category = reading.category
    if not (category and category.is_endless and letter and letter == reading.article_letter):
        return False
    is_rare = category.nature is Nature.OPEN or match.rank is None
    return is_rare or bool(lexicon(WORLD).look_up(reading.spelling).kinds)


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


def lists_spelling(language: str, texts: Collection[str]) -> dict[str, set[str]]:
    """For each text, the library's lists that hold it as it is or in the singular."""
    alphabet, slugs = ALPHABETS[language], shipped_in(language)
    loading.require(language, slugs)
    readings = {text: read(language, text) for text in texts}
    plains = {t: {alphabet.plain(r.spelling), alphabet.plain(r.key)} for t, r in readings.items()}
    found = Spelling.objects.filter(
        language=language, category__in=slugs, plain__in=set(chain(*plains.values()))
    )
    lists = defaultdict(set)
    for plain, slug in found.values_list("plain", "category"):
        lists[plain].add(slug)
    return {text: {slug for plain in plains[text] for slug in lists[plain]} for text in texts}
