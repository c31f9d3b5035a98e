"""The spellings of a list that are an edit or two from an answer."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from django.db import connection
from django.db.models import Aggregate, TextField, Value

from wordlists.alphabets import Alphabet
from wordlists.judges.built_in import slips
from wordlists.judges.built_in.spans import Span, span_of, spellings_in
from wordlists.lexicon import letters
from wordlists.models import Spelling, Status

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
    spans: dict[Span, list[Asked]] = defaultdict(list)
    for slug, key in asked:
        if key:
            spans[span_of(alphabet, key)].append((slug, key))
    wanted = defaultdict(list)
    for span, pairs in spans.items():
        shelves = _shelves(alphabet.language, {slug for slug, _ in pairs}, span)
        for slug, key in pairs:
            plains, spelled_out = shelves.get(slug, ([], []))
            most = slips.MOST_EDITS if slips.length(key) >= SHORTEST_TO_LOOK_FURTHER else 1
            for edits, index in slips.within(alphabet.plain(key), spelled_out, most):
                wanted[slug, plains[index]].append((key, edits))
    return wanted


def _shelves(language: str, slugs: set[str], span: Span) -> dict[str, tuple[list[str], list[str]]]:
    """Each category's plain keys in a span, as they are and as `letters`. Reads only the index."""
    # Thousands of keys come several times faster as one text than as rows.
    function = "STRING_AGG" if connection.vendor == "postgresql" else "GROUP_CONCAT"
    joined = Aggregate("plain", Value(" "), function=function, output_field=TextField())
    spellings = spellings_in(span).filter(language=language, category__in=slugs)
    found = spellings.values_list("category").annotate(joined=joined)
    return {slug: _apart(keys) for slug, keys in found}


def _apart(joined: str) -> tuple[list[str], list[str]]:
    keys, spelled_out = joined.split(" "), letters(joined)
    return keys, keys if spelled_out == joined else spelled_out.split(" ")
