"""The spellings of a list that are an edit or two from an answer."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from django.db import connection
from django.db.models import Aggregate, F, TextField, Value
from django.db.models.functions import Collate

from wordlists.alphabets import Alphabet
from wordlists.judges.built_in import slips
from wordlists.lexicon import letters
from wordlists.models import Spelling, Status

FIRST_SYLLABLE, LAST_SYLLABLE = "가", "힣"
SYLLABLES_PER_CONSONANT = 588
# Two edits from a short word lies much of a list, and none of it is of interest.
SHORTEST_TO_LOOK_FURTHER = 6

Asked = tuple[str, str]
"""A category and a key."""


class Near(NamedTuple):
    edits: int
    """Not counting letters typed as their plain twins."""
    key: str
    rank: int | None
    word: str
    word_key: str
    is_listed: bool


def near_spellings(alphabet: Alphabet, asked: Collection[Asked]) -> dict[Asked, list[Near]]:
    """Those with the same first letter: the fewest edits first, then the most familiar."""
    wanted = _near_plains(alphabet, asked)
    found = Spelling.objects.filter(
        language=alphabet.language,
        category__in={slug for slug, _ in wanted},
        plain__in={plain for _, plain in wanted},
    ).values_list(
        "category", "plain", "key", "word__rank", "word__text", "word__key", "word__status"
    )
    near = defaultdict(list)
    for slug, plain, spelling, rank, word, word_key, status in found:
        for key, edits in wanted.get((slug, plain), []):
            if alphabet.initial_of_key(key) == alphabet.initial_of_key(spelling):
                is_listed = status == Status.LISTED
                near[slug, key].append(Near(edits, spelling, rank, word, word_key, is_listed))
    return {pair: sorted(spellings, key=_likeliest_first) for pair, spellings in near.items()}


def _likeliest_first(near: Near) -> tuple[int, bool, int, str]:
    return near.edits, near.rank is None, near.rank or 0, near.word_key


def _near_plains(
    alphabet: Alphabet, asked: Collection[Asked]
) -> dict[Asked, list[tuple[str, int]]]:
    """For a category's plain key, the answers that it is near and by how many edits."""
    spans: dict[tuple[str, str], list[Asked]] = defaultdict(list)
    for slug, key in asked:
        if key:
            spans[_span(alphabet, key)].append((slug, key))
    wanted = defaultdict(list)
    for span, pairs in spans.items():
        shelves = _shelves(alphabet.language, {slug for slug, _ in pairs}, *span)
        for slug, key in pairs:
            plains, spelled_out = shelves.get(slug, ([], []))
            most = slips.MOST_EDITS if slips.length(key) >= SHORTEST_TO_LOOK_FURTHER else 1
            for edits, index in slips.within(alphabet.plain(key), spelled_out, most):
                wanted[slug, plains[index]].append((key, edits))
    return wanted


def _span(alphabet: Alphabet, key: str) -> tuple[str, str]:
    """The code points that start the plain keys with its first letter, and the one after."""
    first = alphabet.plain(key)[0]
    if not FIRST_SYLLABLE <= first <= LAST_SYLLABLE:
        return first, chr(ord(first) + 1)
    starts = range(ord(FIRST_SYLLABLE), ord(LAST_SYLLABLE), SYLLABLES_PER_CONSONANT)
    initial = alphabet.initial_of_key(key)
    own = [start for start in starts if alphabet.initial_of_key(chr(start)) == initial]
    return chr(own[0]), chr(own[-1] + SYLLABLES_PER_CONSONANT)


def _shelves(
    language: str, slugs: set[str], start: str, end: str
) -> dict[str, tuple[list[str], list[str]]]:
    """Each category's plain keys in a span, as they are and as `letters`. Reads only the index."""
    is_postgresql = connection.vendor == "postgresql"
    # SQLite compares code points already. PostgreSQL would compare by the database's locale.
    in_order = Collate("plain", "C") if is_postgresql else F("plain")
    # Thousands of keys come several times faster as one text than as rows.
    function = "STRING_AGG" if is_postgresql else "GROUP_CONCAT"
    joined = Aggregate("plain", Value(" "), function=function, output_field=TextField())
    spellings = Spelling.objects.alias(in_order=in_order).filter(
        language=language, category__in=slugs, in_order__gte=start, in_order__lt=end
    )
    found = spellings.values_list("category").annotate(joined=joined)
    return {slug: (keys.split(" "), letters(keys).split(" ")) for slug, keys in found}
