"""Verbs and adjectives in their dictionary form."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from wordlists.builder.sources.frequency import commonest_words
from wordlists.builder.sources.morphology import russian_readings
from wordlists.builder.sources.wordnet import other_words
from wordlists.lists.shipped import Entry

# On the Zipf scale, where 3 is once in a million words.
RAREST = 2.3
COMMONEST_RUSSIAN = 100_000
WORDNET_FILES = {"verb": "verb", "adjective": "adj"}
WORDNET_MARKS = {"verb": ("-v",), "adjective": ("-a", "-s")}
RUSSIAN_TAGS = {"verb": {"INFN"}, "adjective": {"ADJF", "masc", "nomn"}}
# A translation of an English verb or adjective may be a word of any class.
INFINITIVES = ("mak", "mek", "ar", "er", "ir", "ír", "re", "rse")
OWN_INFINITIVES = {"deu:lemma": ("en", "ln", "rn")}


def entries(words: Iterable[str], source: str, frequency: Callable[[str], float]) -> list[Entry]:
    plain = {word for word in words if word.isalpha() and word.islower() and len(word) > 2}
    return [Entry(word, source=source) for word in sorted(plain) if frequency(word) >= RAREST]


def english(folder: Path, category: str) -> Iterator[str]:
    return other_words(folder, [WORDNET_FILES[category]])


def with_irregular_forms(verbs: Sequence[Entry], folder: Path) -> list[Entry]:
    """Or the judge would take "ate" and "spoke" for nouns. "Saw" is a verb of its own."""
    own, forms = {verb.word for verb in verbs}, defaultdict(list)
    for line in (folder / "verb.exc").read_text(encoding="utf-8").splitlines():
        form, verb, *_ = line.split()
        if form not in own and not form.endswith(("ed", "ing", "ies")):
            forms[verb].append(form)
    return [replace(verb, aliases=tuple(forms[verb.word])) for verb in verbs]


def projected(path: Path, category: str) -> Iterator[str]:
    """The words of a wordnet that are of this class in all their senses."""
    own_kind = f"{path.stem.rpartition('-')[2]}:lemma"
    fits: dict[str, bool] = {}
    for line in path.read_text(encoding="utf-8").splitlines():
        synset, kind, word, *_ = [*line.split("\t"), "", ""]
        if kind == own_kind:
            fits[word] = fits.get(word, True) and synset.endswith(WORDNET_MARKS[category])
    infinitives = OWN_INFINITIVES.get(own_kind, INFINITIVES)
    return (w for w in fits if fits[w] and (category != "verb" or w.endswith(infinitives)))


def russian(category: str) -> Iterator[str]:
    for word in commonest_words("ru", COMMONEST_RUSSIAN):
        reading = russian_readings(word)[0]
        is_ordinary = reading.is_known and not {"Apro", "Anum", "Poss"} & reading.tag.grammemes
        if RUSSIAN_TAGS[category] in reading.tag and is_ordinary:
            yield word
