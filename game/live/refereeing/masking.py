"""Hiding offensive answers, among strangers and under the family filter."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain

from game.rules.options import Options
from game.rules.sheet import Answer, Sheet, Verdict
from wordlists.answers.offence import is_offensive
from wordlists.answers.reading import read
from wordlists.curating import feedback

MASK = "•••"

is_offensive_name = lru_cache(maxsize=4096)(is_offensive)


def masked(options: Options, sheets: Sequence[Sheet]) -> list[Sheet]:
    exposed = {a: _exposed(options.language, a) for sheet in sheets for a in sheet}
    texts = set(chain(*exposed.values()))
    offensive = {text for text in texts if is_offensive(text, options.language)}
    offensive |= feedback.marked_offensive(options.language, texts - offensive)
    return [
        tuple(_masked(options, a) if exposed[a] & offensive else a for a in sheet)
        for sheet in sheets
    ]


def _exposed(language: str, answer: Answer) -> set[str]:
    """The parts to check for offence. A listed word ("ass") is exempt, but its note is not."""
    reading = read(language, answer.text)
    parts = {reading.note} if answer.listed else {answer.text, reading.bare, reading.note}
    return parts - {""}


def _masked(options: Options, answer: Answer) -> Answer:
    shown = f"{read(options.language, answer.text).name} " if answer.listed else answer.text[0]
    flaw = Verdict.FILTERED if options.family_filter and not answer.listed else answer.flaw
    return replace(answer, text=shown + MASK, unmasked=answer.text, meant="", flaw=flaw)
