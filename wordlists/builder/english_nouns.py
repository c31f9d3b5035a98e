"""The English words of a category's WordNet subtrees, without the misleading ones."""

import re
from collections.abc import Callable, Collection, Iterator
from difflib import SequenceMatcher

from wordlists.builder.sources.wordnet import Subtrees, WordNet
from wordlists.languages.alphabets import ENGLISH
from wordlists.lists.shipped import Entry

SOURCE = "wordnet"

# On the Zipf scale, where 3 is once in a million words.
FAMILIAR = 3.3
SAME_WORD_SIMILARITY = 0.86


def noun_entries(
    wordnet: WordNet, subtrees: Subtrees, frequency: Callable[[str], float]
) -> Iterator[Entry]:
    offsets = wordnet.offsets(subtrees)

    def belongs(lemma: str) -> bool:
        # A familiar word is read in its main sense: "soldier" is no animal, though an ant is one.
        in_main_sense = wordnet.senses[lemma.lower()][0] in offsets
        is_familiar = " " not in lemma and frequency(lemma) >= FAMILIAR
        return (in_main_sense or not is_familiar) and not _is_jargon(lemma, wordnet)

    for offset in sorted(offsets):
        lemmas = list(filter(belongs, wordnet.synsets[offset].lemmas))
        # "Angora" is short for a cat, a goat and a rabbit, so it can stand for none of them.
        unambiguous = [
            w for w in lemmas if len(offsets.intersection(wordnet.senses[w.lower()])) == 1
        ]
        for word, *aliases in group_spellings(lemmas, unambiguous):
            yield Entry(word, tuple(aliases), source=SOURCE)


def group_spellings(synonyms: list[str], short_forms: Collection[str]) -> list[list[str]]:
    """Put together the synonyms that are one name: adz and adze, tabby and tabby cat."""

    def is_same_name(word: str, other: str) -> bool:
        is_long_form = word in short_forms and other.rpartition(" ")[0] == word
        return is_long_form or _is_respelling(word, other)

    groups: list[list[str]] = []
    for word in sorted(synonyms, key=lambda text: text.count(" ")):
        group = next((group for group in groups if is_same_name(group[0], word)), None)
        if group is None:
            groups.append([word])
        else:
            group.append(word)
    return groups


def _is_respelling(word: str, other: str) -> bool:
    if ENGLISH.initial(word) != ENGLISH.initial(other):
        return False
    first, second = _unshared(word, other), _unshared(other, word)
    if first.endswith("er") != second.endswith("er") and len(first) != len(second):
        return False  # A planer is no plane, though a meter is a metre.
    return SequenceMatcher(None, first, second).ratio() >= SAME_WORD_SIMILARITY


def _unshared(word: str, other: str) -> str:
    """What two compounds share says nothing: "sea dog" is not a spelling of "sea hog"."""
    parts, other_parts = (re.split("[ -]", text.lower()) for text in (word, other))
    rest = ENGLISH.key("".join(part for part in parts if part not in other_parts))
    return re.sub("(ie|ey)$", "y", rest)


def _is_jargon(lemma: str, wordnet: WordNet) -> bool:
    is_abbreviation = lemma.isupper() or len(lemma) <= 2
    return is_abbreviation or _is_taxon(lemma, wordnet)


def _is_taxon(lemma: str, wordnet: WordNet) -> bool:
    """Tell "Canis familiaris" and "Bos taurus" from "German shepherd"."""
    first, *rest = lemma.replace("-", " ").split()
    if first in {"genus", "family", "order", "class", "subclass"}:
        return bool(rest) and rest[0].istitle()
    if not rest or not first.istitle() or "'" in first:
        return False
    last = rest[-1].lower()
    is_english = last in wordnet.senses or last.removesuffix("s") in wordnet.senses
    return f"genus {first.lower()}" in wordnet.senses or not is_english
