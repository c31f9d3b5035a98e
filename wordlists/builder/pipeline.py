"""From a language's inputs, recipe and sources to its lists."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, partial
from pathlib import Path

from wordlists.answers.offence import is_offensive
from wordlists.builder import lending
from wordlists.builder.assemble import Assembled, Forms, Rules, assemble, no_forms
from wordlists.builder.cities import without_article
from wordlists.builder.names import with_ending
from wordlists.builder.output import COPYLEFT_SOURCES
from wordlists.builder.recipes import Recipe
from wordlists.builder.sieve import Sieve
from wordlists.builder.written import InputError, Spellings, Written, read_written
from wordlists.categories.catalogue import CATEGORIES, Form, lists_of
from wordlists.categories.kinds import CATEGORY_KINDS
from wordlists.languages.alphabets import Alphabet
from wordlists.lists.shipped import Entry


@dataclass
class Pipeline:
    alphabet: Alphabet
    recipe: Recipe
    inputs: Path
    sourced: Callable[[Alphabet, Recipe, str], Iterable[Entry]]
    plurals: Callable[[str, str, Mapping[str, Spellings]], Iterable[str]]
    _built: dict[str, Assembled] = field(default_factory=dict)
    _own_entries: dict[str, list[Entry]] = field(default_factory=dict)

    @cached_property
    def categories(self) -> list[str]:
        """Those that the language has an input file for."""
        return [slug for slug in CATEGORIES if (self.inputs / "lists" / f"{slug}.txt").exists()]

    def build(self, category: str) -> Assembled:
        """Without the words that the game will find in the category's parts."""
        whole, key = self._with_parts(category), self.alphabet.key
        lent = [e for part in self._parts(category) for e in self._own(part)]
        kept_out = lending.kept_out(whole.entries, lent, key)
        return replace(whole, entries=self._own(category), kept_out=kept_out)

    def _parts(self, category: str) -> list[str]:
        return [part for part in lists_of(category)[1:] if part in self.categories]

    def _own(self, category: str) -> list[Entry]:
        if category not in self._own_entries:
            lent = [e for part in self._parts(category) for e in self._own(part)]
            whole = self._with_parts(category).entries
            self._own_entries[category] = lending.own_entries(whole, lent, self.alphabet.key)
        return self._own_entries[category]

    def _with_parts(self, category: str) -> Assembled:
        if category not in self._built:
            self._built[category] = self._assemble(category)
        return self._built[category]

    def _assemble(self, category: str) -> Assembled:
        """With its parts' words, so that it agrees with them on which spellings are one word."""
        written, traits = read_written(self.inputs, category), CATEGORIES[category]
        parts = [part for part in traits.parts if part in self.categories]
        # A kind's words are read alike in any category, as those of Cheese or Dog breed are not.
        kinds = [part for part in parts if part in CATEGORY_KINDS]
        sourced = [*self._entries_of(kinds), *self._sourced(category)]
        lent = self._entries_of(part for part in parts if part not in kinds)
        # Last, so that a word any other source has is free of their licences.
        sourced.sort(key=lambda entry: entry.source in COPYLEFT_SOURCES)
        rules = Rules(
            self._plurals(category, written),
            self._variants(category),
            is_of_names=traits.form is Form.NAME,
            joins_readings=not traits.counts_every_spelling,
        )
        try:
            return assemble(self.alphabet, written, sourced, rules, lent)
        except InputError as error:
            raise InputError(f"{self.inputs / 'lists' / category}.txt: {error}") from None

    def _entries_of(self, parts: Iterable[str]) -> list[Entry]:
        return [entry for part in parts for entry in self._with_parts(part).entries]

    def _sourced(self, category: str) -> list[Entry]:
        """A source's mistake that is blocked in Animal is a mistake in Bird too."""
        is_narrow = category not in CATEGORY_KINDS
        wider = [kind for kind in CATEGORY_KINDS if is_narrow and category in lists_of(kind)]
        sieves = [Sieve(self.alphabet, read_written(self.inputs, kind)) for kind in wider]
        entries = self.sourced(self.alphabet, self.recipe, category)
        fit = (
            e for e in entries if not (is_narrow and is_offensive(e.word, self.alphabet.language))
        )
        return [e for e in fit if not any(sieve.is_blocked(e.word) for sieve in sieves)]

    def _plurals(self, category: str, written: Written) -> Forms:
        if category not in self.recipe.plural_categories:
            return no_forms
        return cache(lambda word: self.plurals(word, self.alphabet.language, written.plurals))

    def _variants(self, category: str) -> Forms:
        if category in lists_of("city"):
            return partial(without_article, articles=self.recipe.cities.articles)
        if category == "surname":
            return partial(with_ending, endings=self.recipe.surnames.feminine_endings)
        return no_forms


def with_wholes(categories: Collection[str]) -> list[str]:
    """A list is out of date once one of its parts has changed."""
    return [slug for slug in CATEGORIES if not set(lists_of(slug)).isdisjoint(categories)]
