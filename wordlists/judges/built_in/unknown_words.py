"""A single word that nothing knows: invented, or only rare?"""

from wordlists.answers import nonsense
from wordlists.categories.kinds import Kind
from wordlists.judges.built_in import findings, overlap, phrases, slips
from wordlists.judges.built_in.answers import Answer
from wordlists.judges.built_in.lists import Lists
from wordlists.judges.rulings import Ruling
from wordlists.languages.alphabets import ENGLISH
from wordlists.languages.lexicon import LOANS, Lexeme, Standing, lexicon
from wordlists.languages.sounds import sound

# Parents invent names, so that no lexicon could have them all.
ENDLESS = frozenset({Kind.NAME, Kind.SURNAME})
SHORTEST_WITH_TELLING_NEIGHBOUR = 8
SHORTEST_LOAN_WITH_EDIT = 6
SHORTEST_TO_DOUBT = 4


def rare_or_invented(answer: Answer, category: Kind, lists: Lists) -> Ruling:
    if not lexicon(answer.alphabet.language):
        return findings.UNKNOWN
    if category in ENDLESS:
        is_odd = nonsense.is_unpronounceable(answer.alphabet.language, answer.key)
        return findings.NONSENSE if is_odd else findings.UNKNOWN
    if category is not Kind.COUNTRY:
        if compound := phrases.as_compound(answer, category, lists):
            return compound
        if phrases.is_derived(answer.whole) or _sounds_borrowed(answer, category):
            return findings.UNKNOWN
    return findings.UNKNOWN if _may_be_a_slip(answer, category, lists) else findings.NONSENSE


def _sounds_borrowed(answer: Answer, category: Kind) -> bool:
    """A rare animal or dish keeps its foreign name, in whatever spelling comes to hand."""
    if answer.alphabet is ENGLISH:
        return False
    loans, own = lexicon(LOANS), sound(answer.key)
    near = loans.neighbours(own) if len(own) >= SHORTEST_LOAN_WITH_EDIT else []
    return any(category in loans.look_up(key).kinds for key in (own, *near))


def _may_be_a_slip(answer: Answer, category: Kind, lists: Lists) -> bool:
    """Too far from any word to be corrected, but too near one to be rejected."""
    length = slips.length(answer.key)
    if length < slips.SHORTEST:
        return length >= SHORTEST_TO_DOUBT and any(near.rank for near in lists.near(answer))
    for near in lists.near(answer):
        if near.edits <= 1 or near.rank or length >= slips.SHORTEST_WITH_TWO:
            return True
    return any(_could_fit(lexeme, category, length) for lexeme in answer.neighbours.values())


def _could_fit(neighbour: Lexeme, category: Kind, length: int) -> bool:
    if neighbour.kinds:
        is_familiar = neighbour.standing is Standing.FAMILIAR
        return overlap.may_belong(category, neighbour.kinds, is_familiar=is_familiar)
    return category is not Kind.COUNTRY and length >= SHORTEST_WITH_TELLING_NEIGHBOUR
