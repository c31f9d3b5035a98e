"""Rule on a round's answers, with a few queries for all of them together."""

from collections import defaultdict
from collections.abc import Sequence

from wordlists.answers.nonsense import LONGEST_ABBREVIATION
from wordlists.judges.built_in import findings, slips
from wordlists.judges.built_in.answers import Answer, read_answer
from wordlists.judges.built_in.lists import Lists
from wordlists.judges.built_in.misspellings import changes_a_real_word
from wordlists.judges.built_in.weighing import weigh
from wordlists.judges.rulings import Case, Finding, Ground, Ruling
from wordlists.languages import OTHER
from wordlists.languages.alphabets import ALPHABETS, Alphabet
from wordlists.languages.lexicon import Standing, letters, lexicon
from wordlists.lists import lookup

LISTED = Ruling(Finding.VALID, Ground.LISTED)
# A shorter spelling that is in use at all is as likely a name as a slip: Shein beside Sheen.
SHORTEST_USUAL_SLIP = 7


def rule(language: str, cases: Sequence[Case]) -> list[Ruling]:
    if language == OTHER:
        return [findings.NO_LIST for _ in cases]
    alphabet = ALPHABETS[language]
    facts: dict[Case, lookup.Facts] = {}
    for letter in sorted({case.letter for case in cases}):
        its = [case for case in cases if case.letter == letter]
        checked = lookup.check_answers(language, letter, [(case.slug, case.text) for case in its])
        facts |= zip(its, checked, strict=True)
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


def foreign(language: str, cases: Sequence[Case]) -> set[Case]:
    """Those that this language's dictionary lacks, and that another language has."""
    alphabet = ALPHABETS[language]
    answers = [read_answer(alphabet, case) for case in cases]
    lists = Lists(alphabet, answers)
    return {answer.case for answer in answers if _is_foreign(answer, lists)}


def _is_foreign(answer: Answer, lists: Lists) -> bool:
    """A person, a town or a title keeps its name in any language, and a country does not."""
    category = answer.reading.category
    if category and answer.reading.is_proper and category.is_endless:
        return False
    if lists.standing(answer) >= Standing.WORD:
        return False
    others = (other for other in ALPHABETS.values() if other is not answer.alphabet)
    abroad = (lexicon(other.language).look_up(other.key(answer.reading.bare)) for other in others)
    is_familiar = any(its.standing is Standing.FAMILIAR and its.kinds for its in abroad)
    return is_familiar or lists.languages_listing(answer) > 0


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
        if rulings[case].finding is not Finding.VALID and _may_be_a_slip(answer, lists):
            # A spelling that is in use at all gives way only to one that everybody knows.
            least = Standing.FAMILIAR if standings[case] else Standing.SEEN
            rivals = [c for c in known[case.slug, case.category] if standings[c] >= least]
            rivals.sort(key=lambda rival: (-standings[rival], rival.text))
            rivals = [c for c in rivals if facts[c].key != facts[case].key]
            meant = slips.nearest_case(alphabet, case, rivals)
            if meant and not changes_a_real_word(answer, meant.text, lists):
                found[case] = _same_as(meant, facts[meant].key, rulings[meant])
    return found


def _may_be_a_slip(answer: Answer, lists: Lists) -> bool:
    if answer.case.is_as_written or (answer.counts_by_article and answer.reading.is_common):
        return False
    # A typed category may be of towns or people, where Kingstown is no slip of Kingston.
    if not answer.case.slug and (lists.listings(answer.key) or answer.whole.namesakes.kinds):
        return False
    most = Standing.SEEN if slips.length(answer.key) >= SHORTEST_USUAL_SLIP else Standing.UNKNOWN
    return lists.standing(answer) <= most and not lists.is_barred(answer)


def _same_as(meant: Case, key: str, its_ruling: Ruling) -> Ruling:
    finding = Finding.VALID if its_ruling.finding is Finding.VALID else Finding.UNSURE
    return Ruling(finding, Ground.MISSPELLING, meant.text, key)
