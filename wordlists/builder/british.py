"""`data/en/spellings.txt`: each British spelling with its American one."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from pathlib import Path

from wordlists.builder.sources.dictionaries import AMERICAN, BRITISH, common_words
from wordlists.builder.written import INPUTS_DIR, read_items

HEADER = "# Generated. A spelling, then the one that it counts as."
SHORTEST = 5
DIFFERENCES = [
    ("([iy])s(?=[eia])(?!.*[iy]s[eia])", r"\1z"),
    ("our", "or"),
    ("(?<=[bgt])re(?=s?$|[^aeioud])", "er"),
    ("(?<=[bgtv])r(?=ed$|ing$)", "er"),
    ("ogue(?=s?$)", "og"),
    ("ence(?=s?$|less)", "ense"),
    ("[ao]e(?=.{2})", "e"),
    ("ll(?=ed|ing|[eo]r|ist|ous|en)", "l"),
    ("(?<!l)l(?=s?$|ful|ment)", "ll"),
    ("oul", "ol"),
    ("ough", "ow"),
    ("grey", "gray"),
    ("sulph", "sulf"),
]


def write_spellings(path: Path, dictionaries: Path, is_in_use: Callable[[str], object]) -> None:
    american, british = (common_words(dictionaries, name) for name in (AMERICAN, BRITISH))
    words = (word for word in british if len(word) >= SHORTEST and is_in_use(word))
    pairs = {word: twin for word, twin in by_rule(words, american, british) if is_in_use(twin)}
    for standard, *others in read_items(INPUTS_DIR / "en" / "spellings.txt"):
        pairs.pop(standard, None)
        pairs |= dict.fromkeys(others, standard)
    lines = (f"{variant} {standard}" for variant, standard in sorted(pairs.items()))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join([HEADER, *lines, ""]), encoding="utf-8", newline="\n")


def by_rule(
    words: Iterable[str], american: Collection[str], british: Collection[str]
) -> Iterator[tuple[str, str]]:
    """One of the two must belong to one dictionary alone. Both have four, and both have for."""
    for word in filter(str.isascii, words):
        forms = [word]
        for pattern, replacement in DIFFERENCES:
            forms += [
                re.sub(pattern, replacement, form) for form in forms if re.search(pattern, form)
            ]
        twins = (f for f in forms[1:] if f in american and not (word in american and f in british))
        if twin := max(twins, key=lambda form: form not in british, default=""):
            yield word, twin
