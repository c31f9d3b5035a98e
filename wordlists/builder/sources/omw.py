"""The wordnets that name WordNet 3.0's synsets in other languages."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from pathlib import Path

from wordlists.builder.nouns import Sense
from wordlists.builder.sources.wordnet import WordNet


def projected_senses(
    path: Path,
    wordnet: WordNet,
    categories: Mapping[str, Collection[str]],
    frequency: Callable[[str], float],
) -> Iterator[Sense]:
    # Wiktionary's Spanish file also holds Albanian, tagged as such.
    own_kinds = ("lemma", f"{path.stem.rpartition('-')[2]}:lemma")
    for line in path.read_text(encoding="utf-8").splitlines():
        synset, kind, word, *_ = [*line.split("\t"), "", ""]
        if kind not in own_kinds:
            continue
        offset, _, part_of_speech = synset.partition("-")
        word = word.replace("_", " ").strip()
        if part_of_speech != "n" or offset not in wordnet.synsets:
            yield Sense(word, ())
        # A word that English has too was mostly left untranslated. One that nobody writes is
        # mostly Latin or a misprint.
        elif word not in wordnet.senses and all(map(frequency, re.split("[ ']", word))):
            yield Sense(word, categories.get(offset, ()))
