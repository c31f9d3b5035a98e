"""The nouns of a WordNet 3.0 database, as far as the builder needs them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

# Instances ("~i") are left out: Secretariat is a horse, but not a kind of animal.
HYPONYM = "~"
INSTANCE_OF = "@i"


@dataclass(frozen=True)
class Synset:
    lemmas: tuple[str, ...]
    hyponyms: tuple[str, ...]
    topic: int = 0
    """The number of its lexicographer file, such as 5 for noun.animal."""
    instance_of: tuple[str, ...] = ()


@dataclass(frozen=True)
class Subtrees:
    """A category, by synset names such as `dog.n.01`."""

    roots: tuple[str, ...]
    pruned: tuple[str, ...] = ()
    """Not entered. What is also reached by another path stays in."""


@dataclass(frozen=True)
class WordNet:
    synsets: Mapping[str, Synset]
    """By offset, which is also how the wordnets of other languages refer to them."""
    senses: Mapping[str, tuple[str, ...]]
    """The offsets of each lower-case lemma, commonest sense first."""

    def offset(self, name: str) -> str:
        lemma, _, number = name.rsplit(".", 2)
        return self.senses[lemma.replace("_", " ")][int(number) - 1]

    def offsets(self, subtrees: Subtrees) -> set[str]:
        pruned = set(map(self.offset, subtrees.pruned))
        found: set[str] = set()
        waiting = list(map(self.offset, subtrees.roots))
        while waiting:
            offset = waiting.pop()
            if offset not in found and offset not in pruned:
                found.add(offset)
                waiting += self.synsets[offset].hyponyms
        return found


def read_wordnet(folder: Path) -> WordNet:
    return WordNet(
        dict(map(_synset, _records(folder / "data.noun"))),
        dict(map(_senses, _records(folder / "index.noun"))),
    )


def other_words(folder: Path, parts: Iterable[str] = ("verb", "adj", "adv")) -> Iterator[str]:
    """The verbs, adjectives and adverbs."""
    for part in parts:
        yield from _spaced(fields[0] for fields in _records(folder / f"index.{part}"))


def renumbering(newer: Path, folder: Path) -> dict[str, str]:
    """For the offset of a noun in a newer WordNet, its offset in this one."""
    new, old = (
        {key: offset for key, offset, *_ in _records(path / "index.sense") if "%1" in key}
        for path in (newer, folder)
    )
    return {offset: old[key] for key, offset in new.items() if key in old}


def _records(path: Path) -> Iterator[list[str]]:
    for line in path.read_text(encoding="utf-8").splitlines():
        if not line.startswith(" "):  # Only the licence is indented.
            yield line.partition("|")[0].split()


def _synset(fields: list[str]) -> tuple[str, Synset]:
    end = 4 + 2 * int(fields[3], 16)
    pointers = list(zip(fields[end + 1 :: 4], fields[end + 2 :: 4], strict=True))
    hyponyms = tuple(target for symbol, target in pointers if symbol == HYPONYM)
    classes = tuple(target for symbol, target in pointers if symbol == INSTANCE_OF)
    return fields[0], Synset(_spaced(fields[4:end:2]), hyponyms, int(fields[1]), classes)


def _senses(fields: list[str]) -> tuple[str, tuple[str, ...]]:
    return fields[0].replace("_", " "), tuple(fields[-int(fields[2]) :])


def _spaced(lemmas: Iterable[str]) -> tuple[str, ...]:
    return tuple(lemma.replace("_", " ") for lemma in lemmas)
