"""KeNet, the Turkish WordNet, sorted by the word that ends each definition."""

import re
from collections.abc import Iterator
from pathlib import Path

from wordlists.builder.nouns import Sense

# Turkish puts the kind last: "..., kapaklı, genellikle metal kap".
KINDS = {
    "animal": """hayvan|kuş|balık|böcek|memeli|sürüngen|yılan|kelebek|maymun|köpek|yumuşakça
        |kertenkele|sinek|kurbağa|solucan|kemirgen|ördek|koyun|güvercin|örümcek|eklem bacaklı
        |balığı|kuşu|böceği|hayvanı|yumuşakçası|memelisi""",
    "plant": "bitki|ağaç|ağaççık|çalı|ot|mantar|çiçek|bitkisi|ağacı|yosun|sarmaşık|otu|çiçeği",
    "produce": "meyve|sebze|üzüm|elma|armut|erik|kavun|fasulye|incir|kiraz|portakal",
    "object": """alet|araç|aygıt|gereç|kap|makine|cihaz|eşya|örtü|kutu|torba|sepet|bıçak|çanta
        |sandık|dolap|masa|değnek|sopa|çubuk|halat|ip|kumaş|halı|kilim|oyuncak|silah|tüfek|lamba
        |tencere|testi|şişe|çivi|levha|boru|takı|mobilya|yastık|minder|kalem|defter|çekiç|kılıç
        |testere|fırça|iğne|kazan|tepsi|bardak|kaşık|halka|zincir|çuval|koltuk|ölçer|kanca
        |aleti|kabı|eşyası|makinesi|cihazı|oyuncağı|bez|yatak|örtüsü|kutusu|sepeti|bıçağı|sehpa
        |iskemle|sandalye|kürek|balta|tokmak|küp|fıçı|tabak|tava|mendil|yüzük|kolye|bilezik""",
    "food": """yemek|yemeği|tatlı|tatlısı|çorba|yiyecek|börek|ekmek|peynir|içecek|içki|köfte|kebap
        |pilav|salata|çörek|şekerleme|helva|pide|reçel|turşu|meze|şerbet|kurabiye|pasta|sos""",
    "clothing": """giysi|giysisi|giyecek|elbise|ayakkabı|başlık|şapka|ceket|palto|pantolon|gömlek
        |üstlük|hırka|yelek|başörtüsü|çizme|terlik|şalvar|çorap|entari""",
    "vehicle": "taşıt|gemi|gemisi|tekne|kayık|araba|otomobil|uçak|kamyon|yelkenli|tren",
    "instrument": "çalgı|çalgısı|müzik aleti|müzik aracı|saz",
    "profession": "(?:satan|onaran) (?:kimse|kişi)|uzmanı|hekim|usta|zanaatçı|sanatçı",
}
# What follows the kind is a few synonyms, or a Latin name in brackets.
ENDING = r"(?: türü| cinsi)?(?:, [\w]+(?: \w+)?){0,3}(?: ?\(.*\))?\.?$"
PATTERNS = {
    category: re.compile(r" (?:{}){}".format(re.sub(r"\s+\|", "|", kinds), ENDING))
    for category, kinds in KINDS.items()
}
KIND_OF = re.compile(r"bir (?:(?:tür|cins) (\w+)|(\w+) (?:türü|cinsi))(?: ?\(.*\))?\.?$")
LIVING = frozenset({"animal", "plant"})
LITERAL = re.compile(r"<LITERAL>([^<]+)")
DEFINITION = re.compile(r"<DEF>([^<]+)")


def kenet_senses(path: Path) -> Iterator[Sense]:
    synsets = [_read(line) for line in path.read_text(encoding="utf-8").splitlines()]
    defined = [(words, definition, defined_as(definition)) for words, definition in synsets]
    living = {w: kinds for words, _, kinds in defined if LIVING & kinds for w in words}
    for words, definition, kinds in defined:
        # "Söğütgillerden, ... bir kavak türü" is a plant because kavak is one.
        kind_of = KIND_OF.search(definition) if "gillerden" in definition else None
        inherited = living.get(kind_of[1] or kind_of[2], set()) if kind_of else set()
        yield from (Sense(word, kinds or inherited) for word in words)


def defined_as(definition: str) -> set[str]:
    return {category for category, pattern in PATTERNS.items() if pattern.search(definition)}


def _read(synset: str) -> tuple[list[str], str]:
    """Its words, and its definition if it is a noun."""
    definition = DEFINITION.search(synset) if "<POS>n</POS>" in synset else None
    return LITERAL.findall(synset), definition[1] if definition else ""
