from random import Random

from game.live.solo import drawing
from tests.support import solo
from tests.support.lists import ship
from wordlists.categories.catalogue import CATEGORIES, Nature, overlap
from wordlists.lists.shipped import Entry

MORE = [
    "country",
    "color",
    "fruit",
    "bird",
    "mammal",
    "profession",
    "clothing",
    "sport",
    "instrument",
    "vehicle",
    "tool",
    "body-part",
    "drink",
    "cheese",
    "river",
    "language",
    "subject",
    "verb",
    "gem",
    "dance",
    "tree",
    "furniture",
    "emotion",
]


def test_a_sheet_is_fit_to_play_and_nothing_comes_back_soon(tmp_path):
    unfit = solo.lists("ABCDEFGHIJ", ["film", "cocktail", "dinosaur"])
    thin = {"en/spice": [Entry("anise", rank=1)]}
    ship(tmp_path / "more", solo.lists("ABCDEFGHIJ", [*solo.CATEGORIES, *MORE]) | unfit | thin)
    days, rng = [], Random(1)
    for _ in range(40):
        latest = list(enumerate(reversed(days), 1))[: drawing.REST]
        day = drawing.draw("en", [(n, each.letter, each.categories) for n, each in latest], rng)
        assert day.letter not in [each.letter for _, each in latest]
        assert not {slug for _, each in latest[:4] for slug in each.categories} & {*day.categories}
        assert {*day.categories} <= {*solo.CATEGORIES, *MORE}
        assert all(CATEGORIES[slug].nature is not Nature.OPEN for slug in day.categories)
        assert sum(overlap(a, b) for a in day.categories for b in day.categories) == 5
        days.append(day)
