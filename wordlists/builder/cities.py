"""Cities and towns from GeoNames, without the districts that it lists beside them."""

import math
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass

from wordlists.alphabets import Alphabet
from wordlists.shipped import Entry

SOURCE = "geonames"
SMALLEST_ABROAD = 15_000
SMALLEST_WITH_DISTRICTS = 150_000
KM_PER_DEGREE = 111

# Places in these are all parts of one city.
CITY_STATES = frozenset({"GI", "HK", "MC", "MO", "SG"})
NOT_A_TOWN = re.compile(
    r"[\d(),/]| -|^City of |\b(Area|Barrio|Base|Borough|Cantonment|Colony|County|District"
    r"|Downtown|Estates?|Kampung|Municipality|Quartier|Sector|Subdivision|Township|Ward|Zona|Zone)\b"
)


@dataclass(frozen=True)
class Place:
    name: str
    country: str
    population: int
    latitude: float
    longitude: float


def city_entries(
    places: Collection[Place],
    region_names: Iterable[str],
    home_countries: Collection[str],
    alphabet: Alphabet,
) -> Iterator[Entry]:
    """Largest first, so that of several namesakes the largest gives the spelling."""
    regions = set(map(alphabet.key, region_names))
    large: dict[str, list[Place]] = defaultdict(list)
    for place in places:
        if place.population >= SMALLEST_WITH_DISTRICTS:
            large[place.country].append(place)
    for place in sorted(places, key=lambda place: (-place.population, place.name)):
        if (
            (place.population >= SMALLEST_ABROAD or place.country in home_countries)
            and place.country not in CITY_STATES
            and not NOT_A_TOWN.search(place.name)
            and alphabet.key(place.name) not in regions
            and not any(_lies_within(place, city) for city in large[place.country])
        ):
            yield Entry(place.name, source=SOURCE)


def _lies_within(place: Place, city: Place) -> bool:
    """A guess, as the data does not mark districts: a city of a million reaches out 10 km."""
    if city.population < 3 * place.population:
        return False
    north = place.latitude - city.latitude
    east = (place.longitude - city.longitude) * math.cos(math.radians(city.latitude))
    return KM_PER_DEGREE * math.hypot(north, east) < 10 * math.cbrt(city.population / 1_000_000)
