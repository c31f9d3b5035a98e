"""Cities and towns from GeoNames, without the districts that it lists beside them."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher

from wordlists.builder.foreign import recased
from wordlists.languages.alphabets import ENGLISH, Alphabet
from wordlists.lists.shipped import Entry

SOURCE = "geonames"
SMALLEST_WITH_DISTRICTS = 150_000
KM_PER_DEGREE = 111
SAME_NAME_SIMILARITY = 0.75

# Places in these are all parts of one city.
CITY_STATES = frozenset({"GI", "HK", "MC", "MO", "SG"})
NOT_A_TOWN = re.compile(
    r"[\d(),/]| -|^City of |\b(Area|Barrio|Base|Borough|Cantonment|Colony|County|District"
    r"|Downtown|Estates?|Kampung|Municipality|Quartier|Sector|Subdivision|Township|Ward|Zona|Zone"
    r"|Arrondissement|Cantón|Colonia|Comuna|Conjunto|Departamento|Distrito|Ejido|Fraccionamiento"
    r"|Mahallesi|Municipio|Parroquia|Partido|Prefecture|Province|Provincia|Ruinas|Urbanización"
    r"|[Rr]egion|[Рр]айон|округ|область|[Мм]икрорайон)\b|-(dong|gu|ku|myeon|ri)$| [구군동섬주현]$"
)


@dataclass(frozen=True)
class CityRules:
    home: Mapping[str, int] = field(default_factory=dict)
    """The smallest population kept in each country whose small towns the players know."""
    abroad: int = 50_000
    """The same elsewhere, unless the language has a name for the place."""
    translated: bool = True
    """Whether to use the names tagged with the language. The main name is English already."""
    town_sets: Collection[str] = ()
    """Mimesis locales. They give back real towns that were taken for districts."""
    articles: Collection[str] = ()
    suffixes: Sequence[str] = ()
    """Words for "city" that end official names in `suffix_countries`, longest first."""
    suffix_countries: Collection[str] = ()


@dataclass(frozen=True, slots=True)
class Place:
    name: str
    """In Latin letters."""
    country: str
    population: int
    latitude: float
    longitude: float
    translation: str = ""
    """The name that is tagged with the language being built."""
    other_names: Sequence[str] = ()
    """In any language, untagged."""


def city_entries(
    places: Collection[Place],
    region_names: Iterable[str],
    rules: CityRules,
    alphabet: Alphabet,
    romanise: Callable[[str], str],
) -> Iterator[Entry]:
    """Largest first, so that of several namesakes the largest gives the spelling."""
    regions = set(map(alphabet.key, region_names))
    for place in towns(places, rules):
        names = _names(place, rules, alphabet, romanise)
        names = [name for name in names if not NOT_A_TOWN.search(name)]
        if names and regions.isdisjoint(map(alphabet.key, names)):
            word, *aliases = [*_without_suffix(names[0], place, rules), *names]
            yield Entry(word, tuple(aliases), source=SOURCE)


def without_article(name: str, articles: Iterable[str]) -> list[str]:
    return [name.removeprefix(article) for article in articles if name.startswith(article)]


def likeness(name: str, other: str) -> float:
    """Of two names in Latin letters, from 0 to 1."""
    return SequenceMatcher(None, ENGLISH.key(name), ENGLISH.key(other)).ratio()


def towns(places: Collection[Place], rules: CityRules) -> Iterator[Place]:
    large: dict[str, list[Place]] = defaultdict(list)
    for place in places:
        if place.population >= SMALLEST_WITH_DISTRICTS:
            large[place.country].append(place)
    for place in sorted(places, key=lambda place: (-place.population, place.name)):
        if (
            (place.translation or place.population >= rules.home.get(place.country, rules.abroad))
            and place.country not in CITY_STATES
            and not NOT_A_TOWN.search(place.name)
            and not any(_lies_within(place, city) for city in large[place.country])
        ):
            yield place


def _lies_within(place: Place, city: Place) -> bool:
    """A guess, as the data does not mark districts: a city of a million reaches out 10 km."""
    if city.population < 3 * place.population:
        return False
    north = place.latitude - city.latitude
    east = (place.longitude - city.longitude) * math.cos(math.radians(city.latitude))
    return KM_PER_DEGREE * math.hypot(north, east) < 10 * math.cbrt(city.population / 1_000_000)


def _names(
    place: Place, rules: CityRules, alphabet: Alphabet, romanise: Callable[[str], str]
) -> list[str]:
    if alphabet.is_in_script("a"):
        # As an alias, the plain twin would let Istanbul pass for the dotless I.
        twin = alphabet.plain(alphabet.key(place.translation))
        is_twin = place.name.isascii() and alphabet.plain(alphabet.key(place.name)) == twin
        names = dict.fromkeys(filter(None, [place.translation, "" if is_twin else place.name]))
        is_home = place.country in rules.home
        return [name if is_home else recased(name, alphabet) for name in names]
    if place.translation and alphabet.is_in_script(alphabet.key(place.translation)):
        return [place.translation]
    # Abroad, an untagged name in the same script may well be another language's.
    return _own_script_name(place, alphabet, romanise) if place.country in rules.home else []


def _own_script_name(place: Place, alphabet: Alphabet, romanise: Callable[[str], str]) -> list[str]:
    """The untagged name that sounds most like the Latin one; the others are often former names."""

    def similarity(name: str) -> float:
        return likeness(romanise(name), place.name)

    names = [name for name in place.other_names if alphabet.is_in_script(alphabet.key(name))]
    best = max(names, key=similarity, default="")
    return [best] if similarity(best) >= SAME_NAME_SIMILARITY else []


def _without_suffix(name: str, place: Place, rules: CityRules) -> list[str]:
    for suffix in rules.suffixes:
        stem = name.removesuffix(suffix)
        # Funabashi and Wuxi only sound as if they ended in the Korean word for a city.
        is_official = place.country in rules.suffix_countries and not place.name.endswith(
            ("shi", "xi")
        )
        if stem != name and (stem.endswith(" ") or (is_official and len(stem) > 1)):
            return [stem.strip()]
    return []
