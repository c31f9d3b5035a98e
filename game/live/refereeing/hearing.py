"""Ruling on some of a round's answers: the lists go first, and the model gets the rest."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from functools import partial

from game.live.database import in_database
from game.live.refereeing import judges
from game.rules.room import Room
from game.rules.sheet import Entry, Guess
from wordlists.judges import built_in
from wordlists.judges.ai.consultation import Consultation, is_for_the_model, stronger
from wordlists.judges.ai.model import RULINGS, Question
from wordlists.judges.ai.queue import Urgency
from wordlists.judges.rulings import Case, Finding, Ruling

Rulings = Mapping[int, Ruling | None]
"""By the number of a ballot or claim. None is for one on which the model has not ruled."""


class Hearing:
    def __init__(
        self,
        room: Room,
        entries: Mapping[int, Entry],
        model: Consultation | None,
        so_far: Callable[[Rulings], Awaitable[None]],
    ) -> None:
        """`so_far` is given each ruling as it comes, since time may run out before the rest."""
        self._language, self._entries = room.options.language, entries
        self._cases = {number: _case(room, entry) for number, entry in entries.items()}
        self._model, self._so_far = model, so_far
        self._is_strict = room.options.strict_spelling
        self._by_lists: dict[int, Ruling] = {}
        self._rulings: dict[int, Ruling | None] = {}

    async def rule(self, urgency: Callable[[int], Urgency]) -> Rulings:
        ruled = await in_database(built_in.rule, self._language, list(self._cases.values()))
        self._by_lists = dict(zip(self._cases, ruled, strict=True))
        self._rulings = dict(self._by_lists)
        if self._model and (questions := await self._not_remembered(self._model)):
            await self._so_far(self._rulings)
            async with asyncio.TaskGroup() as tasks:
                for number, question in questions.items():
                    tasks.create_task(self._ask(self._model, number, question, urgency(number)))
        return self._rulings

    async def _not_remembered(self, model: Consultation) -> dict[int, Question]:
        questions = {
            number: Question.about(self._language, case)
            for number, case in self._cases.items()
            if is_for_the_model(self._by_lists[number])
        }
        known = await model.recall(questions.values())
        for number, question in questions.items():
            self._note(number, known.get(question))
        return {number: question for number, question in questions.items() if question not in known}

    async def _ask(
        self, model: Consultation, number: int, question: Question, urgency: Urgency
    ) -> None:
        pass_on = partial(self._pass_on, number)
        if ruling := await model.rule(question, urgency, pass_on):
            await pass_on(ruling)

    async def _pass_on(self, number: int, by_model: Ruling) -> None:
        self._note(number, by_model)
        await self._so_far({number: self._rulings[number]})

    def _note(self, number: int, by_model: Ruling | None) -> None:
        entry = self._entries[number]
        is_that_slip = by_model and by_model.respelled.casefold() == entry.answer.meant.casefold()
        is_any_slip = by_model and by_model.respelled
        if (entry.guess is Guess.DECLINED and is_that_slip) or (self._is_strict and is_any_slip):
            # The model accepts it only as a misspelling, which its author or the options rule out.
            by_model = RULINGS[Finding.INVALID]
        self._rulings[number] = stronger(self._by_lists[number], by_model)


def _case(room: Room, entry: Entry) -> Case:
    category = room.in_play.categories[entry.column]
    case = judges.as_case(category, entry.answer.written, room.round.letter)
    return replace(case, is_as_written=entry.guess is Guess.DECLINED)
