"""Categories that the lexicons do not know as a kind: what follows from their list and nature."""

from itertools import product

from wordlists.categories.catalogue import Category, Form, Nature, lists_of, shipped_in
from wordlists.categories.kinds import CATEGORY_KINDS, NAMING, Kind
from wordlists.judges.built_in import findings, misspellings
from wordlists.judges.built_in.answers import Answer
from wordlists.judges.built_in.evidence import VAGUE, evidence, is_proven
from wordlists.judges.built_in.lists import Lists
from wordlists.judges.rulings import Finding, Ground, Ruling
from wordlists.languages.lexicon import Standing


def by_a_part(answer: Answer, lists: Lists) -> Ruling | None:
    """A town that only the lexicon has is a place too."""
    kinds = map(Kind, CATEGORY_KINDS.intersection(lists_of(answer.case.slug)))
    is_member = any(is_proven(answer.whole, kind, lists) for kind in kinds)
    return findings.DICTIONARY if is_member else None


def by_nature(answer: Answer, lists: Lists) -> Ruling:
    """For an answer that is neither a slip nor nonsense."""
    category = answer.reading.category
    # Nobody has promised that a list which curators began is whole.
    if not category or answer.case.slug not in shipped_in(answer.alphabet.language):
        return findings.UNKNOWN
    if category.nature is Nature.CLOSED:
        ruling = None if _elaborates_a_member(answer, category, lists) else findings.NOT_LISTED
    elif category.nature is Nature.KIND:
        ruling = _of_another_kind(answer, category, lists)
    else:
        ruling = None
    if not ruling or _may_be_meant_well(answer, lists) or lists.is_renamed(answer.case.slug):
        return findings.UNKNOWN
    return ruling


def _may_be_meant_well(answer: Answer, lists: Lists) -> bool:
    """It is a form of a member or nearly one, or is one in another language."""
    slug = answer.case.slug
    is_short_form = any(lists.has_phrase(slug, key) for key in answer.with_category)
    if is_short_form or any(lists.holds(slug, key) for key in answer.forms):
        return True
    is_familiar = lists.standing(answer) is Standing.FAMILIAR
    if misspellings.may_be_mistaken(answer, lists, is_familiar=is_familiar):
        return True
    return lists.languages_listing(answer) > is_familiar


def _elaborates_a_member(answer: Answer, category: Category, lists: Lists) -> bool:
    """Washington State, Paris France and Swiss franc do. Paris Hilton is someone else."""
    slug, alphabet = answer.case.slug, answer.alphabet
    others = [word for word in answer.words if not lists.holds(slug, word.key)]
    if len(others) == len(answer.words):
        return False
    if category.form is Form.NOUN:
        return all(lists.standing_of(word) >= Standing.WORD for word in others)
    own = {alphabet.key(word) for name in answer.category_names for word in name.split()}
    return all(word.key in own or lists.holds(Kind.COUNTRY, word.key) for word in others)


def _of_another_kind(answer: Answer, category: Category, lists: Lists) -> Ruling | None:
    if home := _listed_apart(answer, category, lists):
        return Ruling(Finding.INVALID, Ground.OTHER_KIND, home)
    by_kind = {kind: evidence(answer.whole, kind, lists) for kind in category.within}
    found = by_kind[min(by_kind)]
    is_outside = found.kinds - VAGUE and all(x.rules_out(kind) for kind, x in by_kind.items())
    if not (is_outside or (category.sharp and found.is_familiar)):
        return None
    # That a horse is an animal, or Wood a surname, would not tell a player why it is no bird.
    home = "" if found.home in category.within | NAMING else found.home
    return Ruling(Finding.INVALID, Ground.OTHER_KIND, home)


def _listed_apart(answer: Answer, category: Category, lists: Lists) -> str:
    """The category that has it, of those that this one is unlike."""
    for other, key in product(category.unlike, (answer.key, answer.reading.key)):
        # The rare words of a wider category may well be ours too, as may any if ours is loose.
        is_apart = category.sharp and answer.case.slug not in lists_of(other)
        is_everyday = any(lists.is_everyday(its_list, key) for its_list in lists_of(other))
        if lists.holds(other, key) and (is_everyday or (is_apart and not category.is_endless)):
            return other
    return ""
