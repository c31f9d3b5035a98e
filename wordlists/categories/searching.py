"""Finding categories by a part of a name, or by a name that is nearly one."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from wordlists.categories.names import Title, gist, name_key
from wordlists.languages.lexicon import letters

MOST_FOUND = 30
MOST_NEAR = 3
NEAR_ENOUGH = 0.7
SHORTEST_INSIDE = 4
# In a longer name, no one word says what the category is about.
MOST_WORDS_TO_PART = 3


class Finder:
    def __init__(self, slugs: Sequence[str], languages: Sequence[str]) -> None:
        """`languages` are those in which the names may be typed, the word language first."""
        self._language = languages[0]
        self._names: Mapping[str, list[str]] = {
            slug: [name for each in dict.fromkeys(languages) for name in Title(slug).names(each)]
            for slug in slugs
        }

    def starting(self, typed: str) -> list[str]:
        """Those with a name in which each typed word begins a word. The shortest come first."""
        starts = _words(typed)

        def fits(name: str) -> bool:
            words = _words(name)
            # Korean and careless typists leave out the spaces.
            is_inside = len("".join(starts)) >= SHORTEST_INSIDE and "".join(starts) in "".join(
                words
            )
            return is_inside or all(any(w.startswith(start) for w in words) for start in starts)

        lengths = {slug: [*map(len, filter(fits, names))] for slug, names in self._names.items()}
        found = [slug for slug in lengths if starts and lengths[slug]]
        return sorted(found, key=lambda slug: min(lengths[slug]))[:MOST_FOUND]

    def near(self, typed: str) -> list[str]:
        """For "Fruts" and for "Tropical fruit", Fruit."""
        slugs = {_key(name): slug for slug, names in self._names.items() for name in names}
        near = [
            slugs[key]
            for text in (_key(typed), letters(gist(typed, self._language)))
            for key, _score, _index in process.extract(
                text, list(slugs), scorer=OSA.normalized_similarity, score_cutoff=NEAR_ENOUGH
            )
        ]
        if len(words := typed.split()) <= MOST_WORDS_TO_PART:
            keys = (letters(gist(word, self._language)) for word in words[::-1])
            near += [slugs[key] for key in keys if key in slugs]
        return list(dict.fromkeys(near))[:MOST_NEAR]


@lru_cache(maxsize=8192)
def _key(text: str) -> str:
    """In jamo, so that a Korean syllable that is half typed matches."""
    return letters(name_key(text))


def _words(text: str) -> list[str]:
    return list(map(_key, text.split()))
