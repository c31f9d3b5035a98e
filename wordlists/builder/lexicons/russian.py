"""The senses of the Russian Wiktionary, and the grammar of OpenCorpora's words."""

import re
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from wordlists.builder.lexicons.senses import Found, Meaning, Sense, perhaps, plainly
from wordlists.builder.sources.morphology import russian_lemmas
from wordlists.builder.sources.ruwiktionary import CATEGORY_OF, NOT_STANDARD
from wordlists.categories.kinds import Kind
from wordlists.languages.lexicon import Lexeme, Standing

PLAINLY = {
    Kind.FOOD: "блюдо кушанье суп напиток выпечка сыр пирог соус вино колбаса каша десерт приправа",
    Kind.PRODUCE: "фрукт овощ ягода",
    Kind.VEHICLE: "автомобиль судно корабль лодка повозка самолёт",
    Kind.BODY_PART: "мышца кость железа",
    Kind.CITY: "город",
    Kind.NAME: "имя",
    Kind.SURNAME: "фамилия",
}
PERHAPS = {
    Kind.ANIMAL: "детёныш самка самец порода зверь хищник личинка",
    Kind.PLANT: "плод сорт",
    Kind.FOOD: "еда пища мясо продукт хлеб изделие",
    Kind.OBJECT: "устройство приспособление предмет аппарат машина орудие изделие ёмкость деталь",
    Kind.PROFESSION: "работник мастер торговец служащий продавец художник артист чиновник",
    Kind.SPORT: "игра спорт борьба единоборство состязание гонки",
    Kind.BODY_PART: "орган конечность",
    Kind.COLOR: "цвет оттенок краска",
    Kind.COUNTRY: "государство страна",
    Kind.PLACE: "село посёлок деревня топоним столица",
    Kind.BUILDING: "здание помещение постройка строение сооружение жилище учреждение заведение",
    Kind.TERRAIN: "место местность участок территория водоём лес заросли ветер углубление логово",
    Kind.SUBSTANCE: "вещество минерал металл жидкость сплав материал газ соединение фермент",
    Kind.PERSON: "человек тот лицо женщина мужчина",
    Kind.BYSTANDER: "житель жительница родственник родственница сторонник последователь уроженец",
    Kind.MYTH: "божество бог богиня дух чудовище",
    Kind.ACTIVITY: "действие занятие деятельность танец",
    Kind.ABSTRACT: """свойство состояние чувство качество наука раздел учение болезнь заболевание
        процесс явление единица период совокупность группа способность отсутствие жанр звук""",
}
# Said of a proper noun. The same words define common nouns too: a geyser is no landmark.
NAMED = {
    Kind.REGION: "штат провинция остров полуостров регион область континент материк архипелаг",
    Kind.LANDMARK: "река озеро гора вулкан море пустыня планета созвездие хребет приток",
}
MARKUP = re.compile(r"\{\{[^{}]*\}\}|\[\[[^\]|]*\||[\[\]]")
# Only adjectives come before the noun that says what kind of thing is defined.
ADJECTIVE = re.compile(r"(?:[ыио]й|[ая]я|[ое]е|ые|ся)$")
ABSTRACT_ENDINGS = ("ость", "ство", "изм", "изация", "ание", "ение")
GRAMMAR = {
    "Name": plainly(Kind.NAME),
    "Geox": perhaps(Kind.PLACE),
    "Orgn": perhaps(Kind.PROPER),
    "Trad": perhaps(Kind.PROPER),
    "anim": perhaps(Kind.ANIMATE),
    "inan": perhaps(Kind.INANIMATE),
}


def _by_word(table: dict[Kind, str]) -> Iterator[tuple[str, Kind]]:
    return ((word, kind) for kind, words in table.items() for word in words.split())


GENERA = {word: perhaps(kind) for word, kind in _by_word(PERHAPS)}
GENERA |= {word: plainly(kind) for word, kind in _by_word(PLAINLY)}
GENERA |= {word: plainly(Kind(category)) for word, category in CATEGORY_OF.items()}
GENERA |= {"музыкальный инструмент": plainly(Kind.INSTRUMENT), "вид спорта": plainly(Kind.SPORT)}
NAMED_GENERA = GENERA | {word: perhaps(kind) for word, kind in _by_word(NAMED)}


def wiktionary_senses(path: Path) -> Iterator[Sense]:
    with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as database:
        rows = database.execute("SELECT synset_id, lemma, definition FROM synsets").fetchall()
        links = database.execute(
            "SELECT sid, lemma FROM hypernyms JOIN synsets ON synset_id = hypersid"
        ).fetchall()
    hypernyms = defaultdict(list)
    for synset, lemma in links:
        hypernyms[synset].append(lemma)
    for synset, lemma, entry in rows:
        definition = entry.split("~", 4)[-1].partition("{{пример")[0]
        genera = NAMED_GENERA if lemma[:1].isupper() else GENERA
        meaning = Meaning()
        for genus in [_genus(definition), *hypernyms[synset]]:
            meaning |= genera.get(genus, Meaning())
        yield lemma, perhaps(*meaning.kinds) if NOT_STANDARD.search(definition) else meaning


def _genus(definition: str) -> str:
    words = re.findall(r"[\w-]+", MARKUP.sub("", definition).lower())
    return next((w for w in words if w in NAMED_GENERA or not ADJECTIVE.search(w)), "")


def grammar() -> Iterator[Found]:
    for word, grammemes in russian_lemmas():
        # An unknown surname is never rejected, so there is little to gain from knowing one.
        if not grammemes.isdisjoint({"Surn", "Patr"}):
            continue
        told = (meaning for grammeme, meaning in GRAMMAR.items() if grammeme in grammemes)
        meaning = next(told, Meaning()) if "NOUN" in grammemes else perhaps(Kind.NOT_NOUN)
        if Kind.INANIMATE in meaning.kinds and word.endswith(ABSTRACT_ENDINGS):
            meaning = perhaps(Kind.ACTIVITY if word.endswith("ие") else Kind.ABSTRACT)
        yield word, Lexeme(Standing.WORD, meaning.kinds, meaning.proves)
