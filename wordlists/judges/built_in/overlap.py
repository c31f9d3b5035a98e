"""Which kinds are evidence against a category. Salmon is a food, and orange a color."""

from wordlists.categories.kinds import NAMING, Kind


def _kinds(text: str) -> frozenset[Kind]:
    return frozenset(map(Kind, text.split()))


NAMES_ONLY = NAMING | {Kind.PLACE, Kind.PROPER}
# A word of these kinds may well belong to the category too.
ALWAYS = {
    Kind.NAME: _kinds("myth"),
    Kind.SURNAME: frozenset(Kind) - _kinds("object clothing vehicle instrument sport country"),
    Kind.CITY: _kinds("place"),
    # Breeds, dishes, cloths and shades are named after regions: Bengal, Burgundy, Kashmir.
    Kind.ANIMAL: _kinds("myth region"),
    Kind.CLOTHING: _kinds("region"),
    Kind.PLANT: _kinds("produce"),
    Kind.FOOD: _kinds("produce region"),
    Kind.OBJECT: _kinds("clothing vehicle instrument tangible building food substance plant-part"),
    Kind.COLOR: _kinds("produce plant substance region"),
    Kind.SPORT: _kinds("vehicle"),
}
# And so may these, but the list would have the word if it were a familiar one.
IF_RARE = {
    Kind.NAME: frozenset(Kind) - _kinds("country vehicle sport profession"),
    Kind.SURNAME: frozenset(Kind),
    Kind.CITY: frozenset(Kind) - _kinds("country region landmark myth sport profession"),
    Kind.ANIMAL: _kinds("food animate"),
    Kind.PLANT: _kinds("food plant-part inanimate"),
    Kind.FOOD: _kinds("animal plant plant-part body-part substance animate inanimate"),
    Kind.PRODUCE: _kinds("plant food plant-part inanimate"),
    Kind.OBJECT: _kinds("plant body-part terrain proper inanimate"),
    Kind.COLOR: _kinds("food animal inanimate"),
    Kind.PROFESSION: _kinds("person animate"),
    Kind.SPORT: _kinds("activity object inanimate"),
    Kind.BODY_PART: _kinds("substance inanimate"),
    Kind.CLOTHING: _kinds("object tangible inanimate"),
    Kind.VEHICLE: _kinds("object tangible proper inanimate"),
    Kind.INSTRUMENT: _kinds("object tangible inanimate"),
}


def may_belong(category: Kind, kinds: frozenset[Kind], *, is_familiar: bool) -> bool:
    fitting = ALWAYS.get(category, frozenset()) | {category}
    if not is_familiar:
        fitting |= IF_RARE.get(category, frozenset())
    # Children are named after the famous: Lincoln, Lennon.
    is_namesake = category is Kind.NAME and Kind.PROPER in kinds and kinds <= NAMES_ONLY
    return is_namesake or not fitting.isdisjoint(kinds)


def tells_little(kinds: frozenset[Kind]) -> bool:
    """A rare name, town or adjective is often also a noun that the lexicon lacks."""
    return kinds <= NAMES_ONLY | {Kind.NOT_NOUN}
