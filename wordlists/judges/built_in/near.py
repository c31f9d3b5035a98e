"""The spellings of a list that are an edit or two from an answer, or sound like it."""

from collections import defaultdict
from collections.abc import Collection
from itertools import chain
from typing import NamedTuple

from django.db import connection
from django.db.models import Aggregate, TextField, Value

from wordlists.categories.catalogue import CATEGORIES, Form, lists_of, takes
from wordlists.judges.built_in import slips
from wordlists.judges.built_in.spans import Span, span_of, spellings_in
from wordlists.languages.alphabets import Alphabet
from wordlists.languages.lexicon import letters
from wordlists.languages.sounds import sound
from wordlists.models import Spelling, Status

# Two edits from a short word lies much of a list, and none of it is of interest.
SHORTEST_TO_LOOK_FURTHER = 6
SHORTEST_BY_EAR = 7
MOST_EDITS_BY_EAR = 4

Asked = tuple[str, str]
"""A category and a key."""


class Near(NamedTuple):
    edits: int
    """Not counting letters typed as their plain twins."""
    sounds_alike: bool
    key: str
    text: str
    rank: int | None
    word: str
    word_key: str
    is_listed: bool
    its_list: str


def near_spellings(alphabet: Alphabet, asked: Collection[Asked]) -> dict[Asked, list[Near]]:
    """Those with the same first letter: the fewest edits first, then the most familiar."""
    in_lists = _near_in_lists(alphabet, {(x, key) for slug, key in asked for x in lists_of(slug)})
    near = {}
    for slug, key in asked:
        # What the category's own list says of a spelling overrules its parts.
        found = chain(*(in_lists.get((its_list, key), []) for its_list in lists_of(slug)[::-1]))
        taken = (each for each in found if takes(alphabet.language, slug, each.its_list, each.key))
        kept = {each.key: each for each in taken if each.is_listed or each.its_list == slug}
        near[slug, key] = sorted(kept.values(), key=_likeliest_first)
    return near


def _near_in_lists(alphabet: Alphabet, asked: Collection[Asked]) -> dict[Asked, list[Near]]:
    wanted = _near_plains(alphabet, asked)
    found = Spelling.objects.filter(
        language=alphabet.language,
        category__in={slug for slug, _ in wanted},
        plain__in={plain for _, plain in wanted},
    ).values_list(
        "category", "plain", "key", "text", "word__rank", "word__text", "word__key", "word__status"
    )
    near = defaultdict(list)
    for slug, plain, spelling, text, rank, word, word_key, status in found:
        for key, edits in wanted.get((slug, plain), []):
            if alphabet.initial_of_key(key) == alphabet.initial_of_key(spelling):
                entry = rank, word, word_key, status == Status.LISTED, slug
                is_alike = _sounds_alike(key, spelling)
                near[slug, key].append(Near(edits, is_alike, spelling, text, *entry))
    return near


def _sounds_alike(key: str, other: str) -> bool:
    """Chiwawa is four edits from chihuahua, and is that word as it is heard."""
    return len(key) >= SHORTEST_BY_EAR and sound(key) == sound(other)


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
            plain = alphabet.plain(key)
            most = slips.MOST_EDITS if slips.length(key) >= SHORTEST_TO_LOOK_FURTHER else 1
            is_of_names = slug in CATEGORIES and CATEGORIES[slug].form is Form.NAME
            by_ear = len(key) >= SHORTEST_BY_EAR and not is_of_names
            for edits, at in slips.within(
                plain, spelled_out, MOST_EDITS_BY_EAR if by_ear else most
            ):
                if edits <= most or _sounds_alike(plain, plains[at]):
                    wanted[slug, plains[at]].append((key, edits))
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
