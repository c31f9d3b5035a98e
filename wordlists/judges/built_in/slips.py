"""When one spelling is a slip of another."""

from collections.abc import Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

from wordlists.answers.reading import read
from wordlists.judges.rulings import Case
from wordlists.languages.alphabets import Alphabet
from wordlists.languages.lexicon import letters
from wordlists.languages.sounds import mumbled

# One edit turns two in five shorter words into some animal.
SHORTEST = 5
SHORTEST_WITH_TWO = 8
MOST_EDITS = 2


def length(key: str) -> int:
    return len(letters(key))


def edits_allowed(key: str) -> int:
    return (length(key) >= SHORTEST) + (length(key) >= SHORTEST_WITH_TWO)


def within(key: str, others: Sequence[str], most: int) -> list[tuple[int, int]]:
    """The edits to each near one of `others`, given as `letters`, and its index."""
    # By this distance, swapping two letters is one edit.
    found = process.extract(
        letters(key), others, scorer=OSA.distance, score_cutoff=most, limit=None
    )
    return sorted((edits, index) for _, edits, index in found)


def is_natural(key: str, other: str) -> bool:
    """Whether at most one of two edits changes the sound much. Molvania is not Moldavia."""
    edits = OSA.distance(mumbled(key), mumbled(other))
    return edits <= 1 and length(other) >= SHORTEST_WITH_TWO


def nearest_case(alphabet: Alphabet, case: Case, cases: Sequence[Case]) -> Case | None:
    """The first of the nearest."""
    key, *keys = ("".join(read(alphabet.language, each.text).words) for each in (case, *cases))
    initial = alphabet.initial_of_key(key)
    for edits, index in within(key, [*map(letters, keys)], edits_allowed(key)):
        # Rocky 2 is no slip of Rocky 3.
        is_numbered_alike = _digits(keys[index]) == _digits(key)
        if edits and is_numbered_alike and alphabet.initial_of_key(keys[index]) == initial:
            return cases[index]
    return None


def _digits(key: str) -> list[str]:
    return [character for character in key if character.isdigit()]
