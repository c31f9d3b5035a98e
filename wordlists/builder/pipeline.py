"""From a language's inputs, recipe and sources to its lists."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path

from wordlists.alphabets import Alphabet
from wordlists.builder.assemble import Assembled, Forms, InputError, Rules, assemble, no_forms
from wordlists.builder.categories import INCLUDES, PROPER_NOUNS
from wordlists.builder.cities import without_article
from wordlists.builder.names import with_ending
from wordlists.builder.output import COPYLEFT_SOURCES
from wordlists.builder.recipes import Recipe
from wordlists.builder.written import Spellings, Written, read_written
from wordlists.kinds import NAMING
from wordlists.shipped import Entry


@dataclass
class Pipeline:
    alphabet: Alphabet
    recipe: Recipe
    inputs: Path
    sourced: Callable[[Alphabet, Recipe, str], Iterable[Entry]]
    plurals: Callable[[str, str, Mapping[str, Spellings]], Iterable[str]]
    _built: dict[str, Assembled] = field(default_factory=dict)

    def build(self, category: str) -> Assembled:
        if category not in self._built:
            self._built[category] = self._assemble(category)
        return self._built[category]

    def _assemble(self, category: str) -> Assembled:
        written = read_written(self.inputs, category)
        sourced = [e for part in INCLUDES.get(category, ()) for e in self.build(part).entries]
        sourced += self.sourced(self.alphabet, self.recipe, category)
        # Last, so that a word any other source has is free of their licences.
        sourced.sort(key=lambda entry: entry.source in COPYLEFT_SOURCES)
        rules = Rules(
            self._plurals(category, written),
            self._variants(category),
            drops_plain_twins=category in PROPER_NOUNS,
            joins_readings=category not in NAMING,
        )
        try:
            return assemble(self.alphabet, written, sourced, rules)
        except InputError as error:
            raise InputError(f"{self.inputs / category}: {error}") from None

    def _plurals(self, category: str, written: Written) -> Forms:
        if category not in self.recipe.plural_categories:
            return no_forms
        return cache(lambda word: self.plurals(word, self.alphabet.language, written.plurals))

    def _variants(self, category: str) -> Forms:
        if category == "city":
            return partial(without_article, articles=self.recipe.cities.articles)
        if category == "surname":
            return partial(with_ending, endings=self.recipe.surnames.feminine_endings)
        return no_forms
