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
    for line in path.read_text(encoding="utf-8").splitlines():
        synset, kind, word, *_ = [*line.split("\t"), "", ""]
        if not kind.endswith("lemma"):
            continue
        offset, _, part_of_speech = synset.partition("-")
        word = word.replace("_", " ").strip()
        if part_of_speech != "n" or offset not in wordnet.synsets:
            yield Sense(word, ())
        # A word that English has too was mostly left untranslated. One that nobody writes is
        # mostly Latin, a misprint, or misfiled: Wiktionary's Spanish holds Albanian.
        elif word not in wordnet.senses and all(map(frequency, re.split("[ ']", word))):
            yield Sense(word, categories.get(offset, ()))
