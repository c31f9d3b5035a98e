"""Statistics that were counted before the library, when any other name was a typed one."""

import pytest
from django.core.management import call_command

from game.models import CategoryScore
from game.records import statistics
from game.rules.match import Phase
from game.rules.options import OwnCategory, RuleSet
from tests.support.live import LiveGame


@pytest.mark.django_db(transaction=True)
def test_a_typed_name_that_is_now_a_slug_keeps_its_name_and_its_average(words):
    game = LiveGame(rule_set=RuleSet.CUSTOM, rounds=2, categories=("city", OwnCategory("park")))
    game.send(game.host, "start")
    for _ in range(2):
        game.play_round(["*citya"])
    before = game.until(Phase.FINISHED) and statistics.of(game.host.pk)
    call_command("migrate", "game", "0008", verbosity=0)
    call_command("migrate", verbosity=0)
    assert statistics.of(game.host.pk) == before
    assert (before[False].best.name, before[False].worst.name) == ("City", "park")
    assert set(CategoryScore.objects.values_list("rounds", flat=True)) == {2}
