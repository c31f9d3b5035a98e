"""The words that a lexicon can do without, as the package has room for a part of them only."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import chain

from wordlists.builder.lexicons.senses import Found
from wordlists.categories.catalogue import lists_of
from wordlists.categories.kinds import CATEGORY_KINDS, NAMING, Kind
from wordlists.languages.alphabets import Alphabet
from wordlists.languages.grammar import GRAMMARS
from wordlists.languages.lexicon import Lexeme, Lexicon, Standing
from wordlists.lists.shipped import main_lists, read_entries

# The endings of verb forms, adverbs and abstract nouns: answers to no category.
IDLE_ENDINGS = {
    "en": """ly ness ed ing est ier tion sion ity ism ize ise ous ive able ible ical ic ial ment
        ship less ful ish like ate ence ance ency ancy""",
    "es": """mente cion sion dad ismo miento ando iendo aba aban aron ieron arse erse irse
        arlo arla arle arme arte arnos ara aran aria arian amos emos imos ais eis aste ase asen
        ear izar able ible ido ida an en ar ir ico ica ivo iva""",
    "fr": """ai aient ait ais erent ames ates assent asse assiez ez ons era eras eront imes ites
        issent irent ira iront ment tion isme ite ant ante ent ee able ible ique iser""",
    "ru": """ть ться ти ый ий ой ость ние ство ция изм ого его ому ему ыми ими ых их ую ами ями
        ах ях ов ев ом ем ам ям ет ит ют ут ят ал ил ли ла ся сь ые ие ая ое ии ию ией""",
    "tr": """mak mek ma me ış iş uş üş lık lik luk lük dan den tan ten nda nde nın nin nun nün
        ını ini unu ünü ına ine yla yle yor yorum mış miş muş müş dım dim dır dir dur dür tır tir
        acak ecek arak erek ken sın sin sun nız niz ları leri ara ere arda erde sız siz""",
    "de": """ung ungen heit keit schaft tion ismus lich liche lichem lichen licher liches isch ische
        ischem ischen ischer isches ige igem igen iger iges ende endem enden ender endes end bare
        barem baren barer bares ste stem sten stes ere erem eren eres tem tes test tet
        est ieren iert ierte ierten ierter""",
    "pt": """mente cao dade ismo ando endo indo ava avam avas avamos aveis aram eram iram arem erem
        irem aria ariam arias ariamos arieis eria eriam eriamos iria iriam iriamos arei erei irei
        aremos eremos iremos arao erao irao asse assem assemos asses esse essem isse issem aste
        astes amos emos imos armos ermos irmos ardes ares areis ou ei em am ar ir avel ivel ico ica
        ivo iva""",
    "ko": "적 성 화 법 론 력 권 설 제 증 형 식 률 율 량 감 심 비 금 세 령 죄",
}
# A shorter word is kept whatever its ending, lest it be corrected to another.
SHORTEST_IDLE = {"ko": 3, "ru": 7}
SHORTEST_IDLE_OTHERWISE = 8
PLURALS = {"de": ("s", "es", "n", "en", "e", "nen")}
PLURALS_OTHERWISE = ("s", "es", "lar", "ler")
IDLE_KINDS = frozenset({Kind.NOT_NOUN, Kind.ABSTRACT, Kind.ACTIVITY, Kind.PROPER})
USEFUL_IN_A_PHRASE = frozenset(Kind) - IDLE_KINDS - {Kind.PERSON, Kind.SUBSTANCE, Kind.PLANT}


class Pruning:
    def __init__(self, alphabet: Alphabet, shared: Sequence[Lexicon]) -> None:
        """`shared` are the lexicons that the judge consults in this language too."""
        self._shared = shared
        self._plurals = GRAMMARS[alphabet.language].plurals
        self._plural_endings = PLURALS.get(alphabet.language, PLURALS_OTHERWISE)
        self._endings = tuple(IDLE_ENDINGS.get(alphabet.language, "").split())
        self._shortest = SHORTEST_IDLE.get(alphabet.language, SHORTEST_IDLE_OTHERWISE)
        self._listed: dict[str, set[Kind]] = defaultdict(set)
        for category, path in main_lists(alphabet.language).items():
            # The judge looks in no other list for what kind of thing a word names.
            if kinds := {kind for kind in CATEGORY_KINDS if category in lists_of(kind)}:
                for text in chain(*((e.word, *e.aliases) for e in read_entries(path))):
                    self._listed[alphabet.key(text)] |= kinds

    def spares(self, word: str, key: str, lexeme: Lexeme) -> bool:
        """Whether what one source says of a word can be left unsaid."""
        if lexeme.standing is Standing.FAMILIAR:
            return False
        is_phrase = " " in word
        if (is_phrase or lexeme.kinds <= NAMING) and lexeme.kinds & self._listed.get(key, set()):
            return True
        return is_phrase and not lexeme.proven and lexeme.kinds.isdisjoint(USEFUL_IN_A_PHRASE)

    def names_like_plurals(self) -> Iterator[Found]:
        """Lucas must be known as a name, or it would be read as more than one Luca."""
        for key, kinds in self._listed.items():
            if kinds <= NAMING and any(form in self._listed for form in self._plurals.undone(key)):
                yield key, Lexeme(Standing.SEEN, frozenset(kinds))

    def drops(self, key: str, lexeme: Lexeme, is_word: Callable[[str], bool]) -> bool:
        """Whether a word can be left out, when all the sources have spoken."""
        singulars = (key.removesuffix(s) for s in self._plural_endings if key.endswith(s))
        if not lexeme.kinds and any(map(is_word, singulars)):
            return True
        if not lexeme.kinds and lexeme.standing is Standing.SEEN and self._is_known(key):
            return True
        is_idle = lexeme.kinds <= IDLE_KINDS and key.endswith(self._endings)
        is_rare = lexeme.standing < Standing.FAMILIAR or not lexeme.kinds
        return is_idle and is_rare and len(key) >= self._shortest

    def _is_known(self, key: str) -> bool:
        return key in self._listed or any(x.look_up(key).standing for x in self._shared)
