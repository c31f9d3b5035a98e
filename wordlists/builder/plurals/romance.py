"""Spanish, French and Portuguese plurals: the first noun, and the adjectives that agree with it."""

import re
from collections.abc import Callable

# From here on nothing agrees: estrellas de mar, pommes de terre.
COMPLEMENT = re.compile(
    r"[ -](?:(?:a|à|al|ao|au|aux|com|con|da|das|de|del|des|do|dos|du|e|em|en|et|na|no|para|por"
    r"|pour|sans|sem|sin|sur|y)[ -]|[dl]['’])"
)
WORD = re.compile(r"[^ -]+")
UNSTRESSED = str.maketrans("áéíóú", "aeiou")

FRENCH_IN_X = frozenset({"bijou", "caillou", "chou", "genou", "hibou", "joujou", "pou"})
FRENCH_IN_S = re.compile(r"(bleu|émeu|pneu|landau|sarrau|lieu|[cb]al|[vi]al|rorqual|goral|régal)$")
FRENCH_IRREGULAR = {
    "œil": "yeux",
    "cheval": "chevaux",
    "bocal": "bocaux",
    "corail": "coraux",
    "émail": "émaux",
    "vitrail": "vitraux",
}
# By the singular's ending, the usual plural first. The last entry fits any word.
PORTUGUESE = {
    "ão": "ões ães ãos",
    "ês": "eses",
    "ás": "ases",
    "ís": "íses",
    "al": "ais",
    "el": "éis eis",
    "il": "is eis",
    "ol": "óis",
    "ul": "uis",
    "m": "ns",
    "r": "res",
    "z": "zes",
    "s": "s",
    "x": "x",
    "": "s",
}


def plurals_of(word: str, inflect: Callable[[str], str]) -> list[str]:
    complement = COMPLEMENT.search(word)
    head = word[: complement.start()] if complement else word

    def agreeing(match: re.Match[str]) -> str:
        is_proper = match.start() > 0 and match[0][0].isupper()
        return match[0] if is_proper or not match[0][-1].isalpha() else inflect(match[0])

    forms = [WORD.sub(agreeing, head)]
    if head.count(" ") == 1:  # The second word may be a noun: peces espada.
        forms.append(WORD.sub(agreeing, head, count=1))
    elif "-" in head and " " not in head:  # The first may be a verb: tire-bouchons.
        before, _, last = head.rpartition("-")
        forms.append(f"{before}-{inflect(last)}")
    return [form + word[len(head) :] for form in dict.fromkeys(forms) if form != head]


def spanish_plural(noun: str) -> str:
    if re.search("[áéíóú][ns]$", noun):
        return noun[:-2] + noun[-2:].translate(UNSTRESSED) + "es"
    if noun.endswith(("s", "x")):
        is_one_syllable = len(re.findall("[aeiouáéíóú]", noun)) == 1
        return noun + "es" if is_one_syllable else noun
    if noun.endswith("z"):
        return noun[:-1] + "ces"
    return noun + ("es" if noun.endswith(tuple("díjlnrúy")) else "s")


def french_plural(noun: str) -> str:
    if noun in FRENCH_IRREGULAR:
        return FRENCH_IRREGULAR[noun]
    if noun.endswith(("s", "x", "z")):
        return noun
    if FRENCH_IN_S.search(noun):
        return noun + "s"
    if noun.endswith("al"):
        return noun[:-1] + "ux"
    return noun + ("x" if noun.endswith(("au", "eu")) or noun in FRENCH_IN_X else "s")


def portuguese_plural(is_word: Callable[[str], object]) -> Callable[[str], str]:
    """Where an ending has several plurals, the dictionary chooses: leões, cães, mãos."""

    def plural(noun: str) -> str:
        ending = next(ending for ending in PORTUGUESE if noun.endswith(ending))
        forms = [noun.removesuffix(ending) + its for its in PORTUGUESE[ending].split()]
        return next((form for form in forms if is_word(form.lower())), forms[0])

    return plural
