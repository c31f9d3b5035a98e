"""Answers of several words, and words made of two: a mountain goat is a goat."""

from collections.abc import Sequence

from wordlists.judges.built_in import findings
from wordlists.judges.built_in.answers import SHORTEST_HALF, Answer, Term
from wordlists.judges.built_in.evidence import evidence
from wordlists.judges.built_in.lists import Lists
from wordlists.judges.rulings import Ruling
from wordlists.kinds import PROPER_KINDS, Kind
from wordlists.lexicon import Standing, lexicon

# Their names are often figures of speech: fish fingers, rose hip, brick red.
FIGURATIVE = frozenset({Kind.FOOD, Kind.OBJECT, Kind.COLOR, Kind.PRODUCE})
# An animal or a plant is named for where it lives or what it resembles, not for a whim.
LIVING = frozenset({Kind.ANIMAL, Kind.PLANT, Kind.PRODUCE})
NO_SPECIES = frozenset({Kind.ABSTRACT, Kind.ACTIVITY, Kind.OBJECT, Kind.NOT_NOUN, Kind.COLOR})


def by_head(answer: Answer, category: Kind, lists: Lists) -> Ruling:
    if category in PROPER_KINDS:
        return findings.UNKNOWN
    for modifiers, head in answer.readings:
        if _is_member(head, category, lists):
            is_a_kind = modifiers and all(_narrows(word, category, lists) for word in modifiers)
            is_sure = is_a_kind and not _is_mainly_otherwise(head, category, lists)
            return findings.DICTIONARY if is_sure else findings.UNKNOWN
    return _merely_related(answer.readings, category, lists) or findings.UNKNOWN


def as_compound(answer: Answer, category: Kind, lists: Lists) -> Ruling | None:
    """None unless it looks like one."""
    is_korean = answer.alphabet.is_hangul
    for modifier, head in answer.compounds:
        if lists.holds(category, head.key):
            # Korean writes a phrase as one word, but one syllable may be there by chance.
            is_long = is_korean and len(head.key) > 1 and category not in PROPER_KINDS
            if is_long and _is_solid(modifier) and _narrows(modifier, category, lists):
                return findings.DICTIONARY
            if is_long or modifier.own.standing >= Standing.WORD:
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


def _is_member(head: Term, category: Kind, lists: Lists) -> bool:
    return any(lists.holds(category, key) for key in (head.key, *head.stems))


def _is_mainly_otherwise(head: Term, category: Kind, lists: Lists) -> bool:
    """A raquette is a sport, but in a raquette de tennis it is the everyday object."""
    everyday = {kind for kind, is_everyday in lists.listings(head.key) if is_everyday}
    return bool(everyday - PROPER_KINDS) and category not in everyday


def _narrows(modifier: Term, category: Kind, lists: Lists) -> bool:
    """Whether it makes a kind of the head, as "small" does not."""
    found = evidence(modifier, category, lists)
    if Kind.PADDING in found.kinds or lists.standing_of(modifier) < Standing.WORD:
        return False
    kinds = found.kinds - {Kind.NAME, Kind.SURNAME}
    if category in LIVING:
        return not (found.is_familiar and kinds <= NO_SPECIES)
    return not (found.is_familiar and kinds == {Kind.NOT_NOUN})


def _merely_related(
    readings: Sequence[tuple[list[Term], Term]], category: Kind, lists: Lists
) -> Ruling | None:
    """A bird nest, a tennis court: the category's word only describes something else."""
    if category in FIGURATIVE:
        return None
    for modifiers, head in readings:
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
