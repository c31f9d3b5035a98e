"""A category's answers grouped by word rather than by player, with like words side by side."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

from rapidfuzz import fuzz

from game.rules.seat import Seat
from game.rules.sheet import Answer
from game.screens.boxes import Box

# Out of 100: a slip or two in a word of ordinary length.
NEARLY_THE_SAME = 80
# Shorter ones, such as "my" and "the", say nothing of what two answers have in common.
LONG_WORD = re.compile(r"\w{4,}")


class HasAnswer(Protocol):
    @property
    def answer(self) -> Answer: ...


Item = TypeVar("Item", bound=HasAnswer)


@dataclass(frozen=True, slots=True)
class Word:
    """The boxes that have one spelling and one result."""

    box: Box
    authors: list[Seat]

    @property
    def answer(self) -> Answer:
        return self.box.answer


def by_word(boxes: Iterable[Box]) -> list[Word]:
    alike = defaultdict(list)
    for box in boxes:
        if box.answer.text:
            alike[box.answer.spelling, box.mark].append(box)
    return [Word(its[0], [box.seat for box in its]) for its in alike.values()]


def are_the_same(one: Answer, other: Answer) -> bool:
    return one.counts_as == other.counts_as


def are_nearly_the_same(one: Answer, other: Answer) -> bool:
    if are_the_same(one, other) or fuzz.ratio(one.key, other.key) >= NEARLY_THE_SAME:
        return True
    return bool(_words_of(one.text) & _words_of(other.text))


def _words_of(text: str) -> set[str]:
    return set(LONG_WORD.findall(text.casefold()))


def side_by_side(
    items: Sequence[Item], belong_together: Callable[[Answer, Answer], bool]
) -> list[list[Item]]:
    """In alphabetical order, which says nothing of the authors."""
    groups: list[list[Item]] = []
    for item in sorted(items, key=lambda item: (item.answer.key, item.answer.spelling)):
        like = [g for g in groups if any(belong_together(item.answer, it.answer) for it in g)]
        if not like:
            groups.append([item])
            continue
        first, *others = like
        first += [*(each for group in others for each in group), item]
        groups = [group for group in groups if not any(group is other for other in others)]
    return groups
