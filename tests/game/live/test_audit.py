"""The audit that the benchmark and the soak rely on."""

import asyncio
from types import SimpleNamespace

import pytest
from django.db import connections

from game.live.database import fetch, in_database
from game.live.refereeing import judge_tasks
from game.rules.match import Phase
from tests.support import audit
from tests.support.live import LiveGame


@pytest.mark.django_db(transaction=True)
def test_it_follows_the_judge_on_a_late_word_that_nobody_could_challenge(words):
    game = LiveGame()
    game.slow = [game.guest]
    game.send(game.host, "start").play_round(["*namea"]).hand_in(game.guest, "", "", "*qxzjkv")
    assert game.room.phase is Phase.JUDGING
    asyncio.run(attend(game))
    boxes = audit.stored_boxes(SimpleNamespace(query=fetch), game.row.code)
    assert "judged_invalid" in [box.verdict for box in boxes]
    assert audit.recomputed_totals(boxes) == audit.stored_totals(boxes) == {1: 10, 2: 0}


async def attend(game):
    await judge_tasks.run(game.id, lambda: game.now)
    await in_database(connections.close_all)
