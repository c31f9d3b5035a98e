"""The judge that needs no key, download or network."""

from collections.abc import Sequence

from wordlists import lookup
from wordlists.judges.rulings import Case, Finding, Ground, Ruling


def rule(language: str, cases: Sequence[Case]) -> list[Ruling]:
    facts = lookup.check_answers(language, "", [(case.slug, case.text) for case in cases])
    return [
        Ruling(Finding.VALID, Ground.LISTED)
        if fact.listed
        else Ruling(Finding.UNSURE, Ground.UNKNOWN if case.slug else Ground.NO_LIST)
        for case, fact in zip(cases, facts, strict=True)
    ]
