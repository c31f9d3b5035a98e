"""Which word, if any, an unknown spelling was meant to be."""

from wordlists.answers.reading import read
from wordlists.judges.built_in import slips
from wordlists.judges.built_in.answers import Answer, Term
from wordlists.judges.built_in.lists import Lists
from wordlists.judges.built_in.near import Near
from wordlists.judges.rulings import Finding, Ground, Ruling
from wordlists.languages.lexicon import Standing, letters

# The lists of names and towns are so large that most shorter inventions are near something.
SHORTEST_RARE_NAME = 8
SHORTEST_NAME_WITH_TWO = 10
# Eight jamo are only three syllables.
SHORTEST_RARE_KOREAN_WITH_TWO = 12
SHORTEST_TO_MISTAKE = 7


def correction(answer: Answer, lists: Lists) -> Ruling | None:
    is_a_word = answer.case.is_as_written or lists.standing(answer) >= Standing.WORD
    if is_a_word or not slips.edits_allowed(answer.key):
        return None
    near = [
        each for each in lists.near(answer) if not changes_a_real_word(answer, each.text, lists)
    ]
    # One edit from a word of the dictionary is likelier than two from a listed one.
    if all(spelling.edits > 1 for spelling in near):
        for key, lexeme in answer.proven_neighbours.items():
            if not lists.was_removed(answer.case.slug, key):
                return _meaning(lexeme.spelling or key, key)
    slug = answer.case.slug
    for spelling in (spelling for spelling in near if _is_slip(answer, spelling)):
        if spelling.its_list == slug or not lists.was_removed(slug, spelling.word_key):
            return _meaning(spelling.word, spelling.word_key)
    return None


def changes_a_real_word(answer: Answer, meant: str, lists: Lists) -> bool:
    """In a phrase, the word that is wrong must be no word: a striped cot is no striped cat."""
    right = read(answer.alphabet.language, meant).words
    wrong = [word for word in answer.words if word.key not in right]
    is_aligned = 1 < len(answer.words) == len(right)
    return is_aligned and any(lists.standing_of(word) >= Standing.WORD for word in wrong)


def may_be_mistaken(answer: Answer, lists: Lists, *, is_familiar: bool) -> bool:
    """A real word is never corrected, but Columbia for Colombia is not rejected either."""
    shortest = SHORTEST_TO_MISTAKE if is_familiar else slips.SHORTEST
    is_near = any(near.edits <= 1 and near.rank for near in lists.near(answer))
    return is_near and slips.length(answer.key) >= shortest


def _is_slip(answer: Answer, near: Near) -> bool:
    length = slips.length(answer.key)
    if near.is_listed and near.sounds_alike and near.rank and not answer.reading.is_proper:
        return True
    if not near.is_listed or near.edits > slips.edits_allowed(answer.key):
        return False
    if near.edits > 1 and not slips.is_natural(answer.key, near.key):
        return False
    if near.edits > 1 and answer.alphabet.is_hangul and not near.rank:
        return length >= SHORTEST_RARE_KOREAN_WITH_TWO
    if not ((category := answer.reading.category) and category.is_endless):
        return True
    is_familiar = bool(near.rank) or _is_familiar(Term(answer.alphabet, near.word_key))
    if near.edits > 1:
        return is_familiar and length >= SHORTEST_NAME_WITH_TWO
    # Two letters swapped, or one doubled, is a slip of the fingers and seldom an invention.
    has_its_letters = set(letters(answer.key)) == set(letters(near.key))
    return is_familiar or has_its_letters or length >= SHORTEST_RARE_NAME


def _is_familiar(term: Term) -> bool:
    return term.own.standing is Standing.FAMILIAR


def _meaning(word: str, key: str) -> Ruling:
    return Ruling(Finding.VALID, Ground.MISSPELLING, word, key)
