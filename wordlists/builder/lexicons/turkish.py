"""KeNet's senses: by definition, by link to WordNet, or else as the nearest hypernym."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from wordlists.builder.lexicons.senses import Meaning, Sense, perhaps, plainly
from wordlists.builder.sources.kenet import DEFINITION, ENDING, LITERAL, defined_as
from wordlists.categories.kinds import Kind

ID = re.compile(r"<ID>([^<]+)")
HYPERNYM = re.compile(r"<SR>([^<]+)<TYPE>(?:INSTANCE_)?HYPERNYM")
LINK = re.compile(r"<ILR>ENG31-(\d+)-n<TYPE>SYNONYM")
MOST_STEPS = 2
LAST_WORDS = {
    Kind.PERSON: "kimse|kişi|kadın|erkek|görevli",
    Kind.BUILDING: "yer|yeri|yapı|bina|dükkân|oda|ev|barınak",
    Kind.ACTIVITY: "işi|oyun|oyunu|spor|sporu|yarış|yarışı",
    Kind.ABSTRACT: "durumu|bilim|bilimi|dalı|duygu|duygusu|hastalık|hastalığı|söz|öğreti|süre",
    Kind.SUBSTANCE: "madde|element|mineral|sıvı|bileşik|gaz|alaşım",
    Kind.COLOR: "renk|rengi",
    Kind.PLACE: "ilçelerden biri|illerinden biri|ilçe",
}
DEFINED_AS = {kind: re.compile(rf" (?:{words}){ENDING}") for kind, words in LAST_WORDS.items()}


def turkish_senses(path: Path, linked: Mapping[str, Meaning]) -> Iterator[Sense]:
    """`linked` is by the offsets of WordNet 3.1."""
    lines = path.read_text(encoding="utf-8").splitlines()
    synsets = {found[1]: line for line in lines if (found := ID.search(line))}
    own = {name: _meaning(synset, linked) for name, synset in synsets.items()}

    def inherited(name: str, steps: int) -> Meaning:
        parent = HYPERNYM.search(synsets[name])
        if own[name].kinds or not steps or not parent or parent[1] not in synsets:
            return own[name]
        return perhaps(*inherited(parent[1], steps - 1).kinds)

    for name, synset in synsets.items():
        meaning = inherited(name, MOST_STEPS)
        for word in LITERAL.findall(synset):
            yield word, meaning if word == word.lower() else _of_proper_noun(meaning)


def _meaning(synset: str, linked: Mapping[str, Meaning]) -> Meaning:
    if "<POS>n</POS>" not in synset:
        return perhaps(Kind.NOT_NOUN)
    definition = found[1] if (found := DEFINITION.search(synset)) else ""
    meaning = plainly(*map(Kind, defined_as(definition)))
    for offset in LINK.findall(synset):
        meaning |= linked.get(offset, Meaning())
    if meaning.kinds:
        return meaning
    return perhaps(*(kind for kind, pattern in DEFINED_AS.items() if pattern.search(definition)))


def _of_proper_noun(meaning: Meaning) -> Meaning:
    return meaning if meaning.kinds else perhaps(Kind.PROPER)
