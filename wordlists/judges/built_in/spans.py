"""Find the spellings that start with a letter through the index, whatever the collation."""

from functools import cache
from string import ascii_lowercase
from typing import NamedTuple

from django.db import connection
from django.db.models import QuerySet
from django.db.models.functions import Collate

from wordlists.alphabets import Alphabet
from wordlists.models import Spelling

FIRST_SYLLABLE, LAST_SYLLABLE = "가", "힣"
SYLLABLES_PER_CONSONANT = 588
# What may follow a first letter. Czech sorts ch after h, and some locales sort Hangul by length.
TAILS = ("", "0", "aa", "zzzzzz", "ааа", "яяяяяя", "가", "힣" * 6, *ascii_lowercase)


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
    if connection.vendor != "postgresql":
        return Spelling.objects.filter(plain__gte=span.first, plain__lt=span.end)
    # The index is in the order of the database's locale, so it can only narrow the search.
    bound = _bound_in_locale(span)
    found = Spelling.objects.alias(by_code_point=Collate("plain", "C"))
    found = found.filter(by_code_point__gte=span.first, by_code_point__lt=span.end)
    return found.filter(plain__gte=span.first, plain__lt=bound) if bound else found


@cache
def _bound_in_locale(span: Span) -> str:
    """A text that PostgreSQL sorts after every key of the span, or "" if it scatters them."""
    samples = [letter + tail for letter in span for tail in TAILS]
    with connection.cursor() as cursor:
        cursor.execute(
            """SELECT bound FROM unnest(%s::text[]) bound, unnest(%s::text[]) sample
            GROUP BY bound HAVING bool_and(sample >= %s AND sample < bound) ORDER BY bound""",
            [[span.end, span.last + LAST_SYLLABLE * 8, span.last + "\uffff"], samples, span.first],
        )
        row = cursor.fetchone()
    return row[0] if row else ""
