"""The plurals of English nouns and compounds."""

import re
from collections.abc import Callable, Iterable, Mapping

# The noun that takes the plural comes last, or just before a preposition: birds of paradise.
HEAD = re.compile(r"(.*?)([^\W\d_]+)((?:[ -](?:of|in|on|o'|de)[ -].+)?)")
ALREADY_PLURAL = re.compile(r"(?<![sui])s$")


def plurals_of(
    word: str,
    inflect: Callable[[str], Iterable[str]],
    irregular: Mapping[str, tuple[str, ...]],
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
    forms = _head_plurals(head.lower(), inflect, irregular)
    return [f"{before}{head[0]}{form[1:]}{after}" for form in forms]


def _head_plurals(
    head: str, inflect: Callable[[str], Iterable[str]], irregular: Mapping[str, tuple[str, ...]]
) -> list[str]:
    if head in irregular:
        return list(irregular[head])
    if ALREADY_PLURAL.search(head):
        return []
    forms = [form for form in dict.fromkeys(inflect(head)) if form != head and form[0] == head[0]]
    # Those that need no ending are still given one by many: fishes, salmons.
    return forms or [head + ("es" if head.endswith(("s", "x", "sh", "ch")) else "s")]
