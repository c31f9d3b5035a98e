"""Learning how a language's words are shaped, and which real words are shaped otherwise."""

import math
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from random import Random

import marisa_trie

from wordlists.answers.nonsense import is_mashing
from wordlists.languages.alphabets import Alphabet
from wordlists.languages.lexicon import runs
from wordlists.languages.shapes import EXCUSED, EXCUSED_NAME, LIMIT, LONGEST_WITH_OWN_LIMIT, Shapes

# The share of random strings that pass for words, by length. A shorter word must be known.
PASSING = {4: 0.03, 5: 0.03, 6: 0.025, 7: 0.05, 8: 0.05}
PASSING_IN_SYLLABLES = {2: 0.2, 3: 0.1, 4: 0.05, 5: 0.03, 6: 0.02, 7: 0.01, 8: 0.01}
TRIALS = 20_000
LEAST_SIGHTINGS = 2


@dataclass(frozen=True)
class Samples:
    """All are keys."""

    ordinary: Collection[str]
    """The words to learn from."""
    real: Collection[str]
    """Those that must pass, whatever their shape."""
    phrases: Mapping[str, str]
    """Those that must pass whatever the shape of their first word, with that word."""
    short_names: Collection[tuple[str, str]]
    """Those that pass only among names, with their category's nature. They are too many."""
    with_article: Collection[str]
    """Common nouns that begin with their article."""


def write_shapes(path: Path, alphabet: Alphabet, samples: Samples) -> int:
    """Returns the number of real words that had to be excused."""
    records = dict(_surprises(samples.ordinary))
    records |= _limits(alphabet, _saved(path, records))
    shapes = _saved(path, records)

    def is_odd(key: str) -> bool:
        return shapes.is_odd(key) or is_mashing(alphabet.language, key)

    odd = set(filter(is_odd, samples.real))
    odd |= {key for key, first in samples.phrases.items() if first not in odd and is_odd(first)}
    records |= {EXCUSED + key: b"" for key in (*odd, *samples.with_article)}
    _saved(
        path, records | {f"{EXCUSED_NAME}{among} {key}": b"" for among, key in samples.short_names}
    )
    return len(odd)


def _surprises(keys: Collection[str]) -> Iterator[tuple[str, bytes]]:
    counts = Counter(run[lost:] for key in keys for run in runs(key) for lost in range(3))
    counts.update(runs(key)[0][:2] for key in keys)
    contexts: Counter[str] = Counter()
    for run, count in counts.items():
        contexts[run[:-1]] += count
    for run, count in counts.items():
        if count >= LEAST_SIGHTINGS:
            yield run, bytes([round(-8 * math.log2(count / contexts[run[:-1]]))])


def _limits(alphabet: Alphabet, shapes: Shapes) -> dict[str, bytes]:
    rng, limits = Random(0), {}
    passing = PASSING_IN_SYLLABLES if alphabet.is_hangul else PASSING
    pool = _common_syllables() if alphabet.is_hangul else sorted(alphabet.own)
    for length in range(1, LONGEST_WITH_OWN_LIMIT + 1):
        strings = ("".join(rng.choices(pool, k=length)) for _ in range(TRIALS))
        surprises = sorted(map(shapes.surprise, strings))
        limit = surprises[int(TRIALS * passing[length])] if length in passing else 0
        limits[f"{LIMIT}{length}"] = f"{limit:.2f}".encode()
    return limits


def _common_syllables() -> list[str]:
    """EUC-KR gives two bytes to each of the 2,350 syllables in common use."""
    syllables = map(chr, range(ord("가"), ord("힣") + 1))
    return [syllable for syllable in syllables if len(syllable.encode("euc_kr")) == 2]


def _saved(path: Path, records: Mapping[str, bytes]) -> Shapes:
    # A running server has the old file mapped, and would crash if it changed in place.
    path.unlink(missing_ok=True)
    marisa_trie.BytesTrie(sorted(records.items())).save(str(path))
    return Shapes(path)
