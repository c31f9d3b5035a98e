"""The model's queue and its memory, with a model that answers when the test lets it."""

import asyncio
from dataclasses import replace

import pytest

from tests.support.endpoint import verdict_on
from wordlists.judges.ai.consultation import Consultation
from wordlists.judges.ai.ledger import Ledger
from wordlists.judges.ai.model import RULINGS, ModelFailed, Question
from wordlists.judges.ai.queue import Queue, Urgency
from wordlists.judges.rulings import Ground

AWAITED, DISPUTE, ADVICE, BOT_WORDS, SPARE = Urgency


class Model:
    def __init__(self, at_once=1, length=20, **ledger):
        self.asked, self.has_begun, self.may_answer = [], asyncio.Event(), asyncio.Event()
        self.queue, self.ledger = Queue(at_once, length), Ledger("small", **ledger)
        self.looks = [self.rule]

    async def rule(self, question):
        self.asked.append(question.answer)
        self.has_begun.set()
        await self.may_answer.wait()
        if "fail" in question.answer:
            raise ModelFailed("it broke")
        return RULINGS[verdict_on(question.answer)]

    def room(self):
        return Consultation(self, self.queue, self.ledger)

    async def finish(self, *tasks):
        await self.has_begun.wait()
        self.may_answer.set()
        return await asyncio.gather(*tasks)


def question(answer):
    return Question("en", "Tunes", answer)


def ask(room, urgency, *answers):
    return [asyncio.create_task(room.rule(question(each), urgency)) for each in answers]


async def test_disputes_go_first_and_rooms_take_turns():
    model = Model()
    greedy, modest = model.room(), model.room()
    await model.finish(
        *ask(modest, SPARE, "spare"),
        *ask(modest, ADVICE, "advice"),
        *ask(greedy, DISPUTE, "g1", "g2", "g3", "g4"),
        *ask(modest, DISPUTE, "m1", "m2"),
        *ask(modest, AWAITED, "awaited"),
    )
    assert model.asked == ["awaited", "g1", "m1", "g2", "m2", "g3", "g4", "advice", "spare"]


async def test_every_dispute_gets_a_first_look_before_any_gets_a_second():
    model, heard = Model(), []
    model.looks.append(lambda first: model.rule(question(f"{first.answer} yes")))

    async def meanwhile(ruling):
        heard.append(ruling.finding)

    room = model.room()
    rulings = await model.finish(
        *(
            asyncio.create_task(room.rule(question(answer), DISPUTE, meanwhile))
            for answer in ("a", "nay", "b")
        )
    )
    assert model.asked == ["a", "nay", "b", "a yes", "b yes"]
    assert ([r.finding for r in rulings], heard) == (["valid", "invalid", "valid"], ["unsure"] * 2)


async def test_a_full_queue_turns_away_the_least_urgent_and_then_the_greediest_at_once():
    model = Model(length=3)
    greedy, modest = model.room(), model.room()
    [spare] = ask(modest, SPARE, "spare")
    *served, last = ask(greedy, DISPUTE, "g1", "g2", "g3", "g4")
    served += ask(modest, DISPUTE, "m1")
    assert [(await each).ground for each in (spare, last)] == [Ground.BUSY] * 2
    await model.finish(*served)
    assert model.asked == ["g1", "m1", "g2", "g3"]


async def test_an_endpoint_gets_spare_work_only_when_idle_and_no_room_takes_it_all():
    model = Model(at_once=8)
    greedy, modest = model.room(), model.room()
    tasks = ask(greedy, DISPUTE, "g1", "g2", "g3") + ask(modest, SPARE, "spare")
    tasks += ask(modest, BOT_WORDS, "m1")
    while len(model.asked) < 3:
        model.has_begun.clear()
        await model.has_begun.wait()
    assert sorted(model.asked) == ["g1", "g2", "m1"]
    await model.finish(*tasks)
    assert model.asked[3:] == ["g3", "spare"]


async def test_a_cancelled_request_leaves_the_queue_unless_it_has_begun():
    model = Model()
    room = model.room()
    tasks = ask(room, SPARE, "yes", "never")
    await model.has_begun.wait()
    for task in tasks:
        task.cancel()
    [ruling] = await model.finish(*ask(room, AWAITED, "yes"))
    assert (ruling.finding, model.asked) == ("valid", ["yes"])


async def test_a_failure_is_tried_again_only_when_it_has_become_more_urgent(caplog):
    model = Model()
    room = model.room()
    for urgency in (SPARE, SPARE, AWAITED, AWAITED):
        assert await model.finish(*ask(room, urgency, "fail")) == [None]
    assert model.asked == ["fail"] * 2
    assert "it broke" in caplog.text


@pytest.mark.parametrize(
    ("change", "is_remembered"),
    [
        ({}, True),
        ({"answer": "Them yes"}, False),
        ({"answer": "themyes"}, False),
        ({"category": "Flicks"}, False),
        ({"language": "fr"}, False),
    ],
)
async def test_a_verdict_serves_other_rooms_for_exactly_the_same_question(change, is_remembered):
    model = Model()
    await model.finish(*ask(model.room(), DISPUTE, "Themyes"))
    assert (
        bool(await model.room().recall([replace(question("Themyes"), **change)])) is is_remembered
    )
    assert Ledger("large").recall([question("Themyes")]) == {}


async def test_unsure_stands_for_its_round_and_is_then_forgotten():
    model = Model()
    room = model.room()
    await model.finish(*ask(room, SPARE, "hm"))
    assert (await room.recall([question("hm")]))[question("hm")].finding == "unsure"
    assert await model.room().recall([question("hm")]) == {}


async def test_lesser_uses_leave_some_of_the_hours_requests_to_greater_ones():
    now = 0
    model = Model(requests_an_hour=4, clock=lambda: now)
    model.may_answer.set()
    room, grounds = model.room(), []
    for number, urgency in enumerate([SPARE, SPARE, ADVICE, BOT_WORDS, DISPUTE, DISPUTE, DISPUTE]):
        grounds.append((await room.rule(question(f"yes{number}"), urgency)).ground)
    assert grounds == ["fits", "busy", "fits", "busy", "fits", "fits", "busy"]
    now = 3600
    assert (await room.rule(question("yes6"), AWAITED)).ground is Ground.FITS
