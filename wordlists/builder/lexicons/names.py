"""Towns, regions and people's names beyond those of the lists."""

from collections.abc import Iterable, Iterator, Sequence

from wordlists.builder.cities import NOT_A_TOWN, CityRules, Place, towns
from wordlists.builder.lexicons.senses import Found
from wordlists.builder.names import Sighting
from wordlists.categories.kinds import Kind
from wordlists.languages.alphabets import Alphabet
from wordlists.languages.lexicon import Lexeme, Standing

SMALLEST_IN_OTHER_SCRIPT = 20_000
SMALLEST_WITH_LONG_NAME = 5_000
LONG_NAME = 12


def _named(kind: Kind, *, proven: bool) -> Lexeme:
    kinds = frozenset({kind})
    return Lexeme(Standing.SEEN, kinds, kinds if proven else frozenset())


def towns_of_the_world(everywhere: Sequence[Place]) -> Iterator[Found]:
    """A likely district is not proven to be a town."""
    apart = set(map(id, towns(everywhere, CityRules(abroad=0))))
    for place in everywhere:
        is_plain = len(place.name) < LONG_NAME and place.name.isalpha()
        is_notable = is_plain or place.population >= SMALLEST_WITH_LONG_NAME
        if is_notable and not NOT_A_TOWN.search(place.name):
            yield place.name, _named(Kind.CITY, proven=id(place) in apart)


def towns_in_script(
    everywhere: Iterable[Place], alphabet: Alphabet, home: Iterable[str]
) -> Iterator[Found]:
    """For a language that is not written in Latin letters."""
    countries = set(home)
    for place in everywhere:
        is_home = place.country in countries
        if is_home or place.population >= SMALLEST_IN_OTHER_SCRIPT:
            names = (name for name in place.other_names if not name.isascii())
            for name in (n for n in names if alphabet.is_in_script(alphabet.key(n))):
                yield name, _named(Kind.CITY, proven=not NOT_A_TOWN.search(f"{place.name} {name}"))


def regions(names: Iterable[str]) -> Iterator[Found]:
    return ((name, Lexeme(Standing.WORD, frozenset({Kind.REGION}))) for name in names)


def territories(names: Iterable[str]) -> Iterator[Found]:
    """Greenland and Puerto Rico are countries to some players."""
    return ((name, Lexeme(Standing.WORD, frozenset({Kind.COUNTRY}))) for name in names)


def people(kind: Kind, sightings: Iterable[Sighting]) -> Iterator[Found]:
    return ((name, _named(kind, proven=True)) for name, _ in sightings if len(name) > 2)
