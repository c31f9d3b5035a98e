"""Which sources and rules make each English list."""

from collections.abc import Iterator
from functools import partial

from wordlists.alphabets import ENGLISH
from wordlists.builder import packages
from wordlists.builder.assemble import assemble
from wordlists.builder.categories import NOUN_CATEGORIES
from wordlists.builder.cities import city_entries
from wordlists.builder.english_nouns import noun_entries
from wordlists.builder.english_plurals import plurals_of
from wordlists.builder.names import name_entries
from wordlists.builder.wordnet import WordNet
from wordlists.builder.written import INPUTS_DIR, read_written
from wordlists.shipped import Entry

INPUTS = INPUTS_DIR / ENGLISH.language

# Players know the small towns of their own countries.
HOME_COUNTRIES = frozenset({"AU", "CA", "GB", "IE", "NZ", "US"})


def build(wordnet: WordNet) -> Iterator[tuple[str, list[Entry]]]:
    names = name_entries(packages.given_names())
    yield "name", assemble(ENGLISH, read_written(INPUTS, "name"), names)

    cities = city_entries(packages.places(), packages.region_names(), HOME_COUNTRIES, ENGLISH)
    yield "city", assemble(ENGLISH, read_written(INPUTS, "city"), cities)

    for category, subtrees in NOUN_CATEGORIES.items():
        written = read_written(INPUTS, category)
        nouns = noun_entries(wordnet, subtrees, packages.english_frequency)
        plurals = partial(plurals_of, inflect=packages.english_plural, irregular=written.plurals)
        yield category, assemble(ENGLISH, written, nouns, plurals)
