"""Russian plurals: the first noun, and the adjectives on either side of it."""

from collections.abc import Callable

Inflect = Callable[[str, str], str | None]
"""A word and a part of speech to its plural, or to None if it is no such word."""


def plurals_of(phrase: str, inflect: Inflect) -> list[str]:
    words = phrase.lower().split()
    plural: list[str] = []
    has_noun = False
    for word in words:
        # A last word that can be either is the noun: ванная, лесной рабочий.
        may_be_adjective = has_noun or len(plural) < len(words) - 1
        form = inflect(word, "ADJF") or inflect(word, "PRTF") if may_be_adjective else None
        if form is None and not has_noun:
            form = inflect(word, "NOUN")
            has_noun = form is not None
        if form is None:
            break
        plural.append(form)
    plural += words[len(plural) :]
    return [" ".join(plural)] if has_noun and plural != words else []
