"""As much of each language's grammar as it takes to find the word inside an answer."""

from collections.abc import Iterator, Sequence

from wordlists.kinds import Kind

Endings = list[tuple[str, str]]
"""An ending, and what stood in its place."""


def _endings(text: str) -> Endings:
    return [(new, old) for new, _, old in (pair.partition(">") for pair in text.split())]


PLURALS = {
    "en": _endings("s es ies>y ves>f men>man"),
    "tr": _endings("lar ler"),
    "es": _endings("s es ces>z"),
    "fr": _endings("s x aux>al"),
    "ru": _endings("ы и ы>а и>а и>я и>ь"),
    "ko": _endings("들"),
}
# Diminutives, and the women's forms of trades.
SAME_KIND = {
    "en": _endings("woman>man person>man"),
    "tr": _endings("cık cik cuk cük çık çik"),
    "es": _endings("ito>o ita>a ito>e ito cito cita quito>co quita>ca ora>or era>ero oga>ogo"),
    "fr": _endings("euse>eur trice>teur iere>ier ienne>ien"),
    "ru": _endings("ик чик очка>а очка>ка ечка>ка онок енок ушка>а истка>ист щица>щик ница>ник"),
}
# The head of a Turkish compound is possessed, which may soften its last letter: köpek balığı.
POSSESSED = _endings("sı si su sü ı i u ü ğı>k ği>k ğu>k ğü>k bı>p bi>p cı>ç du>t dı>t ları leri")
# Endings that make a new word of any word, more than a dictionary could list.
DERIVING = {
    "en": _endings("ing ing>e er er>e ist ed"),
    "tr": _endings("cı ci cu cü çı çi çu çü lık lik luk lük lı li lu lü") + POSSESSED,
    "es": _endings("ero>o ero>a ista>o ista>a illo>o illa>a a>o"),
    "fr": _endings("e iste>e ette>e"),
    "ru": _endings("ка ка>а щик ник ист ая>ый ая>ий ое>ый ые>ый ие>ий ая>ой"),
}
# Endings that tell the kind of a word that no lexicon has sorted.
TELLING = {
    "en": {Kind.ABSTRACT: "ness ility ology ship", Kind.ACTIVITY: "ism ation"},
    "tr": {Kind.ABSTRACT: "oloji sızlık sizlik", Kind.ACTIVITY: "izm", Kind.BUILDING: "hane"},
    "es": {Kind.ABSTRACT: "idad logia", Kind.ACTIVITY: "ismo acion", Kind.BUILDING: "eria"},
    "fr": {Kind.ABSTRACT: "ilite logie", Kind.ACTIVITY: "isme ation"},
    "ko": {
        Kind.ABSTRACT: "학 론 력 률 율 염 금 료 떼 주의",
        Kind.ACTIVITY: "법",
        Kind.BUILDING: "실 점 역 센터",
        Kind.LANDMARK: "산맥 사막 반도 해협 대륙",
        Kind.SUBSTANCE: "암",
    },
}
HEAD_FIRST = frozenset({"es", "fr"})
LINKS = {
    "en": {"of", "and", "the", "with"},
    "es": {"de", "del", "la", "el", "al", "a", "con", "en", "y", "para", "los", "las"},
    "fr": {"de", "d", "du", "des", "la", "le", "l", "a", "au", "aux", "en", "et"},
    "ru": {"для", "из", "с", "со", "на", "в", "по", "и"},
}
RUSSIAN_ADJECTIVE = ("ый", "ий", "ой", "ая", "яя", "ое", "ее", "ые", "ие", "ье", "ья")
SHORTEST_STEM = 3
SHORTEST_HALF = 4


def singulars(language: str, key: str) -> list[str]:
    return _undone(key, PLURALS.get(language, []))


def stems(language: str, key: str) -> list[str]:
    """The words that it may be a form of, and so of the same kind as."""
    return singulars(language, key) + _undone(key, SAME_KIND.get(language, []))


def roots(language: str, key: str) -> list[str]:
    """The words that it may be made from, whatever it then means."""
    return stems(language, key) + _undone(key, DERIVING.get(language, []))


def told_by_ending(language: str, key: str) -> frozenset[Kind]:
    telling = TELLING.get(language, {}) if len(key) >= SHORTEST_STEM else {}
    return frozenset(kind for kind, ends in telling.items() if key.endswith(tuple(ends.split())))


def heads(language: str, words: Sequence[str]) -> Iterator[tuple[list[str], str]]:
    """A phrase's modifiers and head, the longest head first."""
    links = LINKS.get(language, set())
    is_first = _is_head_first(language, words)
    for length in range(len(words) - 1, 0, -1):
        head, rest = (words[:length], words[length:])
        if not is_first:
            head, rest = (words[-length:], words[:-length])
        modifiers, key = [word for word in rest if word not in links], "".join(head)
        yield modifiers, key
        if language == "tr":
            yield from ((modifiers, stem) for stem in _undone(key, POSSESSED, shortest=2))


def halves(language: str, key: str) -> Iterator[tuple[str, str]]:
    """One word as a modifier and a head, the longest head first."""
    if language == "ko":
        yield from ((key[:at], key[at:]) for at in range(1, len(key)))
        return
    for at in range(SHORTEST_STEM, len(key) - SHORTEST_STEM + 1):
        if max(at, len(key) - at) >= SHORTEST_HALF:
            yield key[:at], key[at:]


def _is_head_first(language: str, words: Sequence[str]) -> bool:
    if language == "ru":
        return not words[0].endswith(RUSSIAN_ADJECTIVE)
    return language in HEAD_FIRST or "of" in words


def _undone(key: str, endings: Endings, shortest: int = SHORTEST_STEM) -> list[str]:
    found = (key.removesuffix(new) + old for new, old in endings if key.endswith(new))
    return [stem for stem in found if len(stem) >= shortest or stem >= "가"]
