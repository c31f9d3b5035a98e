"""The ruling on one unlisted answer: the first question that has an answer settles it."""

from wordlists.answers.nonsense import is_nonsense
from wordlists.categories.kinds import NAMING, PROPER_KINDS, Kind
from wordlists.judges.built_in import compounds, findings, misspellings, natures, phrases
from wordlists.judges.built_in.answers import Answer
from wordlists.judges.built_in.evidence import VAGUE, evidence, is_proven
from wordlists.judges.built_in.lists import Lists
from wordlists.judges.built_in.unknown_words import rare_or_invented
from wordlists.judges.rulings import Finding, Ruling
from wordlists.languages.alphabets import ENGLISH
from wordlists.languages.lexicon import Standing


def weigh(answer: Answer, lists: Lists) -> Ruling:
    ruling = _weigh_without_article(answer, lists)
    if answer.counts_by_article and ruling.finding is Finding.VALID:
        # An animal is no name, and so gets no letter from its article. A town may.
        return findings.ARTICLE if answer.reading.is_common else findings.UNKNOWN
    return ruling


def _weigh_without_article(answer: Answer, lists: Lists) -> Ruling:
    if not answer.case.slug:
        return _nonsense(answer) or findings.NO_LIST
    if lists.is_barred(answer):
        return findings.UNKNOWN
    if not (category := answer.kind):
        found = natures.by_a_part(answer, lists) or misspellings.correction(answer, lists)
        found = found or _nonsense(answer) or compounds.by_last_part(answer, lists)
        return found or natures.by_nature(answer, lists)
    return (
        _member(answer, category, lists)
        or (_nonsense(answer) if len(answer.words) > 1 else None)
        or misspellings.correction(answer, lists)
        or _nonsense(answer)
        or _disowned_slip(answer, lists)
        or _borrowed(answer, category, lists)
        or compounds.by_last_part(answer, lists)
        or _known_otherwise(answer, category, lists)
        or _unplaced(answer, category, lists)
    )


def _member(answer: Answer, category: Kind, lists: Lists) -> Ruling | None:
    whole = answer.whole
    if whole.own.regional and category in whole.own.proven:
        return findings.REGIONAL
    if is_proven(whole, category, lists):
        return findings.DICTIONARY
    # A diminutive with a meaning of its own is another word: a camilla is no cama.
    is_only_a_form = whole.own.kinds <= VAGUE or category in whole.own.kinds
    is_of_member = any(lists.holds(category, stem) for stem in whole.stems)
    is_member = is_only_a_form and is_of_member and category not in PROPER_KINDS
    return findings.DICTIONARY if is_member else None


def _nonsense(answer: Answer) -> Ruling | None:
    return findings.NONSENSE if is_nonsense(answer.reading) else None


def _disowned_slip(answer: Answer, lists: Lists) -> Ruling | None:
    """Running text has "elefant" too, but if it is no slip then it is no word."""
    is_no_word = answer.case.is_as_written and lists.standing(answer) < Standing.WORD
    return findings.NONSENSE if is_no_word else None


def _borrowed(answer: Answer, category: Kind, lists: Lists) -> Ruling | None:
    """Quokka and kabaddi are spelled alike everywhere. Dog is only English."""
    found = evidence(answer.whole, category, lists)
    if found.rules_out(category) and (found.is_familiar or category in NAMING):
        return None
    languages = lists.languages_listing(answer)
    if languages >= (1 if category in NAMING else 2) and not found.is_familiar:
        return findings.DICTIONARY
    is_english = answer.alphabet is not ENGLISH and category in answer.whole.english.proven
    return findings.UNKNOWN if languages or is_english else None


def _known_otherwise(answer: Answer, category: Kind, lists: Lists) -> Ruling | None:
    found = evidence(answer.whole, category, lists)
    # The list of countries is complete, so any other word is something else.
    is_no_country = category is Kind.COUNTRY and category not in found.kinds
    is_known = found.kinds or lists.standing_of(answer.whole) >= Standing.WORD
    if not (found.rules_out(category) or (is_no_country and is_known)):
        return None
    if misspellings.may_be_mistaken(answer, lists, is_familiar=found.is_familiar):
        return findings.UNKNOWN
    return found.other_kind


def _unplaced(answer: Answer, category: Kind, lists: Lists) -> Ruling:
    if len(answer.words) > 1:
        return phrases.by_head(answer, category, lists)
    if lists.standing_of(answer.whole):
        is_compound = answer.alphabet.is_hangul and not answer.whole.own.kinds
        found = phrases.as_compound(answer, category, lists) if is_compound else None
        return found or findings.UNKNOWN
    return rare_or_invented(answer, category, lists)
