"""Rule on a round's answers, with a few queries for all of them together."""

from collections import defaultdict
from collections.abc import Sequence

from wordlists import lookup
from wordlists.alphabets import ALPHABETS, Alphabet
from wordlists.judges.built_in import slips
from wordlists.judges.built_in.answers import Answer, read_answer
from wordlists.judges.built_in.lists import Lists
from wordlists.judges.built_in.weighing import weigh
from wordlists.judges.rulings import Case, Finding, Ground, Ruling
from wordlists.lexicon import Standing, letters

LISTED = Ruling(Finding.VALID, Ground.LISTED)
# Dictionaries have a great many strings of this length, as abbreviations.
LONGEST_ABBREVIATION = 3


def rule(language: str, cases: Sequence[Case]) -> list[Ruling]:
    alphabet = ALPHABETS[language]
    checked = lookup.check_answers(language, "", [(case.slug, case.text) for case in cases])
    facts = dict(zip(cases, checked, strict=True))
    unlisted = {case: read_answer(alphabet, case) for case in facts if not facts[case].listed}
    rulings = dict.fromkeys(facts, LISTED)
    if unlisted:
        lists = Lists(alphabet, unlisted.values())
        rulings |= {case: weigh(answer, lists) for case, answer in unlisted.items()}
        rulings |= _slips_of_rivals(alphabet, facts, unlisted, rulings, lists)
    return [rulings[case] for case in cases]


def unheard_of(language: str, cases: Sequence[Case]) -> set[Case]:
    """Those that no dictionary has as a word."""
    alphabet = ALPHABETS[language]
    answers = [read_answer(alphabet, case) for case in cases]
    lists = Lists(alphabet, answers)
    return {
        answer.case
        for answer in answers
        if len(letters(answer.key)) <= LONGEST_ABBREVIATION
        or lists.standing(answer) < Standing.WORD
    }


def _slips_of_rivals(
    alphabet: Alphabet,
    facts: dict[Case, lookup.Facts],
    unlisted: dict[Case, Answer],
    rulings: dict[Case, Ruling],
    lists: Lists,
) -> dict[Case, Ruling]:
    """Batmna beside Batman is the same answer, though no list has either."""
    standings = dict.fromkeys(facts, Standing.FAMILIAR)
    standings |= {case: lists.standing(answer) for case, answer in unlisted.items()}
    known = defaultdict(list)
    for case in facts:
        if standings[case] and rulings[case].ground is not Ground.MISSPELLING:
            known[case.slug, case.category].append(case)
    found = {}
    for case, answer in unlisted.items():
        is_open = rulings[case].finding is not Finding.VALID and not lists.is_barred(answer)
        # A typed category may be of towns or people, where Kingstown is no slip of Kingston.
        is_a_name = not case.slug and (lists.listings(answer.key) or answer.whole.namesakes.kinds)
        if is_open and not is_a_name and standings[case] <= Standing.SEEN:
            # A spelling that is in use at all gives way only to one that everybody knows.
            least = Standing.FAMILIAR if standings[case] else Standing.SEEN
            rivals = [c for c in known[case.slug, case.category] if standings[c] >= least]
            rivals.sort(key=lambda rival: (-standings[rival], rival.text))
            if meant := slips.nearest_case(alphabet, answer.key, rivals):
                found[case] = _same_as(meant, facts[meant].key, rulings[meant])
    return found


def _same_as(meant: Case, key: str, its_ruling: Ruling) -> Ruling:
    finding = Finding.VALID if its_ruling.finding is Finding.VALID else Finding.UNSURE
    return Ruling(finding, Ground.MISSPELLING, meant.text, key)
