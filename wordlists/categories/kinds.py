"""The kinds of thing that a word can name."""

from enum import StrEnum, auto


class Kind(StrEnum):
    """The lexicons store a kind by its position, so a change here needs a rebuild."""

    # Those that are also categories of the library, by their slugs.
    NAME = auto()
    CITY = auto()
    ANIMAL = auto()
    PLANT = auto()
    OBJECT = auto()
    COUNTRY = auto()
    FOOD = auto()
    COLOR = auto()
    PRODUCE = auto()
    PROFESSION = auto()
    SPORT = auto()
    BODY_PART = "body-part"
    CLOTHING = auto()
    VEHICLE = auto()
    INSTRUMENT = auto()
    SURNAME = auto()

    REGION = auto()
    """A continent, state, province or island."""
    LANDMARK = auto()
    """A river, mountain, planet or monument, by its name."""
    PLACE = auto()
    """The name of a place that may or may not be a town."""
    PROPER = auto()
    """Any other proper noun."""
    TERRAIN = auto()
    """A habitat, a landform or the weather."""
    BUILDING = auto()
    SUBSTANCE = auto()
    TANGIBLE = auto()
    """Can be touched, but is not plainly an object: a wall, a painting, a shell."""
    PLANT_PART = "plant-part"
    PERSON = auto()
    BYSTANDER = auto()
    """A person who is plainly not at work: an aunt, a Dane, a tourist."""
    MYTH = auto()
    ACTIVITY = auto()
    ABSTRACT = auto()
    NOT_NOUN = "not-noun"
    ANIMATE = auto()
    """All that Russian grammar tells of a noun, as is `INANIMATE`."""
    INANIMATE = auto()


BEST_KNOWN = tuple(kind.value for kind in list(Kind)[: list(Kind).index(Kind.REGION)])
"""The slugs of the categories that are kinds."""
CATEGORY_KINDS = frozenset(map(Kind, BEST_KNOWN))
NAMING = frozenset({Kind.NAME, Kind.SURNAME, Kind.CITY})
"""The open-ended sets of proper nouns, which hold a namesake of almost any word."""
PROPER_KINDS = NAMING | {Kind.COUNTRY, Kind.REGION, Kind.LANDMARK, Kind.PLACE, Kind.PROPER}
