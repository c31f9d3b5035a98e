"""The Russian Wiktionary, sorted by each sense's nearest hypernym."""

import re
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from wordlists.builder.nouns import Sense

KINDS = {
    "animal": """животное птица рыба насекомое млекопитающее грызун змея ящерица бабочка жук
        обезьяна моллюск собака антилопа пресмыкающееся земноводное паук червь утка попугай
        ракообразное динозавр акула кит""",
    "plant": "растение дерево кустарник трава цветок гриб злак водоросль лиана пальма сорняк",
    "object": """инструмент прибор посуда сосуд мебель оружие игрушка
        украшение нож сумка ткань утварь светильник станок""",
    "clothing": "одежда обувь шапка шляпа платье куртка пальто брюки штаны рубашка бельё",
    "profession": "профессия специалист врач рабочий ремесленник музыкант учёный спортсмен",
}
CATEGORY_OF = {kind: category for category, kinds in KINDS.items() for kind in kinds.split()}
CATEGORY_OF |= {"головной убор": "clothing"}
# Usage labels: figurative, slang, coarse, scornful, dialect and the like.
NOT_STANDARD = re.compile(
    r"\{\{(?:п|перен|жарг|сленг|вульг|груб|бранн|пренебр|презр|уничиж|неодобр|шутл|ирон|прост|рег"
    r"|диал|обл|крим|мол|обсц|комп|миф\w*|фант|сниж|уменьш|умласк|ласк)[.|]|жарг"
)


def ruwiktionary_senses(path: Path) -> Iterator[Sense]:
    with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as database:
        rows = database.execute("SELECT synset_id, lemma, definition FROM synsets").fetchall()
        links = database.execute("SELECT sid, hypersid FROM hypernyms").fetchall()
    kinds = {synset: CATEGORY_OF[lemma] for synset, lemma, _ in rows if lemma in CATEGORY_OF}
    categories: dict[int, set[str]] = defaultdict(set)
    for synset, hypernym in links:
        if hypernym in kinds:
            categories[synset].add(kinds[hypernym])
    for synset, lemma, definition in rows:
        is_standard = not NOT_STANDARD.search(definition.partition("{{пример")[0])
        yield Sense(lemma, categories[synset] if is_standard else ())
