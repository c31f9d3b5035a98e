"""What a room plays. A rule set is a value of `Options`, and the defaults are Classic."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import TypeAlias

CLASSIC_CATEGORIES = ("name", "city", "animal", "plant", "object")
WHOLE_LIBRARY = "library"
OTHER_LANGUAGE = "und"


class RuleSet(StrEnum):
    """Which options the host may change. Play sees it only through the methods of `Options`."""

    CLASSIC = auto()
    STOP = auto()
    PARTY = auto()
    CUSTOM = auto()


class StopRule(StrEnum):
    COUNTDOWN = auto()
    FULL_TIME = auto()
    INSTANT = auto()
    NONE = auto()


class Review(StrEnum):
    VOTE = auto()
    CHALLENGE = auto()
    REVEAL = auto()


class Points(StrEnum):
    CLASSIC = auto()
    STOP = auto()
    PARTY = auto()


@dataclass(frozen=True, slots=True)
class OwnCategory:
    """A category from outside the library: a curator's, or one typed by the host, with no list."""

    name: str
    definition: str = ""
    slug: str = ""


Category: TypeAlias = str | OwnCategory
"""A library category is just its slug, since each player reads it in their own language."""


@dataclass(frozen=True, slots=True)
class Options:
    language: str = "en"
    """The language of the words, whatever language each player reads the page in."""
    categories: tuple[Category, ...] = CLASSIC_CATEGORIES
    rounds: int = 5
    seconds: int = 60
    skip_hard_letters: bool = False
    stop_rule: StopRule = StopRule.COUNTDOWN
    points: Points = Points.CLASSIC
    review: Review = Review.VOTE
    rule_set: RuleSet = RuleSet.CLASSIC
    letters_on: tuple[str, ...] = ()
    letters_off: tuple[str, ...] = ()
    """The host's exceptions to the playable letters, which change with the categories."""
    no_rushing: bool = False
    strict_bots: bool = False
    judge_hints: bool = False
    """A vote shows the AI judge's opinion."""
    fresh: str = ""
    """A pack or `WHOLE_LIBRARY`. If set, each round draws from it in place of `categories`."""
    fresh_count: int = 5
    one_box_a_word: bool = False
    alliteration: bool = False
    """Each further word of an answer that starts with the letter earns a bonus."""
    family_filter: bool = False
    strict_spelling: bool = False

    @property
    def has_lists(self) -> bool:
        return self.language != OTHER_LANGUAGE

    @property
    def host_has_last_word(self) -> bool:
        return self.rule_set in (RuleSet.PARTY, RuleSet.CUSTOM)

    @property
    def boxes(self) -> int:
        """The number of boxes on a sheet."""
        return self.fresh_count if self.fresh else len(self.categories)

    def with_drawn(self, categories: tuple[Category, ...]) -> "Options":
        """The options for a round that has categories of its own. Unchanged if it has none."""
        return replace(self, categories=categories, fresh="") if categories else self

    @property
    def lists(self) -> tuple[str, ...]:
        """The slug of each category's list, or "" where there is none."""
        return tuple(c if isinstance(c, str) else c.slug for c in self.categories)

    def stretch(self, shown: int, usual: int) -> float:
        """The factor that lengthens a phase with more than `usual` items to show. 1 in Classic."""
        return 1.0 if self.rule_set is RuleSet.CLASSIC else max(1.0, shown / usual)
