"""The one form of a word that stands for its plural and its other spellings."""

from collections import defaultdict
from functools import cache, lru_cache

from wordlists.categories.kinds import PROPER_KINDS, Kind
from wordlists.languages.alphabets import ALPHABETS
from wordlists.languages.grammar import GRAMMARS
from wordlists.languages.lexicon import WORLD, Lexeme, Standing, lexicon
from wordlists.lists.shipped import DATA_DIR

NO_COMMON_NOUN = PROPER_KINDS | {Kind.NOT_NOUN}
SHORTEST_SINGULAR = 2
SHORTEST_ADJECTIVE = 5


@lru_cache(maxsize=4096)
def singular(language: str, key: str, *, is_alone: bool) -> str:
    """The standard spelling of its singular, or of itself if it is no regular plural.

    Glasses alone are a thing of their own, but wine glasses are more than one wine glass.
    """
    seen = list(GRAMMARS[language].not_plurals if is_alone else ())
    while key not in seen:
        seen.append(key)
        key = _standards(language).get(key) or _without_plural_ending(language, key)
    return key


def without_agreement(language: str, key: str) -> str:
    """An adjective in one form, whatever the number and gender of its noun."""
    endings = GRAMMARS[language].adjectives
    ending = next((ending for ending in endings if key.endswith(ending)), "")
    if not ending or len(key) < SHORTEST_ADJECTIVE:
        return key
    known, form = lexicon(language), key.removesuffix(ending) + endings[0]
    return key if is_noun(known.look_up(key)) and not known.look_up(form).standing else form


@lru_cache(maxsize=4096)
def with_special_letters(language: str, key: str) -> tuple[str, ...]:
    """The known words that a plain keyboard types so, the likeliest first: çanta for canta."""
    alphabet, known = ALPHABETS[language], lexicon(language)
    if known.look_up(key).kinds:
        return ()
    lexemes = {twin: known.look_up(twin) for twin in alphabet.twins_of(alphabet.plain(key))}
    found = (twin for twin, lexeme in lexemes.items() if lexeme.standing)
    return tuple(sorted(found, key=lambda t: (not lexemes[t].kinds, -lexemes[t].standing)))


def standard_spelling(language: str, key: str) -> str:
    """Color for colour."""
    return _standards(language).get(key, key)


def other_spellings(language: str, standard: str) -> list[str]:
    return _variants(language).get(standard, [])


def _without_plural_ending(language: str, key: str) -> str:
    grammar, known = GRAMMARS[language], lexicon(language)
    sure = grammar.plurals.undone(key, SHORTEST_SINGULAR)
    unsure = grammar.unsure_plurals.undone(key)
    if not (sure or unsure):
        return key
    is_headword = bool(known.look_up(key).kinds)
    lexemes = {form: known.look_up(form) for form in (sure if is_headword else sure + unsure)}
    if nouns := [form for form, lexeme in lexemes.items() if is_noun(lexeme)]:
        return max(nouns, key=lambda form: lexemes[form].standing)
    # Pokémons is a plural though no dictionary has its singular as a noun. Lucas is not.
    cut_short = [form for form in sure if len(form) < len(key) or form == key]
    if is_headword or not cut_short or lexicon(WORLD).look_up(key).kinds:
        return key
    return max(cut_short, key=lambda form: lexemes[form].standing >= Standing.WORD)


def is_noun(lexeme: Lexeme) -> bool:
    return not lexeme.kinds <= NO_COMMON_NOUN


@cache
def _standards(language: str) -> dict[str, str]:
    path = DATA_DIR / language / "spellings.txt"
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return dict(line.split() for line in lines if not line.startswith("#"))


@cache
def _variants(language: str) -> dict[str, list[str]]:
    variants = defaultdict(list)
    for variant, standard in _standards(language).items():
        variants[standard].append(variant)
    return dict(variants)
