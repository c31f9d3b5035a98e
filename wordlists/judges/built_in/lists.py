"""What the lists say about a round's unlisted answers. Nothing is kept for the next round."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cached_property
from itertools import chain, product
from typing import NamedTuple

from wordlists.categories.catalogue import CATEGORIES, lists_of, takes, wholes_between
from wordlists.categories.kinds import CATEGORY_KINDS, NAMING, Kind
from wordlists.judges.built_in.answers import Answer, Term
from wordlists.judges.built_in.near import Near, near_spellings
from wordlists.languages.alphabets import ALPHABETS, Alphabet
from wordlists.languages.lexicon import Standing
from wordlists.lists import loading
from wordlists.models import Category, Removal, Spelling, Status

# Only these share spellings.
LATIN = {language for language, alphabet in ALPHABETS.items() if alphabet.is_in_script("a")}


class Listing(NamedTuple):
    kind: Kind
    is_everyday: bool


class Row(NamedTuple):
    is_listed: bool
    is_everyday: bool
    is_phrase: bool


class Lists:
    def __init__(self, alphabet: Alphabet, answers: Collection[Answer]) -> None:
        self._alphabet = alphabet
        self._answers = answers
        self._slugs = {answer.case.slug for answer in answers} - {""}
        self._rows: dict[str, dict[str, Row]] = defaultdict(dict)
        """By key, then by list."""
        self._barred: set[tuple[str, str]] = set()
        self._listings: dict[str, list[Listing]] = {}
        self._read({key for answer in answers for key in answer.asked_keys()})
        self._read_removals({key for a in answers for key in a.forms})

    def listings(self, key: str) -> list[Listing]:
        """In the categories that are kinds, those where it is an everyday word first."""
        if key not in self._listings:
            kinds = sorted(kind for kind in CATEGORY_KINDS if self.holds(kind, key))
            found = [Listing(kind, self.is_everyday(kind, key)) for kind in kinds]
            self._listings[key] = sorted(found, key=lambda listing: not listing.is_everyday)
        return self._listings[key]

    def holds(self, slug: str, key: str) -> bool:
        if not (rows := self._rows.get(key)):
            return False
        if slug in rows:
            return rows[slug].is_listed
        plain = self._alphabet.plain(key)
        return any(
            takes(self._alphabet.language, slug, part, key)
            and not any((whole, plain) in self._barred for whole in wholes_between(slug, part))
            for part in lists_of(slug)
            if part in rows and rows[part].is_listed
        )

    def is_everyday(self, slug: str, key: str) -> bool:
        row = self._rows.get(key, {}).get(slug)
        return bool(row and row.is_listed and row.is_everyday)

    def has_phrase(self, slug: str, key: str) -> bool:
        row = self._rows.get(key, {}).get(slug)
        return bool(row and row.is_listed and row.is_phrase)

    def is_renamed(self, slug: str) -> bool:
        """Whether a curator had the slug before the library, and may mean something else by it."""
        return slug in self._renamed

    @cached_property
    def _renamed(self) -> set[str]:
        named = Category.objects.filter(pk__in=self._slugs).exclude(name="")
        return set(named.values_list("pk", flat=True))

    def standing(self, answer: Answer) -> Standing:
        """A phrase is as well known as its least known word."""
        words = min(self.standing_of(word) for word in answer.words)
        return max(self.standing_of(answer.whole), words)

    def standing_of(self, term: Term) -> Standing:
        standings = [term.lexeme.standing, term.namesakes.standing]
        standings.append(min(term.english.standing, Standing.SEEN))
        for kind, is_everyday in self.listings(term.key):
            # Many a typo is also somebody's surname.
            rare = Standing.SEEN if kind in NAMING else Standing.WORD
            standings.append(Standing.FAMILIAR if is_everyday else rare)
        return max(standings)

    def is_barred(self, answer: Answer) -> bool:
        """Whether a curator keeps it, or what it is a form of, out of its category."""
        slug = answer.case.slug
        return any(
            (its_list, self._alphabet.plain(key)) in self._barred and not self.holds(slug, key)
            for key, its_list in product(answer.forms, lists_of(slug))
        )

    def was_removed(self, slug: str, key: str) -> bool:
        """For a word that is no answer itself. Takes a query of its own."""
        language = self._alphabet.language
        return Removal.objects.filter(language=language, category=slug, key=key).exists()

    def near(self, answer: Answer) -> list[Near]:
        return self._near.get((answer.case.slug, answer.key), [])

    def languages_listing(self, answer: Answer) -> int:
        """How many other languages have this very spelling in the category."""
        return len(self._abroad.get((answer.case.slug, self._alphabet.plain(answer.key)), ()))

    def _read(self, keys: Iterable[str]) -> None:
        unlike = (slug for own in self._slugs & set(CATEGORIES) for slug in CATEGORIES[own].unlike)
        slugs = {*self._slugs, *CATEGORY_KINDS, *unlike}
        loading.require(self._alphabet.language, slugs)
        found = Spelling.objects.filter(
            language=self._alphabet.language,
            category__in=set(chain(*map(lists_of, slugs))),
            plain__in=set(map(self._alphabet.plain, keys)),
        ).values_list("category", "plain", "key", "text", "word__status", "word__rank")
        for slug, plain, key, text, status, rank in found:
            self._rows[key][slug] = Row(status == Status.LISTED, rank is not None, " " in text)
            if status != Status.LISTED:
                self._barred.add((slug, plain))

    def _read_removals(self, keys: set[str]) -> None:
        found = Removal.objects.filter(
            language=self._alphabet.language,
            category__in=set(chain(*map(lists_of, self._slugs))),
            key__in=keys,
        )
        plain = self._alphabet.plain
        self._barred |= {(slug, plain(key)) for slug, key in found.values_list("category", "key")}

    @cached_property
    def _near(self) -> dict[tuple[str, str], list[Near]]:
        asked = {(answer.case.slug, answer.key) for answer in self._answers if answer.case.slug}
        return near_spellings(self._alphabet, asked)

    @cached_property
    def _abroad(self) -> dict[tuple[str, str], set[str]]:
        plains = (self._alphabet.plain(answer.key) for answer in self._answers)
        others = LATIN - {self._alphabet.language}
        for language in others:
            loading.require(language, self._slugs)
        found = Spelling.objects.filter(
            language__in=others,
            category__in=set(chain(*map(lists_of, self._slugs))),
            plain__in=set(filter(str.isascii, plains)),
            word__status=Status.LISTED,
        )
        languages: dict[tuple[str, str], set[str]] = defaultdict(set)
        for its_list, plain, language in found.values_list("category", "plain", "language"):
            for slug in self._slugs:
                if its_list in lists_of(slug) and takes(language, slug, its_list, plain):
                    languages[slug, plain].add(language)
        return languages
