"""Choosing the letter and the categories of a sheet that is scored by rarity."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from random import Random

from game.rules.match import Upcoming
from game.rules.refusal import Reason, require
from game.rules.solo import DAILY_BOXES
from wordlists.categories.catalogue import CATEGORIES, THEMES, Nature, overlap, shipped_in
from wordlists.lists import stock

# Everyday words for each box.
PLENTY = 6
HARDEST = 2
MOST_OF_A_THEME = 2
# A letter rests for this many sheets. A category does too, unless its letter has few others.
REST = 7
# A letter that would bring a category back within this many is passed over.
LEAST_REST = 4
THEME_OF = {slug: theme for theme, its in THEMES.items() for slug in its}

Neighbour = tuple[int, str, Collection[str]]
"""How many sheets away another is, with its letter and its categories."""


def draw(language: str, neighbours: Sequence[Neighbour], rng: Random) -> Upcoming:
    used_letters = {letter for away, letter, _ in neighbours if away <= REST}
    farthest_first = sorted(neighbours, key=lambda each: -each[0])
    rested = {slug: away - 1 for away, _, its in farthest_first for slug in its}
    choices = _with_plenty(language)
    sheets = {letter: _sheet(slugs, rested, rng) for letter, slugs in choices.items()}
    full = [letter for letter, sheet in sheets.items() if len(sheet) == DAILY_BOXES]
    require(full, Reason.NO_SHEET)

    def freshness(letter: str) -> tuple[bool, int, float]:
        rest = min(LEAST_REST, *(rested.get(slug, REST) for slug in sheets[letter]))
        return letter not in used_letters, rest, rng.random()

    letter = max(full, key=freshness)
    return Upcoming(letter, tuple(rng.sample(sheets[letter], DAILY_BOXES)))


def _with_plenty(language: str) -> dict[str, list[str]]:
    """For each letter, the categories that are fit for anyone, and that the judge can rule on."""
    fit = [
        slug
        for slug, category in CATEGORIES.items()
        if slug in shipped_in(language) and category.nature is not Nature.OPEN
        if category.for_children and category.difficulty <= HARDEST and not category.only_parts
    ]
    counted = stock.letter_stock(language, fit)
    return {letter: [s for s in fit if its.get(s, 0) >= PLENTY] for letter, its in counted.items()}


def _sheet(slugs: Sequence[str], rested: Mapping[str, int], rng: Random) -> list[str]:
    chosen: list[str] = []
    themes: Counter[str] = Counter()
    for slug in sorted(slugs, key=lambda slug: (-rested.get(slug, REST), rng.random())):
        is_new = not any(overlap(slug, other) for other in chosen)
        if is_new and themes[THEME_OF[slug]] < MOST_OF_A_THEME and len(chosen) < DAILY_BOXES:
            chosen.append(slug)
            themes[THEME_OF[slug]] += 1
    return chosen
