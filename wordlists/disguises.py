"""For the filter: seeing through spacing, digits, capitals and look-alike letters."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from wordlists.alphabets import ALPHABETS, ENGLISH, HANGUL_FILLERS

# These tell words apart: sık and sik, cono and coño.
_KEPT = frozenset().union(*(alphabet.own for alphabet in ALPHABETS.values()))
_TO_LATIN = str.maketrans(
    "авгеикмнопрстухіѕјαβεικνορτυχ" + "013456789@$!|€",
    "abreukmhonpctyxisjabeikvoptux" + "oieasgtbgasiie",
)
_TO_CYRILLIC = str.maketrans("abcdehikmnoprtuxyz" + "0346@", "абсденикмпоргтихуз" + "озчба")

_LATIN = re.compile("[a-z]")
_CYRILLIC = re.compile("[а-я]")
# A word ends where its script does, as in "fuck123" and "씨발ㅋㅋ".
_WORD = re.compile(r"[가-힣]+|[\u1100-\u11ff]+|\d+|[^\W\d_가-힣\u1100-\u11ff]+")
_STARRED_WORD = re.compile(r"[^\W\d_]+(?:\*[^\W\d_]+)*")
# As in "xXnameXx", whose capitals begin no word.
_FRAME = re.compile("^(?:xX|Xx)|(?:xX|Xx)$")
_HUMP = re.compile("(?<=a)A|(?<=A)Aaa")
_SPACED_OUT = re.compile(r"(?<![^\W_])(?<!\w['’])[^\W_](?:[\W_]{1,3}[^\W_](?![^\W_]))+")
_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
# The apostrophe stays, or "who're" would be refused.
_FILLING = re.compile(r"[^\w\s'’]|[\d_]")
# Not letters in disguise: the ends of "tw4t99" and "tw4t!".
_ORNAMENT = re.compile(r"^[!|]+|(?:\d{2,4}|[!|]{1,9})$")
# Small capitals and boxed letters, which no normal form makes plain.
_FANCY_LETTER = re.compile(r"LATIN .*(?:LETTER|CAPITAL) ([A-Z])$")
_LOOSE_FINAL = re.compile("([가-힣])([\u1100-\u1112])")


def readings(text: str, language: str) -> set[str]:
    """The text as lower-case words, once for each disguise that it may be wearing."""
    composed = unicodedata.normalize("NFKC", text)
    folded = {fold(spelling, language) for spelling in {composed, _camel_case_split(composed)}}
    folded |= {_SPACED_OUT.sub(_closed_up, spelling) for spelling in folded}
    return {reading for spelling in folded for reading in _undisguised(spelling)}


def _undisguised(text: str) -> Iterator[str]:
    """Digits and signs may part words (you_twat), fill one (tw.at) or stand for letters (tw4t)."""
    yield " ".join(_WORD.findall(text))
    unfilled = unicodedata.normalize("NFC", _FILLING.sub("", text))
    yield " ".join(_WORD.findall(_LOOSE_FINAL.sub(_with_final, unfilled)))
    for script, table in ((_LATIN, _TO_LATIN), (_CYRILLIC, _TO_CYRILLIC)):
        if script.search(text):
            # Only words that are partly in the script: wholly Russian "соска" is not "cocka".
            words = (_respelt(w, table) if script.search(w) else w for w in text.split())
            yield " ".join(_STARRED_WORD.findall(" ".join(words)))


def _respelt(word: str, table: dict[int, int]) -> str:
    return _ORNAMENT.sub("", word).translate(table)


def _camel_case_split(text: str) -> str:
    text = _FRAME.sub(" ", text)
    cases = "".join("A" if c.isupper() else "a" if c.islower() else " " for c in text)
    cuts = [0, *(hump.start() for hump in _HUMP.finditer(cases)), len(text)]
    return " ".join(text[start:end] for start, end in pairwise(cuts))


def _closed_up(spaced_out: re.Match[str]) -> str:
    return unicodedata.normalize("NFC", _NOT_ALPHANUMERIC.sub("", spaced_out[0]))


def _with_final(pair: re.Match[str]) -> str:
    """Unicode reads every loose consonant as an initial, so ㅂㅏㄹ composes to 바ㄹ and not 발."""
    name = unicodedata.name(pair[2]).replace("CHOSEONG", "JONGSEONG")
    try:
        syllable = unicodedata.normalize("NFC", pair[1] + unicodedata.lookup(name))
    except KeyError:  # ㄸ, ㅃ and ㅉ end no syllable.
        return pair[0]
    return syllable if len(syllable) == 1 else pair[0]


def fold(text: str, language: str) -> str:
    paired = text.translate(ALPHABETS.get(language, ENGLISH).lower_case)
    return "".join(map(_fold_character, paired))


@lru_cache(maxsize=4096)
def _fold_character(character: str) -> str:
    category = unicodedata.category(character)
    if character.isascii() or character.lower() in _KEPT:
        return character.lower()
    if category[0] == "M" or category == "Cf" or character in HANGUL_FILLERS:
        return ""
    fancy = _FANCY_LETTER.search(unicodedata.name(character, ""))
    return fancy[1].lower() if fancy else ENGLISH.key(character) or character
