"""The sourced words of any list, as its language's recipe asks for them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path

from wordlists.builder import english_nouns
from wordlists.builder.categories import ALL_SUBTREES
from wordlists.builder.cities import NOT_A_TOWN, city_entries
from wordlists.builder.countries import country_entries
from wordlists.builder.names import foreign_names, own_names
from wordlists.builder.nouns import Sense, lexicon_entries
from wordlists.builder.recipes import NameRules, Recipe
from wordlists.builder.sources import people, places, word_classes
from wordlists.builder.sources.frequency import frequencies
from wordlists.builder.sources.kenet import kenet_senses
from wordlists.builder.sources.omw import projected_senses
from wordlists.builder.sources.packages import package_file
from wordlists.builder.sources.ruwiktionary import ruwiktionary_senses
from wordlists.builder.sources.wordnet import WordNet, read_wordnet
from wordlists.languages.alphabets import Alphabet
from wordlists.lists.shipped import Entry

PROJECTED = {
    "wiktionary": "extended_omw/wikt/wn-wikt-{}.tab",
    "mcr": "omw-1.4/mcr/wn-data-{}.tab",
}
# Not Russia, where many a large place is a village by law.
TOWNS_OF = {"us-city": "US", "uk-town": "GB"}


class Library:
    """Reads each large source once, and only if a list needs it."""

    def __init__(self, corpora: Path, locales: Path) -> None:
        self._corpora = corpora
        self._locales = locales
        self._senses: dict[str, list[Sense]] = {}

    def entries(self, alphabet: Alphabet, recipe: Recipe, category: str) -> Iterator[Entry]:
        match category:
            case "name":
                return self._names("name", recipe.names, alphabet)
            case "surname":
                return self._names("surname", recipe.surnames, alphabet)
            case "boy-name" | "girl-name":
                return self._names(category, NameRules(recipe.gendered_names), alphabet)
            case "city":
                return self._cities(alphabet, recipe)
            case _ if category in TOWNS_OF:
                return self._towns(alphabet, recipe, TOWNS_OF[category])
            case "verb" | "adjective":
                return self._word_class(alphabet.language, recipe.word_classes, category)
            case "country":
                return country_entries(places.territories(alphabet.language))
        return self._nouns(alphabet.language, recipe, category)

    def _names(self, kind: people.Kind, rules: NameRules, alphabet: Alphabet) -> Iterator[Entry]:
        yield from own_names(people.sightings(kind, rules.sets), rules.feminine_endings)
        if rules.foreign_sightings:
            abroad = people.sightings(kind, people.world_sets())
            yield from foreign_names(abroad, rules.foreign_sightings, alphabet)

    def _cities(self, alphabet: Alphabet, recipe: Recipe) -> Iterator[Entry]:
        regions = places.region_names(self._locales, alphabet.language)
        everywhere = places.places(self._locales, alphabet.language, recipe.cities.translated)
        yield from city_entries(everywhere, regions, recipe.cities, alphabet, places.romanise)
        for locale in recipe.cities.town_sets:
            towns = (town for town in places.towns(locale) if town not in regions)
            yield from (Entry(t, source="mimesis") for t in towns if not NOT_A_TOWN.search(t))

    def _towns(self, alphabet: Alphabet, recipe: Recipe, country: str) -> Iterator[Entry]:
        regions = places.region_names(self._locales, alphabet.language)
        everywhere = places.places(self._locales, alphabet.language, recipe.cities.translated)
        there = [place for place in everywhere if place.country == country]
        return city_entries(there, regions, recipe.cities, alphabet, places.romanise)

    def _word_class(self, language: str, lexicon: str, category: str) -> Iterator[Entry]:
        source, _, code = lexicon.partition(":")
        words: Iterable[str] = ()
        if source == english_nouns.SOURCE:
            words = word_classes.english(self._corpora / "wordnet", category)
        elif source == "opencorpora":
            words = word_classes.russian(category)
        elif source:
            words = word_classes.projected(self._corpora / PROJECTED[source].format(code), category)
        entries = word_classes.entries(words, source, frequencies(language))
        if (source, category) == (english_nouns.SOURCE, "verb"):
            entries = word_classes.with_irregular_forms(entries, self._corpora / "wordnet")
        yield from entries

    def _nouns(self, language: str, recipe: Recipe, category: str) -> Iterator[Entry]:
        frequency = frequencies(language)
        for lexicon in (name for name, fit in recipe.lexicons.items() if category in fit):
            if lexicon == english_nouns.SOURCE:
                yield from english_nouns.noun_entries(
                    self._wordnet, ALL_SUBTREES[category], frequency
                )
                continue
            source, _, code = lexicon.partition(":")
            if lexicon not in self._senses:
                self._senses[lexicon] = list(self._read_senses(source, code, language))
            yield from lexicon_entries(
                self._senses[lexicon],
                category,
                source,
                frequency,
                capitalised=recipe.capitalises_nouns,
            )

    def _read_senses(self, source: str, code: str, language: str) -> Iterator[Sense]:
        if source == "kenet":
            return kenet_senses(package_file("WordNet", "data/turkish_wordnet.xml"))
        if source == "ruwiktionary":
            return ruwiktionary_senses(package_file("wiki_ru_wordnet", "database/wikiwordnet.db"))
        path = self._corpora / PROJECTED[source].format(code)
        return projected_senses(path, self._wordnet, self._categories, frequencies(language))

    @cached_property
    def _wordnet(self) -> WordNet:
        return read_wordnet(self._corpora / "wordnet")

    @cached_property
    def _categories(self) -> dict[str, list[str]]:
        """By WordNet offset."""
        categories = defaultdict(list)
        for category, subtrees in ALL_SUBTREES.items():
            for offset in self._wordnet.offsets(subtrees):
                categories[offset].append(category)
        return dict(categories)
