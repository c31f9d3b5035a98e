"""What a word is worth to someone who plays alone: the rarer, the more."""

from dataclasses import dataclass
from math import log, sqrt

OBVIOUS = 10
LAST_EVERYDAY = 80
RAREST = 100
# The judge also accepts pet forms of the obvious word, which are less rare than they look.
MOST_IF_UNLISTED = 70
# With this many voices, what people wrote weighs as much as the lists' ranks.
VOICES_FOR_HALF = 50
# The commonest word is the obvious one only if at least this share of the voices wrote it.
OBVIOUS_SHARE = 0.2


@dataclass(frozen=True, slots=True)
class Usage:
    """How usual one accepted word is. A voice is a sheet that counts towards the day's rarity."""

    is_listed: bool
    place: int | None
    """Among the box's everyday words, from 0 for the most familiar. None if it is not one."""
    everyday: int
    times: int = 0
    """How many voices wrote it."""
    most_times: int = 0
    """How many wrote the box's commonest word."""
    voices: int = 0


def worth(usage: Usage) -> int:
    weight = usage.voices / (usage.voices + VOICES_FOR_HALF)
    points = round((1 - weight) * _by_rank(usage) + weight * _by_voices(usage))
    return points if usage.is_listed else min(points, MOST_IF_UNLISTED)


def _by_rank(usage: Usage) -> float:
    if usage.place is None:
        return RAREST
    along = log(1 + usage.place) / log(max(2, usage.everyday))
    return OBVIOUS + (LAST_EVERYDAY - OBVIOUS) * along


def _by_voices(usage: Usage) -> float:
    obvious = max(usage.most_times, OBVIOUS_SHARE * usage.voices, 1)
    return RAREST - (RAREST - OBVIOUS) * sqrt(usage.times / obvious)
