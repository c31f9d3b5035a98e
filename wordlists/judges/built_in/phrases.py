"""Answers of several words, and words made of two.

A goat stable is no goat. But nothing tells a desert goat from a Christmas goat, and a challenger is
fined only on certainty, so a phrase that no dictionary has is never found valid.
"""

from collections.abc import Sequence

from wordlists.answers.nonsense import is_no_word
from wordlists.categories.kinds import PROPER_KINDS, Kind
from wordlists.judges.built_in import findings
from wordlists.judges.built_in.answers import SHORTEST_HALF, Answer, Term
from wordlists.judges.built_in.evidence import evidence
from wordlists.judges.built_in.lists import Lists
from wordlists.judges.rulings import Ruling
from wordlists.languages.lexicon import Standing, lexicon

# Their names are often figures of speech: fish fingers, rose hip, brick red.
FIGURATIVE = frozenset({Kind.FOOD, Kind.OBJECT, Kind.COLOR, Kind.PRODUCE})
# Their names may begin with a letter: a C clamp, a B-flat clarinet, a T cell.
LETTERED = frozenset({Kind.OBJECT, Kind.CLOTHING, Kind.VEHICLE, Kind.INSTRUMENT, Kind.BODY_PART})


def by_head(answer: Answer, category: Kind, lists: Lists) -> Ruling:
    if category not in LETTERED and _is_junk_before_a_member(answer, category, lists):
        return findings.NONSENSE
    heads = (head for _, head in answer.phrasings)
    if category in PROPER_KINDS or any(_is_member(head, category, lists) for head in heads):
        return findings.UNKNOWN
    return _merely_related(answer.phrasings, category, lists) or findings.UNKNOWN


def as_compound(answer: Answer, category: Kind, lists: Lists) -> Ruling | None:
    """None unless it looks like one."""
    is_korean = answer.alphabet.is_hangul
    for modifier, head in answer.compounds:
        # Korean writes a phrase as one word, but one syllable may be there by chance.
        is_long = is_korean and len(head.key) > 1 and category not in PROPER_KINDS
        if lists.holds(category, head.key) and (is_long or modifier.own.standing >= Standing.WORD):
            return findings.UNKNOWN
    phrases = [([a], b) for a, b in answer.compounds if is_korean and len(b.key) > 1]
    if category not in PROPER_KINDS and (related := _merely_related(phrases, category, lists)):
        return related
    is_compound = any(_is_joined(a, b) for a, b in answer.compounds)
    return findings.UNKNOWN if is_compound else None


def is_derived(term: Term) -> bool:
    known = lexicon(term.alphabet.language)
    roots = term.grammar.roots(term.key)
    return any(known.look_up(root).standing >= Standing.WORD for root in roots)


def _is_junk_before_a_member(answer: Answer, category: Kind, lists: Lists) -> bool:
    """On B, "B cat" is only a cat."""
    first, *rest = answer.words
    is_junk = first.key.isalpha() and is_no_word(answer.alphabet, first.key)
    return is_junk and len(rest) == 1 and lists.holds(category, rest[0].key)


def _is_member(head: Term, category: Kind, lists: Lists) -> bool:
    return any(lists.holds(category, key) for key in (head.key, *head.stems))


def _merely_related(
    phrasings: Sequence[tuple[list[Term], Term]], category: Kind, lists: Lists
) -> Ruling | None:
    """A bird nest, a tennis court: the category's word only describes something else."""
    if category in FIGURATIVE:
        return None
    for modifiers, head in phrasings:
        found = evidence(head, category, lists)
        is_about = any(lists.holds(category, word.key) for word in modifiers)
        if is_about and found.is_familiar and found.rules_out(category):
            return found.other_kind
    return None


def _is_joined(first: Term, second: Term) -> bool:
    if not first.alphabet.is_hangul:
        return _is_solid(first) and _is_solid(second)
    # Any syllable can be added to a Korean noun, as in 농업인 or 볶음면.
    pairs = ((first, second), (second, first))
    return any(
        _is_solid(a) and (_is_solid(b) or (len(b.key) == 1 and _is_familiar(a, b)))
        for a, b in pairs
    )


def _is_familiar(*halves: Term) -> bool:
    return all(half.own.standing is Standing.FAMILIAR for half in halves)


def _is_solid(half: Term) -> bool:
    """Long enough not to be a word by chance."""
    shortest = 2 if half.alphabet.is_hangul else SHORTEST_HALF
    return len(half.key) >= shortest and half.own.standing >= Standing.WORD
