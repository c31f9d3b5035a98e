"""The regular plurals of each language. They only widen what is accepted and are never shown."""

from collections.abc import Callable

Inflect = Callable[[str], str]


def checked(inflect: Inflect, is_word: Callable[[str], object], *endings: str) -> Inflect:
    """A rule's plural, unless the dictionary lacks it and has the noun with one of `endings`."""

    def plural(noun: str) -> str:
        by_rule = inflect(noun)
        forms = (by_rule, *(noun + ending for ending in endings if by_rule != noun))
        return next((form for form in forms if is_word(form.lower())), by_rule)

    return plural
