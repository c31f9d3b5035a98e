"""Whether a name or an answer is too offensive to show to strangers.

`data/<language>/offensive.txt` holds entries, separated by commas or lines, under four headings:
`[offensive everywhere]`, `[offensive here]`, `[harmless everywhere]` and `[harmless here]`.
"Here" is that file's language, and "everywhere" is every language. `#` begins a comment.

    word        a whole word
    stem*       any letters may follow; with `*stem`, they may come before
    two words   with or without the space
    (a|b|)c     ac, bc and c

A harmless entry excuses only the letters that it spells out, so nothing can hide behind one.
Accents are ignored, except that an entry with a letter of its own (ç, ñ, й) needs that very letter.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from itertools import groupby, pairwise

from wordlists.languages.alphabets import ALPHABETS, ENGLISH, HANGUL_FILLERS
from wordlists.lists.shipped import DATA_DIR

HEADINGS = ("offensive everywhere", "offensive here", "harmless everywhere", "harmless here")
# Below this, a doubled letter makes another word too often: pute and putte, shite and Shiite.
LONG_ENOUGH_TO_DOUBLE = 6

_PLAIN = {c: twin for alphabet in ALPHABETS.values() for c, twin in alphabet.plain_twins.items()}
_VOWELS = "aeiouаеиоуя"
_CHOICE = re.compile(r"\(([^()]*)\)")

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


def is_offensive(text: str, language: str) -> bool:
    """A language without a list gets the entries that count everywhere."""
    harmless, offensive = _patterns(language)
    # "_" counts as a letter, so what is left of an excused word does not become a word itself.
    marked = {harmless.sub("_", reading) for reading in readings(text, language)}
    plain = {reading.translate(_PLAIN) for reading in marked} - marked
    return any(map(offensive.search, marked | {harmless.sub("_", reading) for reading in plain}))


@cache
def _patterns(language: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    return (
        _compile(_entries("harmless", language), _exactly),
        _compile(_entries("offensive", language), _stretchable),
    )


def _entries(kind: str, language: str) -> Iterator[str]:
    for source in ALPHABETS:
        yield from read_list(source)[f"{kind} everywhere"]
        if source == language:
            yield from read_list(source)[f"{kind} here"]


@cache
def read_list(language: str) -> dict[str, list[str]]:
    """The entries under each heading, with their choices written out."""
    sections: dict[str, list[str]] = {heading: [] for heading in HEADINGS}
    heading, path = "", DATA_DIR / language / "offensive.txt"
    for line in path.read_text(encoding="utf-8").splitlines() if path.exists() else ():
        if line.startswith("["):
            heading = line.strip("[] ")
            continue
        entries = unicodedata.normalize("NFKC", line.partition("#")[0]).split(",")
        for entry in filter(None, map(str.strip, entries)):
            sections[heading] += _written_out(fold(entry, ENGLISH.language))
    return sections


def _written_out(entry: str) -> list[str]:
    choice = _CHOICE.search(entry)
    if choice is None:
        return [" ".join(entry.split())]
    start, end = entry[: choice.start()], entry[choice.end() :]
    return [full for part in choice[1].split("|") for full in _written_out(start + part + end)]


def _compile(entries: Iterable[str], spell: Callable[[str], Iterable[str]]) -> re.Pattern[str]:
    branches = {
        (*[r"\b"] * (entry[0] != "*"), *spell(entry), *[r"\b"] * (entry[-1] != "*"))
        for entry in entries
    }
    return re.compile(_tree(sorted(branches, reverse=True)))


def _tree(branches: list[tuple[str, ...]]) -> str:
    """Sorted branches share their beginnings, so a search does not try each entry in turn."""
    choices = [
        start[0] + _tree([branch[1:] for branch in group]) if start else ""
        for start, group in groupby(branches, key=lambda branch: branch[:1])
    ]
    return choices[0] if len(choices) == 1 else f"(?:{'|'.join(choices)})"


def _exactly(entry: str) -> Iterator[str]:
    return (" ?" if c == " " else re.escape(c) for c in entry.strip("*"))


def _stretchable(entry: str) -> Iterator[str]:
    """Letters may be repeated, never dropped: Niger passes. A star may stand for a vowel."""
    letters = entry.strip("*")
    may_double = entry[0] == "*" or len(letters) >= LONG_ENOUGH_TO_DOUBLE
    for at, (character, run) in enumerate(groupby(letters)):
        letter, count = re.escape(character), len(list(run))
        first = f"[{letter}*]" if at and character in _VOWELS else letter
        # Possessive, so that a long run is never tried at every length.
        more = f"{letter}{{{count - 1},}}+" if may_double or count > 1 else f"(?:{letter}{{2,}}+)?"
        yield " ?" if character == " " else first + more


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
