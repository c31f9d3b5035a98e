"""Drawing a round's own categories, once its letter is known."""

from collections import Counter

from game.rules.letters import MIN_WORDS
from game.rules.room import Room
from game.rules.rule_sets import CATEGORY_COUNTS, STOP_CATEGORIES
from game.rules.world import World

# With fewer everyday words, most of a table would write the same one.
PLENTY_OF_WORDS = 3


def categories_for(room: Room, world: World, letter: str) -> tuple[str, ...]:
    """Draw a round's categories, least played first. Empty if the room's categories are fixed."""
    if not room.options.fresh:
        return ()
    words = world.referee.letter_stock(room.options)[letter]
    asked = Counter(room.match.asked if room.match else ())
    playable = sorted(slug for slug, count in words.items() if count >= MIN_WORDS)
    world.rng.shuffle(playable)
    playable.sort(key=lambda slug: (asked[slug], words[slug] < PLENTY_OF_WORDS))
    apart: list[str] = []
    for slug in playable:
        if len(apart) < room.options.boxes and not any(
            world.referee.overlap(slug, a) for a in apart
        ):
            apart.append(slug)
    drawn = tuple(dict.fromkeys([*apart, *playable]))[: room.options.boxes]
    # Curators may have thinned the lists since the letters were chosen.
    return drawn if len(drawn) in CATEGORY_COUNTS else STOP_CATEGORIES
