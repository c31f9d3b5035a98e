"""Languages that write a phrase as one word, whose last part says what it is.

A Schäferhund is a dog, and a Hundehütte is a hut. Anyone can make up a compound, so one is found
valid only if it is in use, and its first part neither pads it out nor makes it an imitation.
"""

from wordlists.categories.catalogue import Nature
from wordlists.categories.kinds import Kind
from wordlists.judges.built_in import findings
from wordlists.judges.built_in.answers import Answer, Term
from wordlists.judges.built_in.evidence import evidence
from wordlists.judges.built_in.lists import Lists
from wordlists.judges.rulings import Ruling
from wordlists.languages.lexicon import Standing

# Many words end by chance in a shorter one.
SHORTEST_TELLING = 4


def by_last_part(answer: Answer, lists: Lists) -> Ruling | None:
    """None unless it is a compound that the lexicon does not know as a whole."""
    if not answer.whole.grammar.compound_joints or answer.whole.lexeme.kinds:
        return None
    # What holds of a thing need not hold of each kind of it: Wasser is cold, and Teewasser is not.
    is_of_kinds = answer.reading.category and answer.reading.category.nature is Nature.KIND
    if not is_of_kinds or answer.reading.is_proper or lists.listings(answer.key):
        return None
    # The longest last part decides: a Bilderrahmen is a Rahmen, and no Amen.
    for first, last in answer.compounds:
        if lists.holds(answer.case.slug, last.key):
            return findings.DICTIONARY if _is_sound(answer, first) else findings.UNKNOWN
        if answer.kind and (found := _of_another_kind(last, answer.kind, lists)):
            return found
    return None


def _is_sound(answer: Answer, first: Term) -> bool:
    is_padding = first.key in first.grammar.padding
    return bool(answer.whole.own.standing) and len(first.key) >= SHORTEST_TELLING and not is_padding


def _of_another_kind(last: Term, category: Kind, lists: Lists) -> Ruling | None:
    found = evidence(last, category, lists)
    is_telling = len(last.key) >= SHORTEST_TELLING and lists.standing_of(last) is Standing.FAMILIAR
    if not (is_telling and found.kinds):
        return None
    return found.other_kind if found.rules_out(category) else findings.UNKNOWN
