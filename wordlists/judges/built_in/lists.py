"""What the lists say about a round's unlisted answers. Nothing is kept for the next round."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cached_property
from typing import NamedTuple

from wordlists.alphabets import ALPHABETS, Alphabet
from wordlists.categories import CATEGORIES
from wordlists.judges.built_in.answers import Answer, Term
from wordlists.judges.built_in.near import Near, near_spellings
from wordlists.kinds import NAMING, Kind
from wordlists.lexicon import Standing
from wordlists.models import Removal, Spelling, Status

# Only these share spellings.
LATIN = {language for language, alphabet in ALPHABETS.items() if alphabet.is_in_script("a")}


class Listing(NamedTuple):
    kind: Kind
    is_everyday: bool


class Lists:
    def __init__(self, alphabet: Alphabet, answers: Collection[Answer]) -> None:
        self._alphabet = alphabet
        self._answers = answers
        self._slugs = {answer.case.slug for answer in answers} - {""}
        self._listings: dict[str, list[Listing]] = defaultdict(list)
        self._barred: set[tuple[str, str]] = set()
        self._read({key for answer in answers for key in answer.asked_keys()})
        self._read_removals({key for a in answers for key in a.forms})

    def listings(self, key: str) -> list[Listing]:
        """In the built-in categories, those where it is an everyday word first."""
        return self._listings.get(key, [])

    def holds(self, kind: Kind, key: str) -> bool:
        return any(listing.kind is kind for listing in self.listings(key))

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
            (slug, self._alphabet.plain(key)) in self._barred
            and not any(listing.kind == slug for listing in self.listings(key))
            for key in answer.forms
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
        found = Spelling.objects.filter(
            language=self._alphabet.language,
            category__in=self._slugs | set(CATEGORIES),
            plain__in=set(map(self._alphabet.plain, keys)),
        ).values_list("category", "plain", "key", "word__status", "word__rank")
        for slug, plain, key, status, rank in sorted(found, key=lambda r: (r[4] is None, r[0])):
            if status != Status.LISTED:
                self._barred.add((slug, plain))
            elif slug in CATEGORIES:
                self._listings[key].append(Listing(Kind(slug), rank is not None))

    def _read_removals(self, keys: set[str]) -> None:
        found = Removal.objects.filter(
            language=self._alphabet.language, category__in=self._slugs, key__in=keys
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
        languages: dict[tuple[str, str], set[str]] = defaultdict(set)
        found = Spelling.objects.filter(
            language__in=LATIN - {self._alphabet.language},
            category__in=self._slugs,
            plain__in=set(filter(str.isascii, plains)),
            word__status=Status.LISTED,
        )
        for slug, plain, language in found.values_list("category", "plain", "language"):
            languages[slug, plain].add(language)
        return languages
