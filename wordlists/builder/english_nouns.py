"""The English words of a category's WordNet subtrees, without the misleading ones."""

from collections.abc import Callable, Iterator
from difflib import SequenceMatcher

from wordlists.alphabets import ENGLISH
from wordlists.builder.wordnet import Subtrees, WordNet
from wordlists.shipped import Entry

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
        for word, *aliases in group_spellings(lemmas):
            yield Entry(word, tuple(aliases), source=SOURCE)


def group_spellings(synonyms: list[str]) -> list[list[str]]:
    """Put together the synonyms that are one word spelled in two ways (adz, adze)."""
    groups: list[list[str]] = []
    for word in synonyms:
        group = next((group for group in groups if _is_respelling(group[0], word)), None)
        if group is None:
            groups.append([word])
        else:
            group.append(word)
    return groups


def _is_respelling(word: str, other: str) -> bool:
    # The shared part of two compounds says nothing: "sea dog" is not a spelling of "sea hog".
    parts, other_parts = (text.lower().replace("-", " ").split() for text in (word, other))
    first = ENGLISH.key("".join(part for part in parts if part not in other_parts))
    second = ENGLISH.key("".join(part for part in other_parts if part not in parts))
    return SequenceMatcher(None, first, second).ratio() >= SAME_WORD_SIMILARITY


def _is_jargon(lemma: str, wordnet: WordNet) -> bool:
    is_abbreviation = lemma.isupper() or len(lemma) <= 2
    return is_abbreviation or _is_taxon(lemma, wordnet)


def _is_taxon(lemma: str, wordnet: WordNet) -> bool:
    """Tell "Canis familiaris" and "Bos taurus" from "German shepherd"."""
    first, *rest = lemma.split()
    if first in {"genus", "family", "order", "class", "subclass"}:
        return bool(rest) and rest[0].istitle()
    if not rest or not first.istitle() or "'" in first:
        return False
    is_english = rest[-1].lower() in wordnet.senses or rest[-1].removesuffix("s") in wordnet.senses
    return f"genus {first.lower()}" in wordnet.senses or not is_english
