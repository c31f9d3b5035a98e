"""The senses of WordNet, and of the wordnets that name its synsets in other languages."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from wordlists.builder.lexicons.senses import Meaning, Sense, perhaps
from wordlists.builder.sources.wordnet import WordNet, other_words
from wordlists.categories.kinds import Kind

NOT_NOUN = perhaps(Kind.NOT_NOUN)


def english_senses(
    folder: Path, wordnet: WordNet, meanings: Mapping[str, Meaning]
) -> Iterator[Sense]:
    for lemma, offsets in wordnet.senses.items():
        # The commonest sense counts for as much as all the others.
        yield from ((lemma, meanings[o]) for o in [*offsets, *offsets[:1] * (len(offsets) - 1)])
    yield from ((word, NOT_NOUN) for word in other_words(folder) if word not in wordnet.senses)


def linked_senses(
    path: Path, wordnet: WordNet, meanings: Mapping[str, Meaning], *, capitalised: bool = False
) -> Iterator[Sense]:
    own_kinds = ("lemma", f"{path.stem.rpartition('-')[2]}:lemma")
    for line in path.read_text(encoding="utf-8").splitlines():
        synset, kind, word, *_ = [*line.split("\t"), "", ""]
        offset, _, part_of_speech = synset.partition("-")
        word = word.replace("_", " ").strip()
        if kind not in own_kinds:
            continue
        if part_of_speech != "n":
            yield word, NOT_NOUN
        elif meaning := meanings.get(offset):
            # A word that English has too may have been left untranslated, and capitals mark taxa.
            plain = word.lower() if capitalised else word
            is_doubtful = plain in wordnet.senses or plain != word.lower()
            yield word, perhaps(*meaning.kinds) if is_doubtful else meaning
