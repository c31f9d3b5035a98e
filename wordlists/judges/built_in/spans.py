"""Find the spellings that start with a letter through the index."""

from typing import NamedTuple

from django.db import connection
from django.db.models import BooleanField, QuerySet
from django.db.models.expressions import RawSQL

from wordlists.languages.alphabets import Alphabet
from wordlists.models import Spelling

FIRST_SYLLABLE, LAST_SYLLABLE = "가", "힣"
SYLLABLES_PER_CONSONANT = 588


class Span(NamedTuple):
    """The code points that start the plain keys of one letter."""

    first: str
    last: str

    @property
    def end(self) -> str:
        return chr(ord(self.last) + 1)


def span_of(alphabet: Alphabet, key: str) -> Span:
    first = alphabet.plain(key)[0]
    if not FIRST_SYLLABLE <= first <= LAST_SYLLABLE:
        return Span(first, first)
    starts = range(ord(FIRST_SYLLABLE), ord(LAST_SYLLABLE), SYLLABLES_PER_CONSONANT)
    initial = alphabet.initial_of_key(key)
    own = [start for start in starts if alphabet.initial_of_key(chr(start)) == initial]
    return Span(chr(own[0]), chr(own[-1] + SYLLABLES_PER_CONSONANT - 1))


def spellings_in(span: Span) -> QuerySet[Spelling]:
    # PostgreSQL's usual operators go by the locale. These go by code point, as its index does.
    start, end = ("~>=~", "~<~") if connection.vendor == "postgresql" else (">=", "<")
    within = f"plain {start} %s AND plain {end} %s"
    return Spelling.objects.filter(RawSQL(within, [span.first, span.end], BooleanField()))
