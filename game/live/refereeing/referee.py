"""The word lists, in the shape that the rules ask for."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import cycle

from django.utils import translation
from django.utils.translation import pgettext

from game.live import categories
from game.live.refereeing import masking
from game.live.refereeing.judges import as_case
from game.live.solo import counts
from game.rules import claim
from game.rules.fresh import PLENTY_OF_WORDS
from game.rules.options import Category, Options
from game.rules.rarity import Usage
from game.rules.sheet import Answer, Entry, Fault, Sheet, Verdict
from game.text import clean_answer, letter_board
from wordlists.answers.alliteration import further_words
from wordlists.answers.nonsense import is_nonsense
from wordlists.answers.reading import article_keys, read
from wordlists.categories.catalogue import CATEGORIES, Nature, overlap
from wordlists.judges import built_in
from wordlists.judges.rulings import Case, Finding, Ground, Ruling
from wordlists.languages.alphabets import ALPHABETS
from wordlists.lists import lookup, stock

NO_SUCH_SPELLING = (Ground.MISSPELLING, Ground.NONSENSE)


class ListReferee:
    def letter_stock(self, options: Options) -> Mapping[str, Mapping[str, int]]:
        lists = categories.to_draw_from(options) if options.fresh else options.lists
        if options.has_lists:
            return stock.letter_stock(options.language, lists)
        # With nothing to count, any category is taken to have words for each letter in play.
        in_play = {*ALPHABETS[options.language].usual, *options.letters_on}
        plenty = dict.fromkeys(filter(None, lists), PLENTY_OF_WORDS)
        return {letter: plenty if letter in in_play else {} for letter in letter_board(options)}

    def overlap(self, category: str, other: str) -> bool:
        return overlap(category, other)

    def everyday_words(self, options: Options, letter: str) -> Mapping[str, Sequence[str]]:
        # People's keyboards capitalise the first letter, and a bot's sheet should look the same.
        capitalised = ALPHABETS[options.language].capitalised
        known = stock.everyday_words(options.language, options.lists, letter)
        return {category: list(map(capitalised, words)) for category, words in known.items()}

    def bot_names(self, options: Options) -> Sequence[str]:
        with translation.override(options.language):
            # Translators: names for bots, after things on a desk, in 8 letters at most, separated
            # by commas. Invent your own.
            names = pgettext("bot names", "Quill, Blot, Inky, Nib, Doodle, Smudge, Pencil")
        return [name.strip() for name in names.split(",")]

    def faults(self, options: Options, letter: str, words: Sequence[str]) -> list[Fault]:
        boxes = list(zip(options.lists, words, strict=False))
        faults = [_fault(options.language, letter, *box) for box in boxes]
        used: set[str] = set()
        for column, box in enumerate(boxes if options.one_box_a_word else ()):
            keys = _common_keys(options.language, *box)
            if not (faults[column] or used.isdisjoint(keys)):
                faults[column] = Fault.REPEATED
            used.update(keys)
        return faults

    def check(self, options: Options, letter: str, sheets: Sequence[Sequence[str]]) -> list[Sheet]:
        boxes = [box for sheet in sheets for box in zip(options.categories, sheet, strict=True)]
        checked = zip(cycle(options.lists), check_boxes(options.language, letter, boxes))
        answers = (_for_party_options(options, letter, *box) for box in checked)
        return _looked_over(
            options, letter, [tuple(next(answers) for _ in sheet) for sheet in sheets]
        )

    def rule(self, options: Options, letter: str, entries: Sequence[Entry]) -> list[claim.Ruling]:
        cases = [as_case(options.categories[e.column], e.answer.written, letter) for e in entries]
        return list(map(_without_a_table, cases, built_in.rule(options.language, cases)))

    def usage(
        self, options: Options, letter: str, day: int | None, sheet: Sequence[Answer]
    ) -> list[Usage]:
        everyday = stock.everyday_by_key(options.language, options.lists, letter)
        usages = [
            _in_the_lists(list(everyday[s]), a) for s, a in zip(options.lists, sheet, strict=True)
        ]
        return counts.with_voices(day, sheet, usages) if day else usages

    def mask(self, options: Options, sheets: Sequence[Sheet]) -> list[Sheet]:
        return masking.masked(options, sheets)

    def is_offensive(self, options: Options, name: str) -> bool:
        return masking.is_offensive_name(name, options.language)


def _without_a_table(case: Case, ruling: Ruling) -> claim.Ruling:
    """In a category that the judge knows, the benefit of its doubt would let inventions score."""
    is_known = case.slug in CATEGORIES and CATEGORIES[case.slug].nature is not Nature.OPEN
    is_doubtful = ruling.finding is Finding.UNSURE and ruling.ground is not Ground.NO_LIST
    finding = Finding.INVALID if is_known and is_doubtful else ruling.finding
    meant = ruling.detail if ruling.ground is Ground.MISSPELLING else ""
    return claim.Ruling(
        claim.Finding(finding), ruling.ground, ruling.detail, meant, ruling.meant_key
    )


def _in_the_lists(everyday: list[str], answer: Answer) -> Usage:
    place = everyday.index(answer.counts_as) if answer.counts_as in everyday else None
    return Usage(answer.listed or bool(answer.meant_key), place, len(everyday))


# Cached, since each draft repeats most boxes of the one before.
@lru_cache(maxsize=8192)
def _fault(language: str, letter: str, slug: str, text: str) -> Fault:
    reading = read(language, clean_answer(text), slug)
    is_an_article_so_far = any(a.startswith(reading.spelling) for a in article_keys(language))
    if letter not in reading.letters:
        return Fault.WRONG_LETTER if reading.key and not is_an_article_so_far else Fault.UNFINISHED
    if not reading.is_word_like:
        return Fault.UNFINISHED
    return Fault.NO_WORD if is_nonsense(reading) else Fault.NONE


@lru_cache(maxsize=8192)
def _common_keys(language: str, slug: str, text: str) -> tuple[str, ...]:
    """As it is written, and in the singular unless it is a name: Mr Nettles is no nettle."""
    reading = read(language, clean_answer(text), slug)
    return tuple(dict.fromkeys(["".join(reading.words), reading.key]))


def _for_party_options(options: Options, letter: str, slug: str, answer: Answer) -> Answer:
    if options.one_box_a_word:
        answer = replace(answer, common_keys=_common_keys(options.language, slug, answer.text))
    if not (options.alliteration and answer.starts):
        return answer
    return replace(answer, further_words=further_words(read(options.language, answer.text), letter))


def check_boxes(language: str, letter: str, typed: Sequence[tuple[Category, str]]) -> list[Answer]:
    """The answer that each (category, text) gives."""
    cases = [as_case(category, clean_answer(text), letter) for category, text in typed]
    facts = lookup.check_answers(language, letter, [(case.slug, case.text) for case in cases])
    return [
        Answer(case.text, fact.key, fact.starts, fact.plausible, fact.listed, rank=fact.rank)
        for case, fact in zip(cases, facts, strict=True)
    ]


def key_of_meant(options: Options, column: int, word: str) -> str:
    """The key that a misspelling of `word` scores under, or "" if it keeps its own."""
    if not word or _counts_every_spelling(options.lists[column]):
        return ""
    return check_boxes(options.language, "", [(options.categories[column], word)])[0].key


def _looked_over(options: Options, letter: str, sheets: list[Sheet]) -> list[Sheet]:
    """Add the built-in judge's findings on unlisted answers: misspellings, and what bots doubt."""
    cases = {
        (column, answer): as_case(options.categories[column], answer.text, letter)
        for sheet in sheets
        for column, answer in enumerate(sheet)
        if answer.starts and not answer.listed
    }
    if not (cases and options.has_lists):
        return sheets
    asked = list(cases.values())
    rulings = dict(zip(asked, built_in.rule(options.language, asked), strict=True))
    doubted, flaws = _doubted(options, rulings), _flaws(options, rulings)
    seen = {
        box: _with_slip(
            replace(box[1], doubted=case in doubted, flaw=flaws.get(case)), case.slug, rulings[case]
        )
        for box, case in cases.items()
    }
    return [tuple(seen.get(box, box[1]) for box in enumerate(sheet)) for sheet in sheets]


def _doubted(options: Options, rulings: Mapping[Case, Ruling]) -> set[Case]:
    """The judge gives a strange word the benefit of the doubt, and a strict bot does not."""
    invalid = {case for case, ruling in rulings.items() if ruling.finding is Finding.INVALID}
    unsure = [case for case, ruling in rulings.items() if ruling.ground is Ground.UNKNOWN]
    if not (options.strict_bots and unsure):
        return invalid
    return invalid | built_in.unheard_of(options.language, unsure)


def _flaws(options: Options, rulings: Mapping[Case, Ruling]) -> dict[Case, Verdict]:
    """What strict spelling rules out."""
    if not options.strict_spelling:
        return {}
    slips = (case for case, ruling in rulings.items() if ruling.ground in NO_SUCH_SPELLING)
    foreign = built_in.foreign(options.language, list(rulings))
    return dict.fromkeys(slips, Verdict.MISSPELT) | dict.fromkeys(foreign, Verdict.FOREIGN)


def _with_slip(answer: Answer, slug: str, ruling: Ruling) -> Answer:
    if ruling.ground is not Ground.MISSPELLING:
        return answer
    meant_key = "" if _counts_every_spelling(slug) else ruling.meant_key
    return replace(answer, meant=ruling.detail, meant_key=meant_key)


def _counts_every_spelling(slug: str) -> bool:
    return slug in CATEGORIES and CATEGORIES[slug].counts_every_spelling
