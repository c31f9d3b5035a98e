"""The plurals of English nouns and compounds."""

import re
from collections.abc import Callable, Mapping

from wordlists.builder.plurals import Inflect, checked

# The noun that takes the plural comes last, or just before a preposition: birds of paradise.
HEAD = re.compile(r"(.*?)([^\W\d_]+)( (?:of|in|on|de) .+|-(?:of|in|on|de)-\S+|)")
ALREADY_PLURAL = re.compile(r"(?<![sui])s$")


def plurals_of(
    word: str, inflect: Callable[[str], str], irregular: Mapping[str, tuple[str, ...]]
) -> list[str]:
    if word in irregular:
        return list(irregular[word])
    match = HEAD.fullmatch(word)
    if match is None:
        return []
    before, head, after = match.groups()
    if head.isupper():
        return [f"{before}{head}s{after}"]
    # Inflected in lower case, or a capital would make it a proper name: "Canada Gooses".
    forms = irregular.get(head.lower(), _inflected(head.lower(), inflect))
    return [before + _cased_like(head, form) + after for form in forms]


def checked_plural(inflect: Inflect, is_word: Callable[[str], object]) -> Inflect:
    """The library ends most nouns in -o with -oes, which only the dictionary's few words do."""

    def by_rule(noun: str) -> str:
        plural = inflect(noun)
        return (
            f"{noun}s"
            if plural == f"{noun}es" and noun.endswith("o") and not is_word(plural)
            else plural
        )

    return checked(by_rule, is_word, "s")


def _inflected(noun: str, inflect: Callable[[str], str]) -> tuple[str, ...]:
    if ALREADY_PLURAL.search(noun):
        return ()
    plural = inflect(noun)
    # Nouns that need no ending are still given one by many (fishes), and inflect doubles any z.
    if plural == noun or noun.endswith("z"):
        return (noun + ("es" if noun.endswith(("s", "x", "z", "sh", "ch")) else "s"),)
    return (plural,)


def _cased_like(noun: str, plural: str) -> str:
    kept = len(noun) if plural.startswith(noun.lower()) else 1
    return noun[:kept] + plural[kept:]
